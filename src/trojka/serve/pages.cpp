#include "trojka/serve/pages.hpp"

#include <algorithm>

#include "trojka/document/convert.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/standing.hpp"
#include "trojka/statement/writers.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

using report::Html;
using report::View;
using report::Views;

std::string html_of(const std::string& name, View view, Language language) {
    static const report::Renderer renderer = report::renderer_with(templates::embedded_files());
    const Language other = language == Language::greek ? Language::english : Language::greek;
    view.push_back({"other_language", document::language_code(other)});
    return renderer(name, view, language).markup;
}

std::string address_of(const Visit& visit, Id submission) {
    return visit.address("/submissions/" + std::to_string(submission));
}

std::string query_for(const task::Task& task) {
    return "&task=" + document::percent_encoded(task.facts.name);
}

/// Gives the submission's points, or its state if it has none.
Message mark_of(const LessonJudge& judge, const Submission& submission) {
    if (!submission.work)
        return Message(judge.has_started(submission.id) ? phrases::running : phrases::queued);
    const classroom::Work& work = *submission.work;
    const task::Task* const task = judge.task_named(submission.task);
    if (work.status == judge::Status::judged && submission.is_trial) return Message(phrases::trial);
    if (work.status != judge::Status::judged || task == nullptr)
        return report::mark_of(work.status, work.points);
    return report::out_of(work.points, task->max_points());
}

View mark_view(const LessonJudge& judge, const Submission& submission) {
    return {{"heading",
             Message(report::phrases::named, submission.filename, mark_of(judge, submission))},
            {"is_diagnosing", submission.work && !submission.is_done && !submission.is_outdated},
            {"is_outdated", submission.is_outdated}};
}

Views history_views(const Visit& visit, const std::vector<Submission>& submissions, Id open) {
    Views views;
    for (const Submission& one : submissions) {
        views.push_back({{"id", std::to_string(one.id)},
                         {"link", address_of(visit, one.id)},
                         {"received", one.received},
                         {"task", one.task},
                         {"points", mark_of(visit.judge, one)},
                         {"is_current", one.id == open}});
    }
    return views;
}

std::string tabs_of(const Visit& visit, const task::Task& shown,
                    const std::vector<Submission>& submissions) {
    Views tabs;
    for (const task::Task* task : visit.judge.tasks) {
        std::optional<double> best;
        for (const Submission& one : submissions) {
            if (one.task == task->facts.name && one.work && !one.is_trial)
                best = std::max(best, {one.work->points});
        }
        const Message text = best ? Message(report::phrases::named, task->facts.title,
                                            report::out_of(*best, task->max_points()))
                                  : Message(task->facts.title);
        tabs.push_back({{"text", text},
                        {"link", visit.address() + query_for(*task)},
                        {"is_current", task == &shown}});
    }
    return html_of("tabs.html", {{"tabs", tabs}, {"query", query_for(shown)}}, visit.language);
}

Html text_of(const Visit& visit, const task::Task& task, const TaskTexts& texts,
             std::size_t number) {
    if (texts[number].blocks.empty()) return {};
    return {
        statement::html_of(texts[number], statement::Medium::lesson, [&](const std::string& name) {
            return visit.address("/files/" + std::to_string(number)) + query_for(task) +
                   "&name=" + document::percent_encoded(name);
        })};
}

/// Gives the coach's view of a submission, in which nothing is hidden.
View opened_view(const Visit& visit, const Submission& submission) {
    Lesson& lesson = visit.judge.lesson;
    const std::optional<submission::Result> result = lesson.result(submission);
    document::Document failing_inputs;
    if (result && result->failure) failing_inputs = report::titled_failure(*result->failure);
    for (const submission::Tests tests : {submission::Tests::open, submission::Tests::hidden})
        failing_inputs.add(
            lesson.counterexample(submission.id, tests).value_or(document::Document()));
    return {{"mark", mark_view(visit.judge, submission)},
            {"report",
             result ? report::result_fragment(*result, failing_inputs, visit.language) : Html()},
            {"earlier_report", Html{lesson.report_of_version_1(submission.id, visit.language)}},
            {"source", report::source_lines(lesson.source(submission.id),
                                            result ? result->notes : diagnose::Notes())}};
}

}  // namespace

std::string Visit::address(const std::string& path) const {
    return home + path + "?lang=" + document::language_code(language);
}

std::string front_page(Language language) {
    return html_of("front.html", {{"title", "trojka"}}, language);
}

