#include "trojka/classroom/roster.hpp"

#include <sstream>

#include "trojka/packages/package.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {

using archive::Unreadable;

std::string trimmed(std::string name) {
    constexpr const char* spaces = " \t\r\n";
    name.erase(name.find_last_not_of(spaces) + 1);
    return name.erase(0, name.find_first_not_of(spaces));
}

std::vector<std::string> names_in_roster(const std::string& path, const std::string& bytes) {
    if (!text::is_utf8(bytes) || bytes.find('\0') != std::string::npos)
        throw Unreadable(path + " is not UTF-8 text; save it again with that encoding");
    std::vector<std::string> names;
    std::istringstream lines(packages::as_typed(bytes));
    for (std::string line; std::getline(lines, line);) {
        const std::string name = trimmed(line);
        if (name.size() > longest_name)
            throw Unreadable(path + " has a name of more than " + std::to_string(longest_name) +
                             " bytes");
        if (!name.empty()) names.push_back(name);
    }
    if (names.empty()) throw Unreadable(path + " has no names");
    return names;
}

}  // namespace trojka::classroom
