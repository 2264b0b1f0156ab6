// The tables of a lesson, and the migration of a lesson of version 1.
//
// schema.cpp lists the columns. These do not explain themselves:
// - tasks.batch is shared by the tasks that were added together. attempts is 0 for any number.
//   open_tests and open_editorial are 1 if an option opened them, and 2 if the coach did. stamp,
//   digest, assumed_seconds and edition describe the task as it was last read.
// - submissions.task is the task's name. is_trial marks version 1's runs on the samples, and
//   is_outdated those that wait to be judged again. subtasks is a JSON list of points, and cause is
//   a note's kind, a verdict, a status or null.
// - A submission's last row in results counts, and the earlier ones stay on record.
// - A result or a document is JSON with a version of its own. It holds each message as a key with
//   its arguments, and is worded when it is read.
// Times are in UTC, and an empty one is none.
#pragma once

#include <string>

#include "trojka/serve/database.hpp"

namespace trojka::serve {

/// Throws UsageError unless the database is empty, or a lesson that this release can read.
void require_known_format(Database& database, const std::string& folder);

/// Gives an empty database its tables and its secrets, or migrates one of version 1. A copy
/// of that version is first kept in the folder. The migration is one transaction, so a server that
/// is killed leaves either version whole.
void bring_up_to_date(Database& database, const std::string& folder, std::string (*new_secret)());

}  // namespace trojka::serve
