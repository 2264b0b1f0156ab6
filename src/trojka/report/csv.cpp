#include "trojka/report/csv.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "trojka/report/class_summary.hpp"
#include "trojka/report/names.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

class CsvWriter {
public:
    explicit CsvWriter(Language language) : language_(language) {}

    void add_text(const std::string& words) {
        std::string cell = text::printable(words);
        // The apostrophe keeps a spreadsheet from running the cell as a formula.
        if (!cell.empty() && cell.find_first_of("=+-@") == cell.find_first_not_of(' '))
            cell.insert(0, "'");
        if (!std::exchange(is_first_, false)) text_ << (language_ == Language::greek ? ';' : ',');
        // LibreOffice splits a line at commas and at semicolons alike.
        if (cell.find_first_of(",;\"") == std::string::npos) {
            text_ << cell;
        } else {
            text_ << std::quoted(cell, '"', '"');
        }
    }

    void add_number(std::optional<double> points) {
        std::string cell = points ? task::points_text(*points) : "";
        if (language_ == Language::greek) std::ranges::replace(cell, '.', ',');
        add_text(cell);
    }

    void add_files(const std::vector<classroom::Unused>& files) {
        std::string cell;
        for (const Message& line : unused_lines(files))
            cell += (cell.empty() ? "" : " | ") + line.text(language_);
        add_text(cell);
    }

    void end_row() {
        text_ << "\r\n";
        is_first_ = true;
    }

    [[nodiscard]] std::string text() const { return "\xef\xbb\xbf" + text_.str(); }

private:
    Language language_;
    std::ostringstream text_;
    bool is_first_ = true;
};

void add_header(CsvWriter& csv, const classroom::Marks& marks) {
    for (const char* name : {"student", "total"}) csv.add_text(name);
    for (const task::Task* task : marks.tasks) csv.add_text(task->facts.name);
    for (const task::Task* task : marks.tasks) {
        for (std::size_t subtask = 1; subtask <= task->facts.subtasks.size(); ++subtask)
            csv.add_text(task->facts.name + " " + std::to_string(subtask));
    }
    for (const char* name : {"id", "incomplete", "unused"}) csv.add_text(name);
    if (marks.out_of) csv.add_text("grade");
    if (!marks.strays.empty()) csv.add_text("unused, of no student");
}

void add_student(CsvWriter& csv, const classroom::Marks& marks,
                 const classroom::StudentMarks& student) {
    csv.add_text(student.name);
    csv.add_number(student.total());
    for (const classroom::Work& work : student.by_task) {
        work.status == judge::Status::judged ? csv.add_number(work.points)
                                             : csv.add_text(name_of(work.status).key);
    }
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        const classroom::Work& work = student.by_task[task];
        for (std::size_t index = 0; index < marks.tasks[task]->facts.subtasks.size(); ++index)
            work.status == judge::Status::judged ? csv.add_number(work.subtasks[index])
                                                 : csv.add_text("");
    }
    csv.add_text(student.id);
    csv.add_text(student.is_incomplete ? "yes" : "");
    csv.add_files(student.unused);
    if (marks.out_of) csv.add_number(marks.grade_of(student, *marks.out_of));
    if (marks.strays.empty()) return;
    &student == marks.students.data() ? csv.add_files(marks.strays) : csv.add_text("");
}

}  // namespace

std::string marks_csv(const classroom::Marks& marks, Language language) {
    CsvWriter csv(language);
    add_header(csv, marks);
    csv.end_row();
    for (const classroom::StudentMarks& student : marks.students) {
        add_student(csv, marks, student);
        csv.end_row();
    }
    return csv.text();
}

}  // namespace trojka::report
