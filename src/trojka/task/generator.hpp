// A task's way of making inputs.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "trojka/portable/random.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::task {

/// A family of inputs that is aimed at some mistake.
struct Shape {
    std::string name;
    std::string description;
};

/// One call of a generator. It gives the same bytes on every platform.
struct GeneratorCall {
    std::string shape;
    std::size_t size = 0;
    std::uint64_t seed = 0;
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
    /// Gives the size of a valid input.
    std::function<std::size_t(const std::string& input)> size_of;
    /// A smaller input shows a person nothing, as a tournament with no match does not.
    std::size_t least_telling_size = 1;

    /// Orders sizes from the best to show a person: the least telling size and up, then the rest.
    [[nodiscard]] std::size_t rank_of(std::size_t size) const { return size - least_telling_size; }
};

}  // namespace trojka::task
