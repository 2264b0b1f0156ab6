// What the tools know of a task. Everything here is text in and text or a verdict out; the typed
// inputs and answers stay inside the task's folder.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "trojka/io/engine.hpp"
#include "trojka/portable/bounds.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/portable/source.hpp"
#include "trojka/portable/verdict.hpp"

namespace trojka::detail {

struct Subtask {
    int points = 0;
    Message constraint;
};

struct TaskFacts {
    std::string_view name;                        // lower-case ASCII
    std::vector<std::string_view> other_names{};  // with ASCII letters in lower case
    std::vector<Subtask> subtasks;
    bool has_minimal = false;  // whether Options::minimal means anything
    bool has_search = false;   // whether Options::limits does
};

struct Options {
    Engine engine;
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

/// Each operation throws InputError if the input is bad, before it writes anything.
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    virtual ~Task() = default;

    [[nodiscard]] virtual TaskFacts facts() const = 0;

    virtual SolveReport solve(Source& input, Sink& output, const Options& options) const = 0;

    virtual Verdict check(Source& input, Source& output, const Options& options) const = 0;

    /// Reads strictly, within the statement's limits. Returns the subtasks that the input fits,
    /// numbered from 1.
    virtual std::vector<int> validate(Source& input) const = 0;
};

}  // namespace trojka::detail
