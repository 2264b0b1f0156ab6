#include "trojka/classroom/roll.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "trojka/classroom/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

Message name_of(Layout layout) {
    constexpr std::array platforms{"Moodle",      "Canvas",     "Google Forms",
                                   "Open eClass", "Blackboard", "Microsoft Teams"};
    if (layout <= Layout::files)
        return Message(layout == Layout::folders ? phrases::folders : phrases::files);
    return Message(phrases::download, platforms.at(static_cast<std::size_t>(layout) - 2));
}

void note_stray(Roll& roll, const HandedFile& file) {
    const bool is_doubtful =
        roll.layout != Layout::folders && kind_of(file.path) == FileKind::document;
    if (could_be_a_solution(file.path) || is_doubtful || !file.fault.empty())
        roll.strays.push_back(
            {file.path, file.fault.empty() ? Message(phrases::no_student) : file.fault});
}

/// Blackboard's names all begin with the assignment's, which may have underscores as a user name
/// may.
void drop_assignment_name(std::vector<std::optional<Owner>>& owners) {
    std::optional<std::string> shared;
    for (const std::optional<Owner>& owner : owners) {
        if (!owner || !owner->time) continue;
        const std::string start = shared.value_or(owner->name);
        shared.emplace(start.begin(), std::ranges::mismatch(start, owner->name).in1);
    }
    for (std::optional<Owner>& owner : owners) {
        if (owner && owner->time) owner->name.erase(0, shared.value_or("").rfind('_') + 1);
    }
}

}  // namespace

void give_labels(const std::vector<Student*>& students) {
    std::map<std::string, int> namesakes;
    for (const Student* student : students) ++namesakes[text::printable(student->name)];
    std::map<std::string, int> seen;
    for (Student* student : students) {
        const std::string name = text::printable(student->name);
        const std::string mark = student->id.empty() ? std::to_string(++seen[name]) : student->id;
        student->label = namesakes[name] == 1 ? name : name + " (" + text::printable(mark) + ")";
    }
}

Roll call_roll(HandedFiles files, const Tasks& tasks, std::optional<Layout> asked) {
    const Reading reading(files, tasks, asked);
    Roll roll{.layout = reading.layout, .doubt = reading.doubt};
    if (!roll.doubt.empty()) return roll;
    std::vector<std::optional<Owner>> owners;
    owners.reserve(files.size());
    for (const HandedFile& file : files) owners.push_back(reading.owner_of(file));
    drop_assignment_name(owners);
    // The first part of the key sorts, and the others tell students apart.
    std::map<std::array<std::string, 3>, HandIn> by_name;
    bool has_old_encoding = false;
    for (std::size_t index = 0; index < files.size(); ++index) {
        HandedFile& file = files[index];
        const std::optional<Owner>& owner = owners[index];
        if (!owner) {
            note_stray(roll, file);
            continue;
        }
        HandIn& hand_in = by_name[{text::folded(owner->name), owner->name, owner->id}];
        Student& student = hand_in.student;
        student.name = text::escaped_utf8(owner->name);
        student.id = text::escaped_utf8(owner->id);
        if (student.moodle_folder.empty()) student.moodle_folder = owner->moodle_folder;
        has_old_encoding = has_old_encoding || student.name != owner->name;
        if (!owner->is_handed_in || (file.fault.empty() && file.path.ends_with('/'))) continue;
        file.modified = owner->time.value_or(file.modified);
        file.path = owner->path.empty() ? owner->name : owner->path;
        hand_in.files.push_back(std::move(file));
    }
    // A folder such as "tests" or "feedback" that holds no solution is nobody's.
    std::erase_if(by_name, [&](const auto& entry) {
        const auto& [student, handed] = entry.second;
        return student.id.empty() && student.moodle_folder.empty() && !asked &&
               personal_part(tasks, student.name).empty() &&
               std::ranges::none_of(handed, could_be_a_solution, &HandedFile::path);
    });
    std::vector<Student*> students;
    students.reserve(by_name.size());
    roll.hand_ins.reserve(by_name.size());
    for (auto& [key, hand_in] : by_name)
        students.push_back(&roll.hand_ins.emplace_back(std::move(hand_in)).student);
    give_labels(students);

    roll.remarks.emplace_back(phrases::layout, name_of(roll.layout), roll.hand_ins.size());
    if (!reading.prefix.empty() && roll.layout <= Layout::files && !asked)
        roll.remarks.emplace_back(phrases::wrapper, text::escaped_utf8(reading.prefix));
    if (has_old_encoding) roll.remarks.emplace_back(phrases::old_encoding);
    return roll;
}

}  // namespace trojka::classroom
