// Makes wrong programs from the right ones in tests/cases/mutated, by one edit each.
#pragma once

#include <string>
#include <vector>

namespace trojka::testing {

struct Mutant {
    /// The kind of edit, such as "comparison". A "wrong idea" is a comment in the right program,
    /// which takes the place of the next line of code.
    std::string kind;
    /// The path of the right program.
    std::string parent;
    /// The edited line, without its indentation.
    std::string line;
    std::size_t line_number = 0;
    std::string source;
};

std::vector<std::string> right_programs(const std::string& task);

/// Gives every mutant of the task's right programs, in an order that is random but fixed.
std::vector<Mutant> mutants_of(const std::string& task);

}  // namespace trojka::testing
