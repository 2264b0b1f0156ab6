#include "trojka/classroom/roster.hpp"

#include <sstream>

#include "trojka/classroom/phrases.hpp"
#include "trojka/os/error.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {

std::vector<std::string> names_in_roster(const std::string& path, const std::string& bytes) {
    if (!text::is_utf8(bytes) || bytes.find('\0') != std::string::npos)
        throw UsageError(phrases::roster_encoding, path);
    std::vector<std::string> names;
    std::istringstream lines(text::as_typed(bytes));
    for (std::string line; std::getline(lines, line);) {
        const std::string name = text::trimmed(line);
        if (name.size() > longest_name) throw UsageError(phrases::long_name, path, longest_name);
        if (!name.empty()) names.push_back(name);
    }
    if (names.empty()) throw UsageError(phrases::no_names, path);
    return names;
}

}  // namespace trojka::classroom
