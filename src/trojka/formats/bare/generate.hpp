// Turns the `generate` lines of trojka.yaml into tests.
#pragma once

#include <map>

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

class GeneratedTests {
public:
    /// Each test is like `model`, whose answer is the solution's.
    GeneratedTests(const Package& package, const Yaml& settings, task::Test model)
        : package_(package), settings_(settings), model_(std::move(model)) {}

    /// Adds the tests of a subtask's lines to it.
    void add(const Yaml& lines, task::Subtask& subtask);

private:
    const Package& package_;
    const Yaml& settings_;
    task::Test model_;
    /// A call that several subtasks make is one test, with one number.
    std::map<std::string, std::size_t> numbers_;
    std::size_t count_ = 0;
};

}  // namespace trojka::formats
