// What a task's grader means for the choice among a student's files.
#pragma once

#include "trojka/classroom/handed_files.hpp"
#include "trojka/task/task.hpp"

namespace trojka::classroom {

/// Whether the file is the student's copy of one of the grader's.
bool belongs_to_grader(const task::Task& task, const HandedFile& file);

/// Whether the grader for this source's language has the main, so that a solution needs none.
bool has_main_in_grader(const task::Task& task, const HandedFile& file);

/// Gives the reason why the task takes no source in this file's language, or an empty message.
Message refusal_of(const task::Task& task, const HandedFile& file);

}  // namespace trojka::classroom
