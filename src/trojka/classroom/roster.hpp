#pragma once

#include <string>
#include <vector>

namespace trojka::classroom {

/// This limit is in bytes.
inline constexpr std::size_t longest_name = 200;

std::string trimmed(std::string name);

/// Gives the name on each line. Throws Unreadable, naming the file.
std::vector<std::string> names_in_roster(const std::string& path, const std::string& bytes);

}  // namespace trojka::classroom
