#include "trojka/serve/student_pages.hpp"

#include <algorithm>

#include "trojka/document/convert.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/sources.hpp"
#include "trojka/statement/writers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {
namespace {

using report::Html;
using report::View;
using report::Views;

/// The newest few tasks have tabs, and so has the one that is shown. The others are in a list.
std::string tabs_of(const Visit& visit, const Standing& standing, const StoredTask& shown) {
    constexpr std::size_t most_tabs = 4;
    std::vector<StoredTask> tasks = standing.tasks;
    std::ranges::stable_sort(tasks, std::greater(), &StoredTask::batch);
    Views tabs;
    Views others;
    for (const StoredTask& task : tasks) {
        if (!task.has_opened()) continue;
        const Mark& mark = standing.of(standing.students[0], task);
        const classroom::Work work = mark.work();
        Message text(task.outline.facts.title);
        if (work.status == judge::Status::judged)
            text = Message(report::phrases::named, text,
                           report::out_of(work.points, mark.ruling ? mark.ruling->max_points
                                                                   : task.max_points()));
        const bool is_current = task.name() == shown.name();
        (is_current || tabs.size() < most_tabs ? tabs : others)
            .push_back({{"text", text},
                        {"link", visit.address() + query_for(task)},
                        {"is_current", is_current}});
    }
    return visit.html("tabs.html", {{"tabs", tabs},
                                    {"has_others", !others.empty()},
                                    {"others", others},
                                    {"query", query_for(shown)}});
}

/// Says when the task closes, how many attempts are left, what is hidden, and what the coach ruled.
std::string terms_of(const Visit& visit, const StoredTask& task, const Mark& mark) {
    View view{{"time", time_view(mark.closes)},
              {"has_closed", mark.closes < now()},
              {"hides_tests", task.tests == Opened::no},
              {"is_away", !visit.site.shelf.state_of(task.name()).problem.empty()}};
    if (task.attempts > 0)
        view.push_back(
            {"attempts", Message(phrases::attempts_left,
                                 static_cast<unsigned>(std::max(0, task.attempts - mark.attempts)),
                                 static_cast<unsigned>(task.attempts))});
    if (mark.ruling) {
        view.push_back(
            {"ruling", Message(phrases::teachers_mark,
                               report::out_of(mark.ruling->points, mark.ruling->max_points),
                               report::mark_of(mark.judged.status, mark.judged.points))});
        view.push_back({"comment", mark.ruling->comment});
    }
    return visit.html("terms.html", view);
}

Html text_of(const Visit& visit, const StoredTask& task, const statement::Statement& text,
             std::size_t number) {
    if (text.blocks.empty()) return {};
    return {statement::html_of(text, statement::Medium::lesson, [&](const std::string& name) {
        return visit.address("/files/" + std::to_string(number)) + query_for(task) +
               "&name=" + document::percent_encoded(name);
    })};
}

/// The language of the student's last submission is chosen at first.
Views toolchain_views(const Served* served, const std::vector<Submission>& submissions) {
    const languages::Toolchain* const last =
        submissions.empty() ? nullptr : languages::toolchain_for(submissions[0].filename);
    Views views;
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        if (served != nullptr && served->task.grader &&
            !served->task.grader->by_language.contains(toolchain.name))
            continue;
        views.push_back({{"name", toolchain.name},
                         {"extension", toolchain.extensions[0]},
                         {"mode", toolchain.editor_mode},
                         {"extensions", text::list_names(toolchain.extensions)},
                         {"is_chosen", last != nullptr && last->name == toolchain.name}});
    }
    return views;
}

Json notes_json(const std::optional<submission::Result>& result, Language language) {
    return result ? report::result_json(*result, language)["notes"] : Json::array();
}

}  // namespace

std::span<const statement::Statement> texts_shown(const Served* served, const StoredTask& task,
                                                  Language language) {
    if (served == nullptr) return {};
    const Texts& texts = served->texts.at(language);
    return std::span(texts.all).first(task.editorial == Opened::no ? texts.before_the_editorial
                                                                   : texts.all.size());
}

