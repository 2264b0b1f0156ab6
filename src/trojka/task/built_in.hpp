// The code that trojka has for a built-in task, in place of the programs that another task brings.
// Everything here takes text, so a task's own types stay inside its folder.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "trojka/document/document.hpp"
#include "trojka/fastio/engine.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/portable/verdict.hpp"
#include "trojka/task/facts.hpp"
#include "trojka/task/test.hpp"

namespace trojka::task {

/// What `solve`, `check` and `explain` pass to a built-in task.
struct Options {
    fastio::Engine engine;
    /// Whether to find the best answer there is, where the statement accepts less.
    bool minimal = false;
    SearchLimits limits{};
    /// Whether `solve` also says why its answer cannot be bettered.
    bool certify = false;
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

/// The generator's calls for the tests of each subtask.
using Plan = std::vector<std::vector<GeneratorCall>>;

/// A family of inputs that is aimed at some mistake.
struct Shape {
    std::string name;
    std::string description;
};

struct Generator {
    /// The first shape is the default.
    std::vector<Shape> shapes;
    /// The largest size that the statement allows.
    std::size_t statement_size = 0;
    /// The largest size that can be generated.
    std::size_t largest_size = 0;
    /// Writes one input. The call must name one of the shapes, and a size from 1 to the largest.
    std::function<void(const GeneratorCall&, portable::Sink&)> generate;
    /// Writes an input of a size up to 12, in which edge cases are common.
    std::function<void(std::size_t size, portable::Random&, portable::Sink&)> generate_tiny;
    /// A smaller input shows a person nothing, as a tournament with no match does not.
    std::size_t least_telling_size = 1;

    /// Every valid input begins with its size.
    static std::size_t size_of(const std::string& input) { return std::stoull(input); }

    [[nodiscard]] std::string text_of(const GeneratorCall& call) const {
        portable::StringSink sink;
        generate(call, sink);
        return std::move(sink).text();
    }

    /// Orders sizes from the best to show a person: the least telling size and up, then the rest.
    [[nodiscard]] std::size_t rank_of(std::size_t size) const { return size - least_telling_size; }
};

/// A function that is given a bad input throws InputError before it writes anything.
struct BuiltIn {
    using Source = portable::Source;

    Facts facts;
    /// These have no tests yet. The plan gives them.
    std::vector<Subtask> subtasks;
    Plan (*plan)();
    SourceFiles (*files)();
    /// Whether Options::minimal means anything to the task.
    bool has_minimal;
    /// Whether Options::limits and Options::certify mean anything to the task.
    bool has_search;

    std::function<SolveReport(Source& input, portable::Sink& output, const Options&)> solve;
    std::function<Verdict(Source& input, Source& output, const Options&)> check;
    /// Reads an input strictly, and returns the subtasks that it fits, numbered from 1.
    std::vector<int> (*validate)(Source& input);
    /// Explains the output, or the right answer if the output is null. The explanation has one
    /// picture, and stays short however large the input is.
    std::function<document::Document(Source& input, Source* output, const Options&)> explain;
    /// Makes one round of moves that shrink the input, and keeps each result that still fails.
    std::function<void(Source& input, const StillFails&)> shrink;
    Generator generator;
};

}  // namespace trojka::task
