#include "trojka/report/class_summary.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "trojka/report/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using CsvRow = std::vector<Message>;

std::string csv_line(const CsvRow& row, Language language) {
    std::ostringstream line;
    for (const Message& words : row) {
        std::string cell = text::printable(words.text(language));
        // The apostrophe keeps a spreadsheet from running the cell as a formula.
        if (!cell.empty() && cell.find_first_of("=+-@") == cell.find_first_not_of(' '))
            cell.insert(0, "'");
        if (&words != row.data()) line << (language == Language::greek ? ';' : ',');
        // LibreOffice splits a line at commas and at semicolons alike.
        const bool needs_quotes = cell.find_first_of(",;\"") != std::string::npos;
        needs_quotes ? line << std::quoted(cell, '"', '"') : line << cell;
    }
    return line.str() + "\r\n";
}

Message files_cell(const std::vector<classroom::Unused>& files, Language language) {
    std::string cell;
    for (const Message& line : unused_lines(files))
        cell += (cell.empty() ? "" : " | ") + line.text(language);
    return Message(cell);
}

Message grade_cell(const classroom::Gradebook& marks, const classroom::StudentMarks& student,
                   double most) {
    const std::optional<double> grade = marks.grade_of(student, most);
    return grade ? points_of(*grade) : Message();
}

CsvRow csv_header(const classroom::Gradebook& marks) {
    CsvRow row = document::cells("student", "total");
    for (const task::Task* task : marks.tasks) row.emplace_back(task->facts.name);
    for (const task::Task* task : marks.tasks) {
        for (std::size_t subtask = 1; subtask <= task->subtasks.size(); ++subtask)
            row.emplace_back(task->facts.name + " " + std::to_string(subtask));
    }
    for (const char* name : {"id", "incomplete", "unused"}) row.emplace_back(name);
    if (marks.out_of) row.emplace_back("grade");
    if (!marks.strays.empty()) row.emplace_back("unused, of no student");
    return row;
}

CsvRow csv_row(const classroom::Gradebook& marks, const classroom::StudentMarks& student,
               Language language) {
    CsvRow row = document::cells(student.name, points_of(student.total()));
    for (const classroom::Work& work : student.by_task)
        row.push_back(work.status == judge::Status::judged
                          ? points_of(work.points)
                          : Message(submission::key_of(work.status)));
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        const classroom::Work& work = student.by_task[task];
        for (std::size_t index = 0; index < marks.tasks[task]->subtasks.size(); ++index)
            row.push_back(work.status == judge::Status::judged && index < work.subtasks.size()
                              ? points_of(work.subtasks[index])
                              : Message());
    }
    row.emplace_back(student.id);
    row.emplace_back(student.is_incomplete ? "yes" : "");
    row.push_back(files_cell(student.unused, language));
    if (marks.out_of) row.push_back(grade_cell(marks, student, *marks.out_of));
    if (!marks.strays.empty())
        row.push_back(&student == marks.students.data() ? files_cell(marks.strays, language)
                                                        : Message());
    return row;
}

}  // namespace

Message starred_if_incomplete(const classroom::StudentMarks& student, const Message& total) {
    return student.is_incomplete ? Message(phrases::starred, total) : total;
}

document::Table class_table(const classroom::Gradebook& marks) {
    document::Table table{document::cells(phrases::student, phrases::total),
                          "l" + std::string(marks.tasks.size() + 2, 'r')};
    for (const task::Task* task : marks.tasks) table.header.emplace_back(task->facts.name);
    if (marks.out_of) table.header.emplace_back(phrases::grade, points_of(*marks.out_of));
    for (const classroom::StudentMarks& student : marks.students) {
        std::vector<Message> cells = document::cells(
            student.label, starred_if_incomplete(student, points_of(student.total())));
        for (const classroom::Work& work : student.by_task)
            cells.push_back(mark_of(work.status, work.points));
        if (marks.out_of) cells.push_back(grade_cell(marks, student, *marks.out_of));
        table.rows.push_back({std::move(cells)});
    }
    return table;
}

std::vector<Message> unused_lines(const std::vector<classroom::Unused>& files) {
    constexpr std::size_t most = 20;
    std::vector<Message> lines;
    for (const auto& [path, reason] : files) {
        if (lines.size() == most) {
            lines.emplace_back(phrases::more_files, files.size() - most);
            break;
        }
        lines.emplace_back(phrases::named, text::printable(text::escaped_utf8(path)), reason);
    }
    return lines;
}

document::Document class_footnotes(const classroom::Gradebook& marks) {
    document::Document document;
    if (std::ranges::any_of(marks.students, &classroom::StudentMarks::is_incomplete))
        document.paragraph(phrases::incomplete);
    document::Document files;
    for (const classroom::StudentMarks& student : marks.students) {
        for (const Message& line : unused_lines(student.unused))
            files.paragraph(phrases::students_file, student.label, line);
    }
    for (const Message& line : unused_lines(marks.strays)) files.add(document::Paragraph{line});
    if (!files.parts.empty()) document.heading(phrases::unused_files);
    document.add(files);
    return document;
}

std::string marks_csv(const classroom::Gradebook& marks, Language language) {
    std::string csv = "\xef\xbb\xbf" + csv_line(csv_header(marks), language);
    for (const classroom::StudentMarks& student : marks.students)
        csv += csv_line(csv_row(marks, student, language), language);
    return csv;
}

}  // namespace trojka::report