std::string student_page(const Visit& visit, const Student& student, const StoredTask& task) {
    const Site& site = visit.site;
    const std::shared_ptr<const Served> served = site.shelf.state_of(task.name()).served;
    const auto texts = texts_shown(served.get(), task, visit.language);
    // The hints and the editorial stay folded until the student opens them.
    Views folded;
    for (std::size_t number = 1; number < texts.size(); ++number)
        folded.push_back({{"summary", texts[number].title},
                          {"text", text_of(visit, task, texts[number], number)}});
    const Standing standing(site.lesson, student);
    const bool can_run =
        !served || !served->task.grader || !served->task.grader->handed_out.empty();
    const View view{
        {"title", student.label},
        {"script", "student.js"},
        {"has_editor", true},
        {"tabs", Html{tabs_of(visit, standing, task)}},
        {"terms", Html{terms_of(visit, task, standing.of(student, task))}},
        {"task", task.name()},
        {"task_title", texts.empty() ? task.outline.facts.title : texts[0].title},
        {"statement", texts.empty() ? Html() : text_of(visit, task, texts[0], 0)},
        {"folded", folded},
        {"toolchains", toolchain_views(served.get(), site.lesson.submissions_of(student.number))},
        {"can_run", can_run},
        {"input_hint",
         Message(served && served->task.is_interactive() ? phrases::own_test : phrases::own_input)},
        {"has_samples", served && !served->task.samples.empty()},
        {"credits", served ? report::credit_views({&served->task}) : Views()}};
    return visit.html("student.html", view);
}

Json student_view(const Visit& visit, const Student& student, const StoredTask& task, Id open) {
    const Site& site = visit.site;
    std::vector<Submission> submissions = site.lesson.submissions_of(student.number);
    std::erase_if(submissions, [&](const Submission& one) { return one.task != task.name(); });
    const Standing standing(site.lesson, student);
    const auto is_soon_done = [](const Submission& one) {
        return !one.is_done && !one.earlier_points;
    };
    Json view{{"tabs", tabs_of(visit, standing, task)},
              {"terms", terms_of(visit, task, standing.of(student, task))},
              {"busy", std::ranges::any_of(submissions, is_soon_done)}};
    if (submissions.empty()) return view;

    const auto found = std::ranges::find(submissions, open, &Submission::id);
    const Submission& opened = found == submissions.end() ? submissions[0] : *found;
    const bool is_searching = site.judge.is_searching(opened);
    const std::optional<submission::Result> result = students_result(site.lesson, opened, task);
    const auto counterexample = site.lesson.counterexample(opened.id, task.shown_tests());
    const Html shown =
        result ? report::result_fragment(*result, counterexample.value_or(document::Document()),
                                         visit.language)
               : Html();
    if (is_searching) view["busy"] = true;
    view["history"] = visit.html("history.html",
                                 {{"history", history_views(visit, submissions, task, opened.id)}});
    view["result"] = visit.html(
        "opened.html",
        {{"mark", mark_view(site, opened, task)},
         {"report", shown},
         {"is_searching", is_searching},
         {"can_search", !is_searching && can_be_stressed(site, opened, task) && !counterexample}});
    view["opened"] = {{"id", opened.id},
                      {"filename", opened.filename},
                      {"source", text_of_source(site.lesson.source(opened.id))},
                      {"notes", notes_json(result, visit.language)}};
    return view;
}

std::optional<submission::Result> students_result(Lesson& lesson, const Submission& submission,
                                                  const StoredTask& task) {
    // What was a sample in an outdated result may be a hidden test now.
    if (submission.is_outdated) return std::nullopt;
    std::optional<submission::Result> result = lesson.result(submission);
    if (!result) return result;
    return as_told_to_a_student(std::move(*result), task.shown_tests());
}

bool can_be_stressed(const Site& site, const Submission& submission, const StoredTask& task) {
    return site.shelf.state_of(task.name()).problem.empty() && submission.is_done &&
           !submission.is_trial && submission.work->status == judge::Status::judged &&
           submission.work->points < task.max_points();
}

Json run_json(const Visit& visit, Id id, const Run& run) {
    Json object{{"id", id}, {"state", run.state}};
    if (object["state"] != "done") return object;
    const judge::Judgement& judgement = run.result.judgement;
    const bool has_own = run.own && judgement.status == judge::Status::judged;
    const judge::TestRun own = has_own ? *run.own : judge::TestRun();
    const std::string output = text::valid_utf8(own.output);
    const Message& cause = run.refusal.empty() ? judgement.cause : run.refusal;
    const std::string errors = has_own ? text::valid_utf8(own.errors) : cause.text(visit.language);
    View view{{"report", report::result_fragment(run.result, {}, visit.language)}};
    if (!run.refusal.empty()) view = {{"failure", run.refusal}};
    if (has_own) {
        const judge::TestOutcome outcome = own.result.outcome;
        view = {{"failure", outcome == judge::TestOutcome::accepted
                                ? Message()
                                : Message(report::phrases::named, report::name_of(outcome),
                                          report::reason_of(own.result))},
                {"is_own", true},
                {"has_dialogue", !own.dialogue.parts.empty()},
                {"dialogue", own.dialogue},
                {"output", output},
                {"errors", errors},
                {"notes", report::notes_document(run.result.notes, run.result.source.text)}};
    }
    object.update({{"output", output},
                   {"errors", errors},
                   {"notes", notes_json(run.result, visit.language)},
                   {"html", visit.html("run.html", view)}});
    return object;
}

}  // namespace trojka::serve
