// The times of a lesson, which are all the server's.
#pragma once

#include <optional>
#include <string>

namespace trojka::serve {

/// A time in UTC, written as SQLite does: 2027-01-31 18:30:00.000. Such texts sort as their times
/// do. An empty one stands for no time.
using Time = std::string;

Time now();

/// Reads a time of RFC 3339, which must have its offset from UTC.
std::optional<Time> time_in(const std::string& text);

/// Writes a time as RFC 3339 does. No time gives an empty text.
std::string rfc_3339(Time time);

}  // namespace trojka::serve
