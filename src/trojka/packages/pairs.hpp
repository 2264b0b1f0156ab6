// Pairs the inputs and answers of bare tests, by their names alone.
//
// A name such as sums.in.1 or input/input01.txt has a word that marks it as an input. Its answer
// has the same path, with a word that marks an answer in each such place.
#pragma once

#include <string>
#include <vector>

namespace trojka::packages {

struct Pair {
    std::string input;
    std::string answer;
    /// The input's path without its marks.
    std::string name{};
    /// The task's name, if the file's name begins with it.
    std::string stem{};
    /// The tests of a group share their points. It is empty if the name shows no group.
    std::string group{};
    bool is_sample = false;
};

/// Gives the pairs in their natural order, where 2 comes before 10. Throws Unreadable if a file has
/// no partner.
std::vector<Pair> find_pairs(const std::vector<std::string>& paths);

/// Gives the names of the tasks, if the pairs belong to more than one.
std::vector<std::string> several_tasks(const std::vector<Pair>& pairs);

}  // namespace trojka::packages
