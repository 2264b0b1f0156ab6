#include "trojka/serve/roster.hpp"

#include <set>

#include "trojka/files/read_zip.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {

std::vector<std::string> read_roster(const std::string& path) {
    constexpr std::size_t largest = 1 << 20;
    const std::string bytes = os::read_file(path, largest + 1);
    if (bytes.size() > largest) throw UsageError(path + " is larger than 1 MiB");
    return classroom::names_in_roster(path, bytes);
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
        throw UsageError(Message(phrases::many_students, most_students).text());
    lesson.add_members(added);
}

}  // namespace trojka::serve
