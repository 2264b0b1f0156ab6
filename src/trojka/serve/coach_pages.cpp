#include "trojka/serve/coach_pages.hpp"

#include <qrencode.h>

#include "trojka/document/convert.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/similar.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

using report::Html;
using report::View;
using report::Views;

std::string path_of(const StoredTask& task) {
    return "/tasks/" + document::percent_encoded(task.name());
}

std::string address_of(const Visit& visit, const Student& student,
                       const StoredTask* task = nullptr) {
    return visit.address("/students/" + student.id) + (task == nullptr ? "" : query_for(*task));
}

/// Gives the batch of the newest tasks that have opened, which the class is working on.
Id current_batch(const std::vector<StoredTask>& tasks) {
    Id batch = 0;
    for (const StoredTask& task : tasks) batch = task.has_opened() ? task.batch : batch;
    return batch;
}

/// Gives the task's row, and whether it has something that the coach should notice.
std::pair<View, bool> task_view(const Visit& visit, const Standing& standing,
                                const StoredTask& task) {
    std::size_t pending = 0;
    Views moved;
    for (const Student& student : standing.students) {
        const Mark& mark = standing.of(student, task);
        if (mark.is_pending) ++pending;
        if (!mark.has_moved()) continue;
        moved.push_back(
            {{"link", address_of(visit, student, &task)},
             {"text", Message(phrases::moved_mark, student.label, report::points_of(*mark.before),
                              report::points_of(mark.after))}});
    }
    const Message problem = visit.site.shelf.state_of(task.name()).problem;
    View row{
        {"link", visit.address(path_of(task))},
        {"name", task.name()},
        {"points", report::points_of(task.max_points())},
        {"opening", View{{"time", time_view(task.opens)}}},
        {"closing", View{{"time", time_view(task.closes)}}},
        {"attempts", task.attempts == 0 ? "" : std::to_string(task.attempts)},
        {"is_to_come", !task.has_opened()},
        {"has_closed", !task.closes.empty() && task.closes < now()},
        {"open_tests", task.tests != Opened::no},
        {"open_editorial", task.editorial != Opened::no},
        {"problem", problem},
        {"pending", pending == 0 ? Message() : Message(phrases::pending_count, pending)},
        {"moved_count", moved.empty() ? Message() : Message(phrases::moved_count, moved.size())},
        {"moved", moved}};
    return {std::move(row), pending > 0 || !moved.empty() || !problem.empty()};
}

/// Writes a task's stored options as they were typed.
std::string options_of(const judge::Settings& options) {
    std::vector<std::string> words;
    if (options.seconds) words.push_back("--time-limit " + text::decimal(*options.seconds));
    if (options.memory_mib)
        words.push_back("--memory-limit " + std::to_string(*options.memory_mib));
    if (options.file_io) words.emplace_back("--file-io");
    if (!options.dialect.empty()) words.push_back("--std " + options.dialect);
    return text::list_names(words);
}

/// Gives the names alone, at the places that the lesson's pairs refer to.
std::vector<classroom::HandedIn> names_in(const Standing& standing) {
    std::vector<classroom::HandedIn> names;
    names.reserve(standing.students.size());
    for (const Student& student : standing.students) names.push_back({student.label, "", ""});
    return names;
}

View opened_view(const Visit& visit, const Submission& submission, const StoredTask& task) {
    Lesson& lesson = visit.site.lesson;
    const std::optional<submission::Result> result = lesson.result(submission);
    document::Document failing_inputs;
    if (result && result->failure) failing_inputs = report::titled_failure(*result->failure);
    for (const submission::Tests tests : {submission::Tests::open, submission::Tests::hidden})
        failing_inputs.add(
            lesson.counterexample(submission.id, tests).value_or(document::Document()));
    Views record;
    for (const auto& [time, judgement] : lesson.judgements(submission.id)) {
        record.push_back({{"time", time_view(time)},
                          {"points", judgement.status == judge::Status::judged
                                         ? report::out_of(judgement.points, judgement.max_points)
                                         : report::mark_of(judgement.status, 0)}});
    }
    return {{"mark", mark_view(visit.site, submission, task)},
            {"report",
             result ? report::result_fragment(*result, failing_inputs, visit.language) : Html()},
            {"has_record", record.size() > 1},
            {"record", record},
            {"earlier_report", Html{lesson.report_of_version_1(submission.id, visit.language)}},
            {"source", report::source_lines(lesson.source(submission.id),
                                            result ? result->notes : diagnose::Notes())}};
}

