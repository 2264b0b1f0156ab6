// Helps a task offer its generators by name.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "trojka/portable/random.hpp"
#include "trojka/task/task.hpp"

namespace trojka::task {

template <class Input>
struct Generator {
    Shape shape;
    /// Must draw from `random` in an order that the language fixes: one draw to an expression.
    Input (*make)(std::size_t size, portable::Random& random);
};

template <class Generators>
std::vector<Shape> shapes_of(const Generators& generators) {
    std::vector<Shape> shapes;
    shapes.reserve(generators.size());
    for (const auto& generator : generators) shapes.push_back(generator.shape);
    return shapes;
}

template <class Generators>
auto generate_with(const Generators& generators, const GeneratorCall& call) {
    for (const auto& generator : generators) {
        portable::Random random(call.seed);
        if (generator.shape.name == call.shape) return generator.make(call.size, random);
    }
    throw std::logic_error("no shape is called " + std::string(call.shape));
}

}  // namespace trojka::task
