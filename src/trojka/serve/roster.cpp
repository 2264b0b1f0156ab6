#include "trojka/serve/roster.hpp"

#include <set>
#include <sstream>

#include "trojka/os/input_file.hpp"
#include "trojka/packages/package.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {

using archive::Unreadable;

std::string trimmed(std::string name) {
    constexpr const char* spaces = " \t\r\n";
    name.erase(name.find_last_not_of(spaces) + 1);
    return name.erase(0, name.find_first_not_of(spaces));
}

std::vector<std::string> read_roster(const std::string& path) {
    constexpr std::size_t largest = 1 << 20;
    const std::string bytes = os::read_file(path, largest + 1);
    if (bytes.size() > largest) throw Unreadable(path + " is larger than 1 MiB");
    if (bytes != text::valid_utf8(bytes) || bytes.find('\0') != std::string::npos)
        throw Unreadable(path + " is not UTF-8 text; save it again with that encoding");
    std::vector<std::string> names;
    std::istringstream lines(packages::as_typed(bytes));
    for (std::string line; std::getline(lines, line);) {
        const std::string name = trimmed(line);
        if (name.size() > longest_name)
            throw Unreadable(path + ": " + Message(phrases::bad_name, longest_name).text());
        if (!name.empty()) names.push_back(name);
    }
    if (names.empty()) throw Unreadable(path + " has no names");
    return names;
}

void enrol(Lesson& lesson, const std::vector<std::string>& names) {
    const std::vector<Member> members = lesson.members();
    std::multiset<std::string> known;
    for (const Member& member : members) known.insert(member.name);
    std::vector<std::string> added;
    for (const std::string& name : names) {
        if (!known.extract(name)) added.push_back(name);
    }
    if (members.size() + added.size() > most_students)
        throw Unreadable(Message(phrases::many_students, most_students).text());
    lesson.add_members(added);
}

}  // namespace trojka::serve
