// A built-in task works on its own Input type. This header adapts it to the interface of text that
// the tools use.
#pragma once

#include <algorithm>
#include <span>

#include "trojka/task/built_in.hpp"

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
    using Options = task::Options;

    task::Facts facts;
    std::vector<task::Subtask> subtasks;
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
    task::Plan (*plan)();
    task::SourceFiles (*files)();

    [[nodiscard]] task::BuiltIn adapted() const {
        return {
            facts,
            subtasks,
            plan,
            files,
            has_minimal,
            has_search,
            [read = read, solve = solve](Source& input, Sink& output, const Options& options) {
                return solve(read(input), output, options);
            },
            [read = read, check = check](Source& input, Source& output, const Options& options) {
                return check(read(input), output, options);
            },
            validate,
            [read = read, explain = explain](Source& input, Source* output,
                                             const Options& options) {
                return explain(read(input), output, options);
            },
            [read = read, shrink = shrink](Source& input, const task::StillFails& still_fails) {
                shrink(read(input), still_fails);
            },
            generator()};
    }

private:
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
            least_telling_size};
        for (const auto& shape : shapes) result.shapes.push_back({shape.name, shape.description});
        return result;
    }
};

}  // namespace trojka::tasks
