#include "trojka/report/page_parts.hpp"

#include <set>

#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {

using judge::Status;

Message title_of(const task::Task& task, const judge::Judgement& judgement) {
    return Message(phrases::named, task.facts.title,
                   judgement.status == Status::judged
                       ? Message(out_of(judgement.points, judgement.max_points))
                       : mark_of(judgement.status, 0));
}

void add_score(document::Page& page, const judge::Judgement& judgement) {
    page.element(judgement.status == Status::compile_error ? "pre" : "p", message_of(judgement));
    if (judgement.status == Status::judged) page.add(score_document(judgement));
}

void add_tests(document::Page& page, const task::Task& task, const judge::Judgement& judgement) {
    const auto add = [&](const Message& title, const std::vector<judge::TestResult>& tests) {
        if (tests.empty()) return;
        page.open("details");
        page.element("summary", title);
        page.table(test_table(tests));
        page.close();
    };
    add(Message(phrases::sample_tests), judgement.samples);
    for (std::size_t index = 0; index < judgement.subtasks.size(); ++index) {
        const Message& constraint = task.facts.subtasks[index].constraint;
        add(Message(constraint.empty() ? phrases::plain_subtask_tests : phrases::subtask_tests,
                    index + 1, constraint),
            judgement.subtasks[index].tests);
    }
}

void add_failure(document::Page& page, const judge::Failure& failure, const Phrase& of_sample,
                 const Phrase& of_test) {
    page.open("div", {{"class", "failure"}});
    page.element("h4", Message(failure.subtask == 0 ? of_sample : of_test, failure.result.name,
                               failure.subtask));
    page.add(failure_document(failure));
    page.close();
}

void add_source(document::Page& page, const std::string& source, const diagnose::Notes& notes) {
    if (source.empty() || source.find('\0') != std::string::npos) return;
    page.element("h4", Message(phrases::source));
    page.open("pre", {{"class", "source"}});
    std::size_t number = 0;
    for (const std::string& line : lines_of(source)) {
        const bool is_marked = std::ranges::count(notes, ++number, &diagnose::Note::line) > 0;
        page.element("span", Message(line), {{"class", is_marked ? "marked" : ""}});
    }
    page.close();
}

void add_result(document::Page& page, const classroom::Result& result) {
    const auto& [notes, failure] = result.help;
    if (!result.path.empty())
        page.element("p", Message(phrases::file_line, text::printable(result.path)));
    add_score(page, result.judgement);
    page.add(notes_document(notes, result.source));
    add_source(page, result.source, notes);
    if (failure) add_failure(page, *failure, phrases::smallest_sample, phrases::smallest_test);
}

void add_credits(document::Page& page, const classroom::Tasks& tasks) {
    std::set<std::string> shown{""};
    for (const task::Task* task : tasks) {
        const Message& credit = task->facts.credit;
        if (shown.insert(credit.text(page.language())).second) page.element("p", credit);
    }
}

}  // namespace trojka::report
