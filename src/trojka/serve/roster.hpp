#pragma once

#include "trojka/classroom/roster.hpp"
#include "trojka/serve/lesson.hpp"

namespace trojka::serve {

inline constexpr std::size_t most_students = 2000;

/// Reads one name from each line that has one. Throws FileError or UsageError.
std::vector<std::string> read_roster(const std::string& path);

/// Adds those whom the lesson does not have yet. A name that comes twice is two students.
void enrol(Lesson& lesson, const std::vector<std::string>& names);

}  // namespace trojka::serve
