// The coach's pages, in which nothing is hidden, and the page for her projector.
#pragma once

#include "trojka/serve/site.hpp"

namespace trojka::serve {

/// Writes the fragment with the tasks, the table of marks, the marks that moved and the commonest
/// causes, for one task or for all.
std::string overview(const Visit& visit, const std::optional<StoredTask>& only);

/// Writes the fragment that lists the pairs of alike sources, for every task.
std::string similar_list(const Visit& visit);

/// Writes the page that keeps those two up to date.
std::string coach_page(const Visit& visit);

/// Writes the page on which a task's terms are set.
std::string task_page(const Visit& visit, const StoredTask& task);

/// Writes a task's pairs of alike sources, side by side.
std::string similar_page(const Visit& visit, const StoredTask& task);

/// Writes the page with a student's name, link and marks.
std::string students_page(const Visit& visit, const Student& student);

/// Writes a student's work on a task, with the forms for a mark and an extension. If `open` is 0,
/// the submission that counts is shown.
std::string work_page(const Visit& visit, const Student& student, const StoredTask& task, Id open);

/// Writes the students' links, to be printed and cut.
std::string links_page(const Visit& visit);

/// Writes how the class is doing on the newest tasks. It has no name, no source and no link.
std::string projector_page(const Visit& visit);

}  // namespace trojka::serve
