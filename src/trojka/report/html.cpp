#include "trojka/report/html.hpp"

#include "trojka/document/page.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using judge::Status;

void add_tests(document::Page& page, const Message& title,
               const std::vector<judge::TestResult>& tests) {
    page.open("details");
    page.element("summary", title);
    page.table(test_table(tests));
    page.close();
}

Message title_of(const task::Task& task, const judge::Judgement& judgement) {
    return Message(phrases::named, std::string(task.facts().title),
                   judgement.status == Status::judged
                       ? Message(out_of(judgement.points(), judgement.max_points()))
                       : mark_of(judgement));
}

void add_judgement(document::Page& page, const task::Task& task,
                   const judge::Judgement& judgement) {
    page.element(judgement.status == Status::compile_error ? "pre" : "p",
                 Message(judgement.message));
    if (judgement.status != Status::judged) return;
    page.table(subtask_table(judgement));
    add_tests(page, Message(phrases::sample_tests), judgement.samples);
    const task::TaskFacts facts = task.facts();
    for (std::size_t index = 0; index < judgement.subtasks.size(); ++index) {
        add_tests(page,
                  Message(phrases::subtask_tests, index + 1, facts.subtasks[index].constraint),
                  judgement.subtasks[index].tests);
    }
    if (judgement.first_failure.parts.empty()) return;
    page.open("div", {{"class", "failure"}});
    page.add(judgement.first_failure);
    page.close();
}

/// Made of numbers alone, since a name may hold anything.
std::string anchor(std::size_t student, std::optional<std::size_t> task = {}) {
    return "student-" + std::to_string(student + 1) + (task ? "-" + std::to_string(*task + 1) : "");
}

}  // namespace

void write_judgement_html(portable::Sink& sink, const task::Task& task,
                          const std::string& program_name, const judge::Judgement& judgement,
                          Language language) {
    document::Page page(sink, title_of(task, judgement), language);
    page.element("h3", Message(text::printable(program_name)));
    add_judgement(page, task, judgement);
    page.element("p", Message(phrases::credit));
    page.finish();
}

void write_marks_html(portable::Sink& sink, const classroom::Marks& marks, Language language) {
    document::Page page(sink, Message(phrases::class_title), language);
    page.add(class_summary(marks), [](std::size_t student, std::size_t column) {
        if (column == 1) return std::string();
        return "#" + (column == 0 ? anchor(student) : anchor(student, column - 2));
    });
    page.element("p", Message(phrases::credit));
    for (std::size_t index = 0; index < marks.students.size(); ++index) {
        const classroom::StudentMarks& student = marks.students[index];
        page.open("section", {{"id", anchor(index)}});
        page.element("h2", Message(text::printable(student.name)));
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            page.element("h3", title_of(*marks.tasks[task], student.by_task[task]),
                         {{"id", anchor(index, task)}});
            add_judgement(page, *marks.tasks[task], student.by_task[task]);
        }
        page.element("a", Message(phrases::back_to_class), {{"href", "#top"}});
        page.close();
    }
    page.finish();
}

}  // namespace trojka::report
