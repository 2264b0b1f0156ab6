// A built-in task works on its own Input type. This header adapts it to the interface of text that
// the tools use.
#pragma once

#include <algorithm>
#include <span>

#include "trojka/tasks/options.hpp"
#include "trojka/tasks/task_folder.hpp"

namespace trojka::tasks {

template <class Input>
struct TypedShape {
    const char* name;
    const char* description;
    /// It must make at most one draw in an expression, since C++ does not fix the order of two.
    Input (*make)(std::size_t size, portable::Random& random);
};

/// The functions that take an Input may assume that `read` has accepted it.
template <class Input>
struct TypedTask {
    using Source = portable::Source;
    using Sink = portable::Sink;

    task::Facts facts;
    std::size_t statement_size;
    std::size_t least_telling_size = 1;
    std::size_t largest_size;
    bool has_minimal = false;
    bool has_search = false;

    Input (*read)(Source&);
    void (*write)(Sink&, const Input&);
    std::vector<int> (*validate)(Source&);
    task::SolveReport (*solve)(const Input&, Sink& output, const Options&);
    Verdict (*check)(const Input&, Source& output, const Options&);
    document::Document (*explain)(const Input&, Source* output, const Options&);
    void (*shrink)(Input, const task::StillFails&);
    std::span<const TypedShape<Input>> shapes;
    Input (*tiny)(std::size_t size, portable::Random&);
    Plan (*plan)();
    task::SourceFiles (*files)();

    [[nodiscard]] TaskWithOptions adapted() const {
        return {with({fastio::fastest_engine()}),
                [typed = *this](const Options& options) { return typed.with(options); },
                has_minimal, has_search};
    }

private:
    [[nodiscard]] task::Task with(const Options& options) const {
        task::Task task{facts, task::Lazy<task::Suite>({}),
                        [read = read, check = check, options](Source& input, Source& output,
                                                              const task::Text& /*answer*/) {
                            return check(read(input), output, options);
                        }};
        task.solve = [read = read, solve = solve, options](Source& input, Sink& output) {
            return solve(read(input), output, options);
        };
        task.explain = [read = read, explain = explain, options](Source& input, Source* output) {
            return explain(read(input), output, options);
        };
        task.shrink = [read = read, shrink = shrink](Source& input, const auto& still_fails) {
            shrink(read(input), still_fails);
        };
        task.validate = validate;
        task.generator = generator();
        task.sources = files;
        add_suite_and_statements(task, plan);
        return task;
    }

    [[nodiscard]] task::Generator generator() const {
        task::Generator result{
            {},
            statement_size,
            largest_size,
            [shapes = shapes, write = write](const task::GeneratorCall& call, Sink& output) {
                const auto shape = std::ranges::find(shapes, call.shape, &TypedShape<Input>::name);
                if (shape == shapes.end()) throw std::logic_error("no shape is " + call.shape);
                portable::Random random(call.seed);
                write(output, shape->make(call.size, random));
            },
            [tiny = tiny, write = write](std::size_t size, portable::Random& random, Sink& output) {
                write(output, tiny(size, random));
            },
            // The input of every built-in task begins with its size.
            [](const std::string& input) { return std::stoull(input); },
            least_telling_size};
        for (const auto& shape : shapes) result.shapes.push_back({shape.name, shape.description});
        return result;
    }
};

}  // namespace trojka::tasks
