// What the tools know of a task. Everything here is text in and text or a verdict out; the typed
// inputs and answers stay inside the task's folder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/document/document.hpp"
#include "trojka/fastio/engine.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/portable/verdict.hpp"

namespace trojka::task {

struct Writings;

struct Subtask {
    int points = 0;
    Message constraint;
};

enum class Scoring {
    /// A subtask earns its points times its lowest test.
    lowest_test,
    /// The tests of a subtask share its points equally.
    each_test
};

struct TaskFacts {
    std::string_view name;                        // lower-case ASCII
    std::vector<std::string_view> other_names{};  // with ASCII letters in lower case
    std::string_view title;
    std::string_view season;  // of COCI, such as 2020/21
    unsigned round = 0;
    std::vector<Subtask> subtasks;
    Scoring scoring = Scoring::lowest_test;
    double seconds = 0;
    std::uint64_t memory_mib = 0;
    std::uint64_t output_mib = 16;
    std::size_t statement_size = 0;
    std::size_t largest_size = 0;
    bool has_minimal = false;  // whether Options::minimal means anything
    bool has_search = false;   // whether Options::limits does
};

/// A family of inputs, aimed at some mistake.
struct Shape {
    std::string_view name;
    std::string_view description;
};

/// Stands for the same bytes on every platform.
struct GeneratorCall {
    std::string_view shape;
    std::size_t size = 0;
    std::uint64_t seed = 0;
};

/// Texts by their path in the task's folder.
using Files = std::map<std::string, std::string_view>;

struct Options {
    fastio::Engine engine;
    /// Go beyond what the statement asks, to the best answer there is.
    bool minimal = false;
    SearchLimits limits{};
    /// Called after a search, before the answer is written.
    std::function<void()> search_ended = [] {};
};

/// What there is to say about an answer, besides the answer.
struct SolveReport {
    Message note;
    bool proved = true;
};

/// Whether an input is valid, is smaller than the last that passed, and still shows the bug. It
/// throws when time is up.
using StillFails = std::function<bool(const std::string& input)>;

/// Each operation throws InputError if the input is bad, before it writes anything.
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    [[nodiscard]] virtual TaskFacts facts() const = 0;

    virtual SolveReport solve(portable::Source& input, portable::Sink& output,
                              const Options& options) const = 0;

    virtual Verdict check(portable::Source& input, portable::Source& output,
                          const Options& options) const = 0;

    /// Reads strictly, within the statement's limits. Returns the subtasks that the input fits,
    /// numbered from 1.
    virtual std::vector<int> validate(portable::Source& input) const = 0;

    /// The first is the default.
    [[nodiscard]] virtual std::vector<Shape> shapes() const = 0;

    /// The shape must be one of `shapes`, and the size from 1 to the largest.
    virtual void generate(const GeneratorCall& call, portable::Sink& output,
                          const fastio::Engine& engine) const = 0;

    /// The tests of each subtask.
    [[nodiscard]] virtual std::vector<std::vector<GeneratorCall>> plan() const = 0;

    /// An input of this size, which is at most 12, where edge cases are common.
    virtual void generate_tiny(std::size_t size, portable::Random& random,
                               portable::Sink& output) const = 0;

    /// Offers smaller inputs to the still_fails, going on from each that passes. Makes one round of
    /// moves.
    virtual void shrink(portable::Source& input, const StillFails& still_fails) const = 0;

    /// Explains the output, or the right answer if that is null. The result has one picture, and
    /// stays short however large the input is.
    virtual document::Document explain(portable::Source& input, portable::Source* output,
                                       const Options& options) const = 0;

    [[nodiscard]] virtual Writings writings() const = 0;

    /// The samples, as samples/1.in, samples/1.out and so on, the example submissions, and the
    /// headers from which programs for judges are bundled.
    [[nodiscard]] virtual Files files() const = 0;
};

}  // namespace trojka::task
