// Writes the folder data/ of a package in Kattis's legacy format, with its output validator.
#pragma once

#include "trojka/formats/export.hpp"

namespace trojka::formats {

/// The keys of problem.yaml that say how the data is judged.
struct Judging {
    bool is_scored = false;
    std::string validation = "default";
    std::string validator_flags{};
};

/// A task that has Kattis's own tree of groups keeps it, with its grader and its checker.
Judging add_kattis_data(Export& package, const Request& request);

/// One failed test fails the task, so the subtasks need no groups and no test is needed twice.
Judging add_pass_fail_data(Export& package, const Request& request);

inline bool has_kattis_tree(const task::Task& task) {
    return task.total == task::Total::by_groups || task.total == task::Total::passed_by_groups;
}

}  // namespace trojka::formats
