// What the names of bare tests tell: the task's name, its samples and its groups.
#pragma once

#include "trojka/formats/bare/pairs.hpp"

namespace trojka::formats {

/// Gives the name that all the inputs begin with, or else an empty text.
std::string shared_stem(const std::vector<Pair>& pairs);
/// Gives that name, unless it is a word such as "test".
std::string task_named_by(const std::vector<Pair>& pairs);

/// Gives the names of the tasks, if the pairs belong to more than one.
std::vector<std::string> several_tasks(const std::vector<Pair>& pairs);

/// Whether a word such as "sample" is anywhere in the path.
bool mentions_a_sample(const Pair& pair);

/// Tells for each pair whether it is a sample. A sample has a folder or a name that is only a word
/// such as "sample", beside numbers and the task's name. A task has at least one other test.
std::vector<bool> find_samples(const std::vector<Pair>& pairs, const std::string& task_name);

/// Gives the places of the pairs in each group, in order. Gives none if the names show no groups.
std::vector<std::vector<std::size_t>> find_groups(const std::vector<Pair>& pairs);

}  // namespace trojka::formats
