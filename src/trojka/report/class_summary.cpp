#include "trojka/report/class_summary.hpp"

#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {

document::Table class_table(const classroom::Marks& marks) {
    document::Table table{document::cells(phrases::student, phrases::total),
                          "l" + std::string(marks.tasks.size() + 2, 'r')};
    for (const task::Task* task : marks.tasks) table.header.emplace_back(task->facts.name);
    if (marks.out_of) table.header.emplace_back(phrases::grade, task::points_text(*marks.out_of));
    for (const classroom::StudentMarks& student : marks.students) {
        std::vector<Message> cells = document::cells(
            student.label, (student.is_incomplete ? "*" : "") + task::points_text(student.total()));
        for (const classroom::Work& work : student.by_task)
            cells.push_back(mark_of(work.status, work.points));
        if (marks.out_of) {
            const std::optional<double> grade = marks.grade_of(student, *marks.out_of);
            cells.emplace_back(grade ? task::points_text(*grade) : "");
        }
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

document::Document class_footnotes(const classroom::Marks& marks) {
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

}  // namespace trojka::report