/// Draws each dark module as a unit square, within the quiet zone that a reader needs.
View qr_view(const std::string& link) {
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(link.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) return {};
    std::string path;
    for (int at = 0; at < code->width * code->width; ++at) {
        if ((code->data[at] & 1U) == 0) continue;
        path.append("M").append(std::to_string(margin + at % code->width)).append(" ");
        path.append(std::to_string(margin + at / code->width)).append("h1v1h-1z");
    }
    return {{"size", std::to_string(code->width + 2 * margin)}, {"path", path}};
}

View progress_view(const Standing& standing, const StoredTask& task) {
    constexpr std::size_t most_causes = 3;
    std::size_t tried = 0;
    std::size_t solved = 0;
    std::map<submission::Cause, std::size_t> counts;
    for (const Student& student : standing.students) {
        const classroom::Work& work = standing.of(student, task).judged;
        if (work.status != judge::Status::missing) ++tried;
        if (work.points >= task.max_points()) ++solved;
        if (work.cause) ++counts[{work.cause->kind}];
    }
    std::multimap<std::size_t, Message, std::greater<>> by_count;
    for (const auto& [cause, count] : counts) by_count.emplace(count, report::words_for(cause));
    Views causes;
    for (const auto& [count, words] : by_count) {
        if (causes.size() < most_causes)
            causes.push_back({{"text", Message(report::phrases::named, words, count)}});
    }
    return {{"name", task.outline.facts.title},
            {"solved", Message(solved)},
            {"all", Message(standing.students.size())},
            {"progress", Message(phrases::progress, solved, tried, standing.students.size())},
            {"time", time_view(task.closes)},
            {"has_closed", task.closes < now()},
            {"causes", causes}};
}

}  // namespace

std::string overview(const Visit& visit, const std::optional<StoredTask>& only) {
    const Standing standing(visit.site.lesson);
    std::vector<StoredTask> tasks = only ? std::vector{*only} : standing.tasks;
    const Id batch = current_batch(tasks);
    // This week's columns are in view without scrolling.
    std::ranges::stable_sort(tasks, std::greater(), &StoredTask::batch);
    classroom::Gradebook marks = standing.gradebook(tasks);
    Views rows;
    Views quiet_rows;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        auto [row, has_news] = task_view(visit, standing, tasks[index]);
        (has_news || tasks[index].batch >= batch ? rows : quiet_rows).push_back(std::move(row));
        // The causes of earlier weeks are on their tasks' own pages.
        for (classroom::StudentMarks& student : marks.students) {
            if (!only && tasks[index].batch != batch) student.by_task[index].cause.reset();
        }
    }
    const auto links = [&](std::size_t student, std::optional<std::size_t> task) {
        return address_of(visit, standing.students[student], task ? &tasks[*task] : nullptr);
    };
    rows.insert(rows.end(), quiet_rows.begin(), quiet_rows.end());
    View view = report::overview_view(marks, links);
    view.push_back({"tasks", std::move(rows)});
    return visit.html("standing.html", std::move(view));
}

std::string similar_list(const Visit& visit) {
    const Standing standing(visit.site.lesson);
    const std::vector<classroom::HandedIn> names = names_in(standing);
    Views tasks;
    for (const StoredTask& task : standing.tasks) {
        Views pairs;
        for (const classroom::SimilarPair& pair : visit.site.copies.pairs_in(standing, task))
            pairs.push_back({{"text", report::similar_message(names, pair)}});
        if (pairs.empty()) continue;
        tasks.insert(tasks.begin(),
                     {{"summary", Message(report::phrases::named, task.name(), pairs.size())},
                      {"link", visit.address(path_of(task) + "/similar")},
                      {"pairs", pairs}});
    }
    return tasks.empty() ? "" : visit.html("similar_list.html", {{"tasks", tasks}});
}

std::string coach_page(const Visit& visit) {
    const Site& site = visit.site;
    Views removed;
    for (const Student& student : site.lesson.students()) {
        if (student.is_removed)
            removed.push_back({{"name", student.label}, {"link", address_of(visit, student)}});
    }
    return visit.html("coach.html", {{"title", Message(phrases::lesson)},
                                     {"script", "coach.js"},
                                     {"projector", site.lesson.projector_key()},
                                     {"overview", Html{overview(visit, {})}},
                                     {"has_removed", !removed.empty()},
                                     {"removed", removed}});
}

std::string task_page(const Visit& visit, const StoredTask& task) {
    Views remarks;
    if (const auto served = visit.site.shelf.state_of(task.name()).served) {
        for (const Message& remark : remarks_on(*served)) remarks.push_back({{"text", remark}});
    }
    return visit.html("task.html",
                      {{"title", task.outline.facts.title},
                       {"script", "coach.js"},
                       {"path", path_of(task)},
                       {"opens", rfc_3339(task.opens)},
                       {"closes", rfc_3339(task.closes)},
                       {"attempts", task.attempts == 0 ? "" : std::to_string(task.attempts)},
                       {"open_tests", task.tests != Opened::no},
                       {"open_editorial", task.editorial != Opened::no},
                       {"options", options_of(task.options)},
                       {"remarks", remarks},
                       {"overview", Html{overview(visit, task)}}});
}

