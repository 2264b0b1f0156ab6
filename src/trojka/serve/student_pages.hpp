// A student's page, and the parts of it that change. Each task here has opened.
#pragma once

#include "trojka/serve/site.hpp"

namespace trojka::serve {

/// Gives the texts that students may read now, which are none if the task has never been opened.
std::span<const statement::Statement> texts_shown(const Served* served, const StoredTask& task,
                                                  Language language);

/// Writes the statement beside an editor. The page's script asks for the rest.
std::string student_page(const Visit& visit, const Student& student, const StoredTask& task);

/// Gives the tasks' scores, this task's terms, the list of its submissions, and the one that is
/// open. With no such id, the newest is open.
Json student_view(const Visit& visit, const Student& student, const StoredTask& task, Id open);

/// Gives what the student may see of the latest result, unless that is outdated. It is made at each
/// request, so opening or hiding the tests also applies to earlier submissions.
std::optional<submission::Result> students_result(Lesson& lesson, const Submission& submission,
                                                  const StoredTask& task);

/// Whether a failing input can be looked for.
bool can_be_stressed(const Site& site, const Submission& submission, const StoredTask& task);

Json run_json(const Visit& visit, Id id, const Run& run);

}  // namespace trojka::serve