std::string student_page(const Visit& visit, const Student& student, const task::Task& task,
                         const TaskTexts& texts) {
    // The hints and the editorial stay folded until the student opens them.
    Views folded;
    for (std::size_t number = 1; number < texts.size(); ++number)
        folded.push_back(
            {{"summary", texts[number].title}, {"text", text_of(visit, task, texts, number)}});
    Views toolchains;
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        toolchains.push_back({{"name", toolchain.name},
                              {"extension", toolchain.extensions[0]},
                              {"mode", toolchain.editor_mode},
                              {"extensions", text::list_names(toolchain.extensions)}});
    }
    const View view{
        {"title", student.label},
        {"script", "student.js"},
        {"has_editor", true},
        {"tabs", Html{tabs_of(visit, task, visit.judge.lesson.submissions_of(student.number))}},
        {"task", task.facts.name},
        {"task_title", texts[0].title},
        {"statement", text_of(visit, task, texts, 0)},
        {"folded", folded},
        {"toolchains", toolchains},
        {"has_samples", !task.samples.empty()},
        {"credits", report::credit_views({&task})}};
    return html_of("student.html", view, visit.language);
}

Json student_view(const Visit& visit, const Student& student, const task::Task& task, Id open) {
    LessonJudge& judge = visit.judge;
    std::vector<Submission> submissions = judge.lesson.submissions_of(student.number);
    Json view{{"tabs", tabs_of(visit, task, submissions)},
              {"busy", !std::ranges::all_of(submissions, &Submission::is_done)}};
    std::erase_if(submissions, [&](const Submission& one) { return one.task != task.facts.name; });
    if (submissions.empty()) return view;

    const auto found = std::ranges::find(submissions, open, &Submission::id);
    const Submission& opened = found == submissions.end() ? submissions[0] : *found;
    const bool is_searching = judge.is_searching(opened);
    const std::optional<submission::Result> result = judge.students_result(opened);
    const auto counterexample = judge.lesson.counterexample(opened.id, judge.tests);
    const bool can_search = !is_searching && can_be_stressed(judge, opened) && !counterexample;
    const Html shown =
        result ? report::result_fragment(*result, counterexample.value_or(document::Document()),
                                         visit.language)
               : Html();
    if (is_searching) view["busy"] = true;
    view["history"] =
        html_of("history.html", {{"history", history_views(visit, submissions, opened.id)}},
                visit.language);
    view["result"] = html_of("opened.html",
                             {{"mark", mark_view(judge, opened)},
                              {"report", shown},
                              {"is_searching", is_searching},
                              {"can_search", can_search}},
                             visit.language);
    view["opened"] = {
        {"id", opened.id},
        {"filename", opened.filename},
        {"source", judge.lesson.source(opened.id)},
        {"notes", result ? report::result_json(*result, visit.language)["notes"] : Json::array()}};
    return view;
}

bool can_be_stressed(const LessonJudge& judge, const Submission& submission) {
    const task::Task* const task = judge.task_named(submission.task);
    return task != nullptr && submission.is_done && !submission.is_trial &&
           submission.work->status == judge::Status::judged &&
           submission.work->points < task::rounded(task->max_points());
}

std::string overview(const Visit& visit) {
    const Standing standing(visit.judge.lesson, visit.judge.tasks);
    const auto links = [&](std::size_t student, std::optional<std::size_t> task) {
        if (!task)
            return visit.address("/students/" + std::to_string(standing.students[student].number));
        const Id counted = standing.counted[student][*task];
        return counted == 0 ? "" : address_of(visit, counted);
    };
    return html_of("overview.html", report::overview_view(standing.marks, links), visit.language);
}

std::string coach_page(const Visit& visit) {
    const View view{{"title", Message(phrases::lesson)},
                    {"script", "coach.js"},
                    {"links", visit.address("/links")},
                    {"marks", visit.address("/marks.csv")},
                    {"overview", Html{overview(visit)}}};
    return html_of("coach.html", view, visit.language);
}

std::string links_page(const Visit& visit, const std::string& origin) {
    // The page shades every other group of characters, so that a secret is easy to type.
    constexpr std::size_t group_size = 4;
    Views students;
    for (const Student& student : visit.judge.lesson.students()) {
        Views groups;
        for (std::size_t at = 0; at < student.secret.size(); at += group_size)
            groups.push_back({{"text", student.secret.substr(at, group_size)}});
        students.push_back(
            {{"name", student.label}, {"secret", student.secret}, {"groups", groups}});
    }
    const View view{{"title", Message(phrases::links)},
                    {"home", visit.address()},
                    {"start", origin + "/s/"},
                    {"students", students}};
    return html_of("links.html", view, visit.language);
}

std::string submissions_page(const Visit& visit, const Student& student,
                             const std::optional<Submission>& opened) {
    const std::vector<Submission> submissions = visit.judge.lesson.submissions_of(student.number);
    const View view{{"title", student.label},
                    {"home", visit.address()},
                    {"opened", opened ? opened_view(visit, *opened) : View()},
                    {"history", history_views(visit, submissions, opened ? opened->id : 0)}};
    return html_of("submissions.html", view, visit.language);
}

}  // namespace trojka::serve