std::string similar_page(const Visit& visit, const StoredTask& task) {
    constexpr std::size_t most_shown = 50;
    Lesson& lesson = visit.site.lesson;
    const Standing standing(lesson);
    std::vector<classroom::HandedIn> sources = names_in(standing);
    Views pairs;
    for (const classroom::SimilarPair& pair : visit.site.copies.pairs_in(standing, task)) {
        if (pairs.size() == most_shown) break;
        for (const std::size_t place : {pair.first, pair.second}) {
            const Id id = standing.of(standing.students[place], task).counted;
            sources[place].filename = lesson.submission(id).value().filename;
            sources[place].source = lesson.source(id);
        }
        pairs.push_back({{"text", report::similar_message(sources, pair)},
                         {"sources", report::similar_fragment(sources, pair, visit.language)}});
    }
    return visit.html("similar_page.html",
                      {{"title", Message(report::phrases::named, task.outline.facts.title,
                                         report::phrases::similar_title)},
                       {"pairs", pairs}});
}

std::string students_page(const Visit& visit, const Student& student) {
    const Standing standing(visit.site.lesson, student);
    Views marks;
    for (const StoredTask& task : standing.tasks) {
        const classroom::Work work = standing.of(student, task).work();
        marks.push_back({{"name", task.name()},
                         {"link", address_of(visit, student, &task)},
                         {"points", report::mark_of(work.status, work.points)},
                         {"remark", work.remark}});
    }
    return visit.html("member.html", {{"title", student.label},
                                      {"script", "coach.js"},
                                      {"student", student.id},
                                      {"name", student.name},
                                      {"is_removed", student.is_removed},
                                      {"url", visit.site.link_for(student.secret)},
                                      {"marks", marks}});
}

std::string work_page(const Visit& visit, const Student& student, const StoredTask& task, Id open) {
    Lesson& lesson = visit.site.lesson;
    const Mark mark = Standing(lesson, student).of(student, task);
    const std::vector<Submission> submissions = lesson.submissions_of(student.number);
    if (open == 0) open = mark.counted;
    const auto opened = std::ranges::find_if(submissions, [&](const Submission& one) {
        return open == 0 ? one.task == task.name() : one.id == open;
    });
    const bool has_work = opened != submissions.end();
    const Ruling ruling = mark.ruling.value_or(Ruling{0, task.max_points()});
    return visit.html(
        "students_work.html",
        {{"title", Message(report::phrases::named, student.label, task.name())},
         {"script", "coach.js"},
         {"query", query_for(task)},
         {"student", student.id},
         {"task", task.name()},
         {"judged",
          Message(phrases::judge_gives, report::mark_of(mark.judged.status, mark.judged.points))},
         {"ruled", mark.ruling ? text::decimal(ruling.points) : ""},
         {"comment", ruling.comment},
         {"most", text::decimal(task.max_points())},
         {"is_rescaled", ruling.max_points != task.max_points()},
         {"has_deadline", !task.closes.empty() || !mark.extension.empty()},
         {"extension", rfc_3339(mark.extension)},
         {"opened", has_work ? opened_view(visit, *opened, task) : View()},
         {"history", history_views(visit, submissions, task, has_work ? opened->id : 0)}});
}

std::string links_page(const Visit& visit) {
    // The page shades every other group of characters, so that a secret is easy to type.
    constexpr std::size_t group_size = 4;
    Views students;
    for (const Student& student : visit.site.lesson.students()) {
        if (student.is_removed) continue;
        Views groups;
        for (std::size_t at = 0; at < student.secret.size(); at += group_size)
            groups.push_back({{"text", student.secret.substr(at, group_size)}});
        students.push_back({{"name", student.label},
                            {"secret", student.secret},
                            {"groups", groups},
                            {"code", qr_view(visit.site.link_for(student.secret))}});
    }
    return visit.html("links.html", {{"title", Message(phrases::links)},
                                     {"start", visit.site.link_for("")},
                                     {"students", students}});
}

std::string projector_page(const Visit& visit) {
    const Standing standing(visit.site.lesson);
    Views tasks;
    const Id batch = current_batch(standing.tasks);
    for (const StoredTask& task : standing.tasks) {
        if (task.batch == batch && task.has_opened())
            tasks.push_back(progress_view(standing, task));
    }
    return visit.html("projector.html", {{"title", Message(phrases::lesson)},
                                         {"script", "coach.js"},
                                         {"reloads", true},
                                         {"tasks", tasks}});
}

}  // namespace trojka::serve
