// Finds each student's file for each task.
//
// A source belongs to the task that its name holds as a word, or failing that, its folder's name.
// Nothing is guessed: what might have been meant as a submission and is not taken gets a warning.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::classroom {

using Tasks = std::vector<const task::Task*>;

struct StudentFolder {
    std::filesystem::path path;
    /// The files that could be the submission for each task, as paths from the student's folder.
    std::vector<std::vector<std::filesystem::path>> candidates;
    /// The reason why the folder could not be read whole. It is empty if there was none.
    std::string fault{};
};

struct ClassFolder {
    /// The students are in the order of their names.
    std::vector<StudentFolder> students;
    std::vector<Message> warnings;
};

/// If there is only one task, a student with no source named after it is taken to mean any source
/// that names none of the `others`. Throws FileError if the folder itself cannot be read.
ClassFolder read_class(const std::filesystem::path& folder, const Tasks& tasks,
                       const Tasks& others = {});

}  // namespace trojka::classroom
