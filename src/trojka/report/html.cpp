#include "trojka/report/html.hpp"

#include <set>

#include "trojka/document/page.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/report/wording.hpp"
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
    return Message(phrases::named, task.facts.title,
                   judgement.status == Status::judged
                       ? Message(out_of(judgement.points, judgement.max_points))
                       : mark_of(judgement));
}

void add_judgement(document::Page& page, const task::Task& task, const judge::Judgement& judgement,
                   const document::Document& notes = {}) {
    page.element(judgement.status == Status::compile_error ? "pre" : "p", message_of(judgement));
    if (judgement.status == Status::judged) page.add(score_document(judgement));
    page.add(notes);
    if (judgement.status != Status::judged) return;
    if (!judgement.samples.empty())
        add_tests(page, Message(phrases::sample_tests), judgement.samples);
    const task::Facts& facts = task.facts;
    for (std::size_t index = 0; index < judgement.subtasks.size(); ++index) {
        add_tests(page,
                  Message(facts.subtasks[index].constraint.empty() ? phrases::plain_subtask_tests
                                                                   : phrases::subtask_tests,
                          index + 1, facts.subtasks[index].constraint),
                  judgement.subtasks[index].tests);
    }
    if (!judgement.first_failure) return;
    const judge::Failure& failure = *judgement.first_failure;
    page.open("div", {{"class", "failure"}});
    page.element("h4", Message(failure.subtask == 0 ? phrases::failed_sample : phrases::failed_test,
                               failure.result.name, failure.subtask));
    page.add(failure_document(failure));
    page.close();
}

void add_source(document::Page& page, const Diagnosed& program) {
    if (program.source.empty() || program.source.find('\0') != std::string::npos) return;
    page.element("h4", Message(phrases::source));
    page.open("pre", {{"class", "source"}});
    std::size_t number = 0;
    for (const std::string& line : lines_of(program.source)) {
        const bool is_marked =
            std::ranges::count(program.notes, ++number, &diagnose::Note::line) > 0;
        page.element("span", Message(line), {{"class", is_marked ? "marked" : ""}});
    }
    page.close();
}

/// Tasks from one contest share a credit, which is shown once.
void add_credits(document::Page& page, const classroom::Tasks& tasks, Language language) {
    std::set<std::string> shown{""};
    for (const task::Task* task : tasks) {
        const Message& credit = task->facts.credit;
        if (shown.insert(credit.text(language)).second) page.element("p", credit);
    }
}

/// An anchor is made of numbers alone, since a student's name may hold anything.
std::string anchor(std::size_t student, std::optional<std::size_t> task = {}) {
    return "student-" + std::to_string(student + 1) + (task ? "-" + std::to_string(*task + 1) : "");
}

}  // namespace

void write_judgement_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                          const judge::Judgement& judgement, Language language) {
    document::Page page(sink, title_of(task, judgement), language);
    page.element("h3", Message(text::printable(program.name)));
    add_judgement(page, task, judgement, notes_document(program.notes, program.source));
    add_source(page, program);
    add_credits(page, {&task}, language);
    page.finish();
}

void write_findings_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                         const document::Document& findings, Language language) {
    document::Page page(
        sink, Message(phrases::named, task.facts.title, text::printable(program.name)), language);
    page.add(findings);
    page.add(notes_document(program.notes, program.source));
    add_source(page, program);
    add_credits(page, {&task}, language);
    page.finish();
}

void write_marks_html(portable::Sink& sink, const classroom::Marks& marks, Language language) {
    document::Page page(sink, Message(phrases::class_title), language);
    page.add(class_summary(marks), [](std::size_t student, std::size_t column) {
        if (column == 1) return std::string();
        return "#" + (column == 0 ? anchor(student) : anchor(student, column - 2));
    });
    add_credits(page, marks.tasks, language);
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
