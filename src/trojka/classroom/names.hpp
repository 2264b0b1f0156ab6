// What a file's name tells: its kind, and the task that it is for.
#pragma once

#include <string>
#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::classroom {

using Tasks = std::vector<const task::Task*>;

template <class Range>
Tasks pointers_to(const Range& tasks) {
    Tasks pointers;
    pointers.reserve(tasks.size());
    for (const task::Task& task : tasks) pointers.push_back(&task);
    return pointers;
}

enum class FileKind { source, zip, other_archive, other_language, document, other };

FileKind kind_of(const std::string& path);

/// Drops the .txt that Notepad adds to a source's name.
std::string source_name(const std::string& path);

/// Gives the last part of a path, without its extension.
std::string stem_of(const std::string& path);

/// Gives the places in `tasks` of those whose name the text holds as a word. A name within a
/// longer task's name does not count.
std::vector<std::size_t> tasks_named_in(const Tasks& tasks, const std::string& text);

/// Cuts the tasks' names out of the text, with the marks that set them apart.
std::string without_task_names(const Tasks& tasks, std::string text);

/// Gives what could be a student's name in a file's or a folder's, folded. It is empty if the name
/// only tells of tasks and of work, as hop_old, src and Version 2 do.
std::string personal_part(const Tasks& tasks, const std::string& name);

}  // namespace trojka::classroom
