// The tables of a lesson, and the migration of a lesson of version 1. docs/lesson.md describes
// both.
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
