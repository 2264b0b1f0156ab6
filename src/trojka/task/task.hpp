// What the tools know of a task: its facts, its tests, its checker, and the abilities that it may
// have besides. Everything here takes text, so a task's own types stay inside its folder.
#pragma once

#include <map>

#include "trojka/document/document.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/portable/verdict.hpp"
#include "trojka/task/ability.hpp"
#include "trojka/task/example.hpp"
#include "trojka/task/generator.hpp"
#include "trojka/task/lazy.hpp"
#include "trojka/task/suite.hpp"

namespace trojka::task {

/// One of the task's own programs, such as its checker, failed. That is never the student's fault.
class TaskFault : public Fault {
public:
    explicit TaskFault(const std::string& cause, const std::string& program = "checker")
        : Fault("the task's " + program + " failed: " + cause) {}
};

/// What a solver has to say besides its answer.
struct SolveReport {
    Message note{};
    bool proved = true;
    /// This is set only if it was asked for.
    std::string certificate{};
};

/// Tells whether an input is valid, is smaller than the last one that failed, and still fails. It
/// throws when the time for shrinking is up.
using StillFails = std::function<bool(const std::string& input)>;

/// The contents of files, by their paths in the task's folder.
using SourceFiles = std::map<std::string, std::string>;

/// A task owns all of its data, so one can be made at run time. An operation that is given a bad
/// input throws InputError before it writes anything.
struct Task {
    using Source = portable::Source;
    template <class Signature>
    using Operation = Ability<std::function<Signature>>;

    Facts facts;
    Lazy<Suite> suite;
    /// Scores an output, for a test with no checker of its own. It asks for the answer only if it
    /// needs one, and may throw TaskFault.
    std::function<Verdict(Source& input, Source& output, const Text& answer)> check;
    /// Adds up the marks, if points_by_subtask is not the task's rule.
    std::function<Points(const Marks&)> score{};

    Operation<SolveReport(Source& input, portable::Sink& output)> solve{"solver"};
    /// Reads an input strictly, and returns the subtasks that it fits, numbered from 1.
    Operation<std::vector<int>(Source& input)> validate{"validator"};
    Ability<Generator> generator{"generator"};
    /// Makes one round of moves that shrink the input, going on from each result that still fails.
    Operation<void(Source& input, const StillFails&)> shrink{"shrinker"};
    /// Explains the output, or the right answer if the output is null. The explanation has at
    /// most one picture, and stays short however large the input is.
    Operation<document::Document(Source& input, Source* output)> explain{"explanations"};
    /// The samples can be left out for a judge that prints them itself.
    Operation<document::Document(Language, bool with_samples)> statement{"statement"};
    Operation<document::Document(Language)> editorial{"editorial"};
    /// Each part of the document is one hint, from a nudge to the idea.
    Operation<document::Document(Language)> hints{"hints"};
    Operation<std::vector<Example>()> examples{"example solutions"};
    /// Finds the test with this input, or makes one like the task's own.
    Operation<Test(const std::string& input)> test_for{"way to answer a new input"};
    /// Gives the example submissions, and the headers from which programs for judges are bundled.
    Operation<SourceFiles()> sources{"sources to export"};
};

/// Makes a test of an input, with an answer from the task's solver. The task must outlive the test.
Test test_of(const Task& task, Text input, std::size_t size);

/// Makes a test of the generator's input for one call. The task must outlive the test.
Test generated_test(const Task& task, const GeneratorCall& call);

/// Reads a source to its end. Throws InputError if it has more than `most_bytes`.
std::string whole_text(portable::Source& source, std::size_t most_bytes);

/// Words a verdict, such as "partial, score 0.5: ...".
Message describe(const Verdict& verdict);

}  // namespace trojka::task
