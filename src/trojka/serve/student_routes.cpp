// Answers a student's requests. None of them tells anything of a task that has not opened.
#include "trojka/classroom/roster.hpp"
#include "trojka/report/json.hpp"
#include "trojka/serve/call.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/sources.hpp"
#include "trojka/serve/student_pages.hpp"
#include "trojka/statement/pictures.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::serve {
namespace {

constexpr std::size_t largest_text_kib = 256;

StoredTask task_posted(const Call& call) {
    std::optional<StoredTask> task = call.visit.site.lesson.task(call.text("task"));
    if (!task) throw Refusal(400, Message(phrases::no_task));
    if (!task->has_opened()) throw Refusal(403, Message(phrases::not_open));
    return std::move(*task);
}

StoredTask task_to_show(const Call& call, const std::string& name) {
    std::optional<StoredTask> task = call.visit.site.lesson.task(name);
    if (!task || !task->has_opened()) refuse_path();
    return std::move(*task);
}

submission::Source source_posted(const Call& call, const StoredTask& task, judge::Whose grader) {
    const std::string given = call.text("filename");
    std::string filename = text::printable(given.substr(given.find_last_of("/\\") + 1));
    if (classroom::kind_of(filename) != classroom::FileKind::source ||
        filename.size() > classroom::longest_name)
        throw Refusal(400, Message(phrases::not_a_source,
                                   text::list_names(languages::toolchains(), [](const auto& one) {
                                       return one.extensions[0];
                                   })));
    filename = classroom::source_name(filename);
    if (const auto served = call.visit.site.shelf.state_of(task.name()).served) {
        for (const judge::Whose whose : {judge::Whose::jury, grader}) {
            const Message refusal = judge::language_refusal(served->task, filename, whose);
            if (!refusal.empty()) throw Refusal(400, refusal);
        }
    }
    const std::string source = bytes_of_source(filename, call.text("source"));
    if (source.size() > largest_text_kib << 10U)
        throw Refusal(413, Message(phrases::large_source, largest_text_kib));
    if (text::trimmed(source).empty()) throw Refusal(400, Message(phrases::empty_source));
    return {filename, source};
}

void require_room(Lesson& lesson, const Student& student, const StoredTask& task,
                  std::size_t bytes) {
    constexpr int most_waiting = 64;
    constexpr std::size_t budget_mib = 8;
    int attempts = 0;
    int waiting = 0;
    lesson.visit_submissions(student.number, [&](const Submission& one) {
        if (one.task == task.name() && one.costs_an_attempt()) ++attempts;
        if (!one.work) ++waiting;
    });
    if (task.attempts > 0 && attempts >= task.attempts)
        throw Refusal(403, Message(phrases::no_attempts));
    if (waiting >= most_waiting) throw Refusal(429, Message(phrases::many_waiting));
    if (lesson.bytes_stored({student.number, task.name()}) + bytes > budget_mib << 20U)
        throw Refusal(429, Message(phrases::over_budget, budget_mib));
}

Answer submit(const Call& call, const Student& student) {
    const Site& site = call.visit.site;
    const Time received = now();
    const StoredTask task = task_posted(call);
    const submission::Source source = source_posted(call, task, judge::Whose::jury);
    Submission submission{0, student.number, task.name(), source.path, false, received};
    // Within one transaction, two requests cannot both take the last attempt.
    site.lesson.write([&] {
        require_room(site.lesson, student, task, source.text.size());
        submission.id = site.lesson.add(submission, source.text);
    });
    site.judge.add(submission);
    return json_answer({{"id", submission.id}}, 202);
}

Answer start_run(const Call& call, const Student& student) {
    const Site& site = call.visit.site;
    const StoredTask task = task_posted(call);
    const std::optional<std::string> input =
        call.has("input") ? std::optional(call.text("input")) : std::nullopt;
    if (input && input->size() > largest_text_kib << 10U)
        throw Refusal(413, Message(phrases::large_input, largest_text_kib));
    const std::shared_ptr<const Served> served = site.shelf.state_of(task.name()).served;
    if (!input && served && served->task.samples.empty())
        throw Refusal(400, Message(phrases::no_samples));
    const judge::Whose grader = input ? judge::Whose::handed_out : judge::Whose::jury;
    const std::optional<Id> id =
        site.runs.start({student.number, task.name()}, source_posted(call, task, grader), input);
    if (!id) throw Refusal(429, Message(phrases::many_waiting));
    return json_answer({{"id", *id}}, 202);
}

Json state_of(const Visit& visit, const Submission& submission, const StoredTask& task) {
    const Site& site = visit.site;
    Json object{{"id", submission.id}, {"state", "queued"}, {"counts", submission.counts()}};
    // The notes of a task that cannot be opened are not waited for.
    if (submission.is_done ||
        (submission.has_score() && !site.shelf.state_of(task.name()).problem.empty())) {
        object["state"] = "done";
        object["result"] = report::result_json(
            students_result(site.lesson, submission, task).value(), visit.language);
    } else if (submission.has_score() || site.judge.has_started(submission.id)) {
        object["state"] = "running";
    }
    return object;
}

/// Gives a picture or an attachment of one of a task's texts. No other file of the task is served.
Answer file_answer(const Call& call, const StoredTask& task) {
    const std::shared_ptr<const Served> served = call.visit.site.shelf.state_of(task.name()).served;
    const auto texts = texts_shown(served.get(), task, call.visit.language);
    const auto number = static_cast<std::size_t>(id_in(call.item));
    if (number >= texts.size()) refuse_path();
    const statement::Statement& text = texts[number];
    const std::string name = call.request.parameter("name");
    const bool is_picture = text.pictures.contains(name);
    if (!is_picture && !text.attachments.contains(name)) refuse_path();
    Answer answer{is_picture ? text.pictures.at(name) : text.attachments.at(name).read(),
                  statement::type_of(name)};
    // A browser's viewer does not start in a sandbox. Any other file may run and load nothing.
    answer.policy = answer.type == "application/pdf"
                        ? "frame-ancestors 'self'"
                        : "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
    return answer;
}

/// A student starts at the first of the newest tasks. Gives an empty name if none has opened.
std::string first_task(Lesson& lesson) {
    std::vector<StoredTask> tasks = lesson.tasks();
    std::erase_if(tasks, std::not_fn(&StoredTask::has_opened));
    return tasks.empty() ? "" : std::ranges::max(tasks, {}, &StoredTask::batch).name();
}

Answer answer_on_a_task(const Call& call, const Student& student) {
    const Visit& visit = call.visit;
    std::string name = call.request.parameter("task");
    if (name.empty()) name = first_task(visit.site.lesson);
    if (name.empty() && call.route == "GET ")
        return {visit.html("waiting.html", {{"title", student.label}, {"reloads", true}})};
    const StoredTask task = task_to_show(call, name);
    if (call.route == "GET ") return {student_page(visit, student, task)};
    if (call.route == "GET /files/ID") return file_answer(call, task);
    return json_answer(student_view(visit, student, task, id_in(call.request.parameter("open"))));
}

}  // namespace

