#include "trojka/report/csv.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "trojka/report/names.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

std::string text_cell(const std::string& text) {
    std::string cell = text::printable(text);
    // The apostrophe keeps a spreadsheet from running the cell as a formula.
    if (cell.find_first_of("=+-@") == cell.find_first_not_of(' ')) cell.insert(0, "'");
    if (cell.find_first_of(",;\"") == std::string::npos) return cell;
    std::ostringstream quoted;
    quoted << std::quoted(cell, '"', '"');
    return quoted.str();
}

}  // namespace

std::string marks_csv(const classroom::Marks& marks, Language language) {
    const bool greek = language == Language::greek;
    std::string text = "\xef\xbb\xbfstudent";
    const auto add = [&](std::string_view cell) { text.append(greek ? ";" : ",").append(cell); };
    const auto number = [&](double points) {
        std::string cell = task::points_text(points);
        if (greek) std::ranges::replace(cell, '.', ',');
        return cell;
    };

    add("total");
    for (const task::Task* task : marks.tasks) add(text_cell(task->facts.name));
    for (const task::Task* task : marks.tasks) {
        const task::Facts& facts = task->facts;
        for (std::size_t subtask = 1; subtask <= facts.subtasks.size(); ++subtask) {
            add(text_cell(facts.name + " " + std::to_string(subtask)));
        }
    }
    for (const classroom::StudentMarks& student : marks.students) {
        text += "\r\n" + text_cell(student.name);
        add(number(student.total()));
        for (const judge::Judgement& task : student.by_task) {
            add(task.status == judge::Status::judged ? number(task.points)
                                                     : name_of(task.status).key);
        }
        for (const judge::Judgement& task : student.by_task) {
            for (const judge::SubtaskResult& subtask : task.subtasks) {
                add(task.status == judge::Status::judged ? number(subtask.points) : "");
            }
        }
    }
    return text + "\r\n";
}

}  // namespace trojka::report
