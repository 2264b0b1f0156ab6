#include "trojka/report/class_page.hpp"

#include <map>

#include "trojka/report/class_summary.hpp"
#include "trojka/report/names.hpp"
#include "trojka/report/page_parts.hpp"
#include "trojka/report/phrases.hpp"

namespace trojka::report {
namespace {

using classroom::Marks;
using judge::Status;

const char* colour_of(double points, double most) {
    if (points >= task::rounded(most)) return "r full";
    if (points == 0) return "r none";
    return 2 * points >= most ? "r most" : "r some";
}

const char* colour_of(const classroom::Work& work, const task::Task& task) {
    if (work.status == Status::missing) return "r absent";
    if (work.status == Status::ungraded) return "r doubtful";
    return colour_of(work.points, task.facts.max_points());
}

void add_cell(document::Page& page, const Message& text, const char* style,
              const std::string& link) {
    if (link.empty()) return page.element("td", text, {{"class", style}});
    page.open("td", {{"class", style}});
    page.element("a", text, {{"href", link}});
    page.close();
}

void add_grid(document::Page& page, const Marks& marks, const WorkLinks& links) {
    const document::Table table = class_table(marks);
    page.open("div", {{"class", "wide"}});
    page.open("table", {{"class", "grid"}});
    page.open("tr");
    for (const Message& title : table.header)
        page.element("th", title, {{"class", &title == table.header.data() ? "" : "r"}});
    page.close();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const classroom::StudentMarks& student = marks.students[row];
        const std::vector<Message>& cells = table.rows[row].cells;
        page.open("tr");
        add_cell(page, cells[0], "name", links(row, {}));
        add_cell(page, cells[1], student.is_incomplete ? "r strong doubtful" : "r strong", "");
        for (std::size_t task = 0; task < marks.tasks.size(); ++task)
            add_cell(page, cells[task + 2], colour_of(student.by_task[task], *marks.tasks[task]),
                     links(row, task));
        if (marks.out_of) add_cell(page, cells.back(), "r strong", "");
        page.close();
    }
    page.close();
    page.close();
}

Message words_for(const classroom::Cause& cause) {
    const Message kind =
        std::visit([](auto one) { return Message(name_of(one).phrase); }, cause.kind);
    return cause.test.empty() ? kind : Message(phrases::on_test, kind, cause.test);
}

void add_causes(document::Page& page, const Marks& marks, const WorkLinks& links) {
    using Key = std::pair<std::size_t, classroom::Cause>;
    std::map<Key, std::vector<std::size_t>> sharers;
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            if (const auto& cause = marks.students[student].by_task[task].cause)
                sharers[{task, *cause}].push_back(student);
        }
    }
    if (sharers.empty()) return;
    std::multimap<std::size_t, Key, std::greater<>> by_count;
    for (const auto& [key, students] : sharers) by_count.emplace(students.size(), key);

    page.element("h4", Message(phrases::common_causes));
    page.open("div", {{"class", "wide"}});
    page.open("table", {{"class", "causes"}});
    page.open("tr");
    for (const Message& title :
         document::cells(phrases::count, phrases::task_header, phrases::reason, phrases::students))
        page.element("th", title);
    page.close();
    for (const auto& [count, key] : by_count) {
        page.open("tr");
        page.element("td", Message(count), {{"class", "r strong"}});
        page.element("td", Message(marks.tasks[key.first]->facts.name));
        page.element("td", words_for(key.second), {{"class", "long"}});
        page.open("td", {{"class", "long"}});
        for (const std::size_t student : sharers[key])
            page.element("a", Message(marks.students[student].label),
                         {{"href", links(student, key.first)}});
        page.close();
        page.close();
    }
    page.close();
    page.close();
}

/// An anchor is made of numbers alone, since a student's name may hold anything.
std::string anchor(std::size_t student, std::optional<std::size_t> task = {}) {
    return "student-" + std::to_string(student + 1) + (task ? "-" + std::to_string(*task + 1) : "");
}

}  // namespace

void add_overview(document::Page& page, const Marks& marks, const WorkLinks& links) {
    add_grid(page, marks, links);
    page.add(class_footnotes(marks));
    add_causes(page, marks, links);
}

void write_class_page(portable::Sink& sink, const Marks& marks, Language language) {
    document::Page page(sink, Message(phrases::class_title), language);
    add_overview(page, marks, [](std::size_t student, std::optional<std::size_t> task) {
        return "#" + anchor(student, task);
    });
    add_credits(page, marks.tasks);
    for (std::size_t index = 0; index < marks.students.size(); ++index) {
        const classroom::StudentMarks& student = marks.students[index];
        page.open("section", {{"id", anchor(index)}});
        page.element("h2", Message(student.label));
        for (const Message& line : unused_lines(student.unused))
            page.element("p", line, {{"class", "middling"}});
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const classroom::Result result = student.by_task[task].result();
            page.element("h3", title_of(*marks.tasks[task], result.judgement),
                         {{"id", anchor(index, task)}});
            add_result(page, result);
            add_tests(page, *marks.tasks[task], result.judgement);
        }
        page.element("a", Message(phrases::back_to_class), {{"href", "#top"}});
        page.close();
    }
    page.finish();
}

}  // namespace trojka::report