Answer answer_student(const Call& call, const Student& student) {
    const Site& site = call.visit.site;
    const std::string& route = call.route;
    if (route == "POST /submissions") return submit(call, student);
    if (route == "POST /runs") return start_run(call, student);
    if (route == "GET " || route == "GET /view" || route == "GET /files/ID")
        return answer_on_a_task(call, student);
    const Id id = id_in(call.item);
    if (route == "GET /runs/ID") {
        const std::optional<Run> run = site.runs.find(student.number, id);
        if (!run) refuse_path();
        task_to_show(call, run->task);
        return json_answer(run_json(call.visit, id, *run));
    }
    const std::optional<Submission> submission = site.lesson.submission(id);
    if (!submission || submission->student != student.number) refuse_path();
    const StoredTask task = task_to_show(call, submission->task);
    if (route == "GET /submissions/ID") return json_answer(state_of(call.visit, *submission, task));
    if (route != "POST /submissions/ID/counterexample") refuse_path();
    if (!can_be_stressed(site, *submission, task))
        throw Refusal(400, Message(phrases::nothing_fails));
    if (!site.lesson.counterexample(id, task.shown_tests()) &&
        !site.judge.find_counterexample(*submission, task.shown_tests()))
        throw Refusal(429, Message(phrases::many_waiting));
    return json_answer({{"id", id}}, 202);
}

}  // namespace trojka::serve
