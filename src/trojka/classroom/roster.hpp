#pragma once

#include <string>
#include <vector>

namespace trojka::classroom {

/// This limit is in bytes.
inline constexpr std::size_t longest_name = 200;

/// Gives the name on each line, or those in the columns that a CSV's header names. Throws
/// UsageError, naming the file.
std::vector<std::string> names_in_roster(const std::string& path, const std::string& bytes);

}  // namespace trojka::classroom
