// Pairs the inputs and answers of bare tests, by their names alone.
//
// A name such as sums.in.1 or input/input01.txt has a word that marks it as an input. Its answer
// has the same path once the marks are taken out of both.
#pragma once

#include <string>
#include <vector>

namespace trojka::formats {

struct Pair {
    std::string input;
    std::string answer;
    /// The input's path without its marks.
    std::string name{};
};

/// Gives the pairs in their natural order, where 2 comes before 10. Throws UsageError if a file has
/// no partner, except that with `can_answer` an input may lack its answer.
std::vector<Pair> find_pairs(const std::vector<std::string>& paths, bool can_answer = false);

bool has_number(const std::string& name);

/// Pads every number, so that texts sort as a person would sort them.
std::string natural_key(const std::string& text);

}  // namespace trojka::formats
