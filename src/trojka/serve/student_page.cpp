#include "trojka/serve/student_page.hpp"

#include "trojka/document/markdown.hpp"
#include "trojka/report/page_parts.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/serve/disclosure.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

using document::Page;

std::string query_for(const task::Task& task) {
    return "&task=" + document::percent_encoded(task.facts.name);
}

void add_tabs(Page& page, const Visit& visit, const task::Task& shown,
              const std::vector<Submission>& submissions) {
    for (const task::Task* task : visit.jury.tasks) {
        std::optional<double> best;
        for (const Submission& one : submissions) {
            if (one.task == task->facts.name && one.work && !one.is_trial)
                best = std::max(best, {one.work->points});
        }
        page.element("a",
                     best ? Message(report::phrases::named, task->facts.title,
                                    report::out_of(*best, task->facts.max_points()))
                          : Message(task->facts.title),
                     {{"href", visit.address() + query_for(*task)},
                      {"aria-current", task == &shown ? "page" : ""}});
    }
    add_language_link(page, query_for(shown));
}

void add_folded(Page& page, const Message& title, const document::Document& document) {
    page.open("details");
    page.element("summary", title);
    page.add(document);
    page.close();
}

void add_statement(Page& page, const task::Task& task, bool shows_editorial) {
    page.open("article");
    page.element("h2", Message(task.facts.title));
    try {
        page.add(task.statement(page.language(), true));
    } catch (const std::runtime_error&) {
        // The task has no statement, or one that is not text.
        page.element("p", Message(phrases::no_statement));
    }
    const document::Document hints =
        task.hints ? task.hints(page.language()) : document::Document();
    for (std::size_t number = 0; const document::Part& part : hints.parts) {
        const Message title(phrases::hint, ++number);
        add_folded(page, title, {{part}, title});
    }
    if (shows_editorial && task.editorial)
        add_folded(page, Message(phrases::editorial), task.editorial(page.language()));
    page.close();
}

void add_editor(Page& page, const task::Task& task) {
    page.element("h2", Message(phrases::your_program), {{"id", "program"}});
    page.open("div", {{"class", "bar"}});
    page.element("label", Message(phrases::language), {{"for", "language"}});
    page.open("select", {{"id", "language"}});
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        page.element("option", Message(toolchain.name),
                     {{"value", toolchain.extensions[0]},
                      {"data-extensions", text::list_names(toolchain.extensions)}});
    }
    page.close();
    page.element("button", Message(phrases::open_file), {{"id", "browse"}});
    page.empty("input", {{"id", "file"}, {"type", "file"}, {"hidden", "hidden"}});
    page.close();
    page.element("div", {}, {{"id", "editor"}});
    page.open("div", {{"class", "bar"}});
    page.element("button", Message(phrases::submit), {{"id", "submit"}, {"class", "main"}});
    if (!task.suite().samples.empty())
        page.element("button", Message(phrases::run_samples), {{"id", "samples"}});
    page.element("small", Message(phrases::keys));
    page.close();
}

void add_opened(Page& page, Jury& jury, const Submission& submission, bool is_searching) {
    add_mark(page, jury, submission);
    add_disclosed_report(page, jury, submission);
    if (is_searching) page.element("p", Message(phrases::searching), {{"class", "busy"}});
    page.open("div", {{"class", "bar"}});
    if (!is_searching && can_be_stressed(jury, submission) &&
        !jury.lesson.text(submission.id, jury.counterexample_kind()))
        page.element("button", Message(phrases::find_input), {{"id", "search"}});
    page.element("button", Message(phrases::load), {{"id", "load"}});
    page.close();
}

void add_history(Page& page, const Jury& jury, const std::vector<Submission>& submissions,
                 Id open) {
    if (submissions.empty()) return;
    page.element("h3", Message(phrases::submissions));
    for (const Submission& one : submissions) {
        const std::string id = std::to_string(one.id);
        page.element("button",
                     Message(one.received + " · " + mark_of(jury, one).text(page.language())),
                     {{"id", "open-" + id},
                      {"data-open", id},
                      {"aria-current", one.id == open ? "true" : ""}});
    }
}

}  // namespace

bool can_be_stressed(const Jury& jury, const Submission& submission) {
    const task::Task* const task = jury.task_named(submission.task);
    return task != nullptr && submission.is_done && !submission.is_trial &&
           submission.work->status == judge::Status::judged &&
           submission.work->points < task::rounded(task->facts.max_points());
}

std::string student_page(const Visit& visit, const Member& student, const task::Task& task,
                         bool shows_editorial) {
    return visit.page(Message(student.label), "student.js", [&](Page& page) {
        page.element("a", Message(phrases::to_editor), {{"href", "#program"}, {"class", "skip"}});
        page.open("nav", {{"id", "tabs"}});
        add_tabs(page, visit, task, visit.jury.lesson.submissions_of(student.number));
        page.close();
        page.open("main", {{"id", "desk"}, {"data-task", task.facts.name}});
        add_statement(page, task, shows_editorial);
        page.open("div");
        add_editor(page, task);
        page.element("p", {},
                     {{"id", "problem"},
                      {"role", "alert"},
                      {"data-offline", Message(phrases::offline).text(visit.language)}});
        page.element("div", {}, {{"id", "result"}, {"aria-live", "polite"}});
        page.element("div", {}, {{"id", "history"}});
        page.close();
        page.close();
        report::add_credits(page, {&task});
    });
}

Json student_view(const Visit& visit, const Member& student, const task::Task& task, Id open) {
    Jury& jury = visit.jury;
    const auto html = [&](const Filling& fill) { return fragment(fill)(visit.language); };
    std::vector<Submission> submissions = jury.lesson.submissions_of(student.number);
    Json view{{"tabs", html([&](Page& page) { add_tabs(page, visit, task, submissions); })},
              {"busy", !std::ranges::all_of(submissions, &Submission::is_done)}};
    std::erase_if(submissions, [&](const Submission& one) { return one.task != task.facts.name; });
    if (submissions.empty()) return view;

    const auto found = std::ranges::find(submissions, open, &Submission::id);
    const Submission& opened = found == submissions.end() ? submissions[0] : *found;
    const bool is_searching = jury.is_searching(opened);
    if (is_searching) view["busy"] = true;
    view["history"] = html([&](Page& page) { add_history(page, jury, submissions, opened.id); });
    view["result"] = html([&](Page& page) { add_opened(page, jury, opened, is_searching); });
    const Json judgement = disclosed_judgement(jury, opened, visit.language);
    view["opened"] = {{"id", opened.id},
                      {"filename", opened.filename},
                      {"source", jury.lesson.text(opened.id, Text::source).value_or("")},
                      {"notes", judgement.is_null() ? Json::array() : judgement["notes"]}};
    return view;
}

}  // namespace trojka::serve
