// Each solution of a class is one student's or is listed, or else the class has no marks. A
// worksheet is refused, or one grade changes at most one cell. A roster is refused, or its names
// are UTF-8 and read the same when saved again.
#include "fuzz/targets_for_classes.hpp"

#include <filesystem>
#include <set>
#include <sstream>

#include "fuzz/targets.hpp"
#include "trojka/classroom/roster.hpp"
#include "trojka/classroom/sorting.hpp"
#include "trojka/classroom/worksheet.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::testing {
namespace {

classroom::Tasks named_tasks() {
    static const std::vector<task::Task> kept = [] {
        std::vector<task::Task> all;
        for (const task::BuiltIn& built_in : tasks::all_tasks())
            all.push_back({.facts = built_in.facts, .subtasks = built_in.subtasks});
        return all;
    }();
    return classroom::pointers_to(kept);
}

}  // namespace

void fuzz_class(std::string_view bytes) {
    static const classroom::Tasks all = named_tasks();
    std::set<std::string> paths;
    std::istringstream lines{std::string(bytes.substr(0, bytes.find('\0')))};
    for (std::string line; std::getline(lines, line);) {
        const std::string path = std::filesystem::path(line).lexically_normal().relative_path();
        if (!path.empty() && !path.starts_with('.')) paths.insert(path);
    }
    classroom::HandedFiles files;
    for (const std::string& path : paths) files.push_back({trojka::files::file_with(path), path});
    try {
        const classroom::Roll roll = classroom::call_roll(files, all);
        if (!roll.doubt.empty())
            return require(roll.hand_ins.empty(), "a doubtful class has students");
        std::set<std::string> given;
        for (const auto& [student, handed] : roll.hand_ins) {
            require(student.label == text::printable(student.label), "a name is not printable");
            for (const classroom::HandedFile& file : handed)
                require(given.insert(file.read()).second, "a file has two students");
            classroom::sort_files(handed, all, all);
        }
        for (const classroom::Unused& stray : roll.strays) given.insert(stray.path);
        for (const std::string& path : paths) {
            require(given.contains(path) || !classroom::could_be_a_solution(path) ||
                        roll.layout == classroom::Layout::teams,
                    "a solution is neither a student's nor listed");
        }
    } catch (const UsageError&) {
        // A name takes too long to match.
    }
}

void fuzz_worksheet(std::string_view bytes) {
    static const classroom::Gradebook marks{
        {named_tasks()[0]}, {{{"Anna Kara", "11", "Anna Kara"}, {{judge::Status::judged, 50}}}}};
    const std::string sheet(bytes);
    std::string text;
    try {
        text = classroom::Worksheet(sheet).filled(marks, true).text;
    } catch (const UsageError&) {
        return;
    }
    const std::vector<classroom::Row> before = classroom::read_rows(sheet);
    const std::vector<classroom::Row> after = classroom::read_rows(text);
    require(before.size() == after.size(), "the rows of a worksheet change");
    int changes = 0;
    for (std::size_t row = 0; row < before.size(); ++row) {
        require(before[row].size() == after[row].size(), "the columns of a worksheet change");
        for (std::size_t column = 0; column < before[row].size(); ++column)
            changes += static_cast<int>(before[row][column].value != after[row][column].value);
    }
    require(changes <= 1, "one grade changes several cells");
}

void fuzz_roster(std::string_view bytes) {
    std::vector<std::string> names;
    try {
        names = classroom::names_in_roster("roster", std::string(bytes));
    } catch (const UsageError&) {
        return;
    }
    std::string again = "\n";
    for (const std::string& name : names) {
        require(!name.empty() && name.size() <= classroom::longest_name && text::is_utf8(name),
                "a name is unfit");
        again += name + "\r\n";
    }
    require(classroom::names_in_roster("roster", again) == names,
            "names change when they are saved");
}

}  // namespace trojka::testing
