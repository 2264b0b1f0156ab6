#pragma once

#include "trojka/serve/frame.hpp"

namespace trojka::serve {

/// Writes the statement beside an editor. The page's script asks for the rest.
std::string student_page(const Visit& visit, const Member& student, const task::Task& task,
                         bool shows_editorial);

/// Gives the parts of the page that change: the tasks' scores, the list of submissions, and the one
/// that is open. With no such id, the task's newest submission is open.
Json student_view(const Visit& visit, const Member& student, const task::Task& task, Id open);

/// Whether a failing input can be looked for.
bool can_be_stressed(const Jury& jury, const Submission& submission);

}  // namespace trojka::serve
