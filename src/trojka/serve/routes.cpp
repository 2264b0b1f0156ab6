#include "trojka/serve/routes.hpp"

#include "trojka/classroom/roster.hpp"
#include "trojka/report/class_summary.hpp"
#include "trojka/report/json.hpp"
#include "trojka/serve/pages.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/standing.hpp"
#include "trojka/statement/pictures.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::serve {
namespace {

using classroom::longest_name;
using text::trimmed;

constexpr std::size_t largest_source_kib = 256;
constexpr int most_waiting = 64;

Answer json_answer(const Json& object, unsigned status = 200) {
    return {object.dump(), "application/json", status};
}

[[noreturn]] void refuse_path() { throw Refusal(404, Message(phrases::no_page)); }

/// A request below someone's secret.
struct Call {
    const Request& request;
    Visit visit;
    /// The method, and the path after the secret with ID in place of a number.
    std::string route;
    Id id;

    /// Gives a text from the body. A body that nests is refused before it can take much memory.
    [[nodiscard]] std::string field(const char* key) const {
        const auto refuse = [&] { throw Refusal(400, Message(phrases::needs_text, key)); };
        std::size_t events = 0;
        const Json object = Json::parse(
            request.body,
            [&](int /*depth*/, Json::parse_event_t /*event*/, Json& /*value*/) {
                if (++events > 100) refuse();
                return true;
            },
            false);
        if (!object.is_object() || !object.contains(key) || !object[key].is_string()) refuse();
        return object[key];
    }
};

Answer submit(const Call& call, const Student& student, bool is_trial) {
    LessonJudge& judge = call.visit.judge;
    const std::string given = call.field("filename");
    Submission submission{0, student.number, call.field("task"),
                          text::printable(given.substr(given.find_last_of("/\\") + 1)), is_trial};
    const std::string source = call.field("source");
    const task::Task* const task = judge.task_named(submission.task);
    if (task == nullptr) throw Refusal(400, Message(phrases::no_task));
    if (is_trial && task->samples.empty()) throw Refusal(400, Message(phrases::no_samples));
    if (classroom::kind_of(submission.filename) != classroom::FileKind::source ||
        submission.filename.size() > longest_name)
        throw Refusal(400, Message(phrases::not_a_source,
                                   text::list_names(languages::toolchains(), [](const auto& one) {
                                       return one.extensions[0];
                                   })));
    if (source.size() > largest_source_kib << 10U)
        throw Refusal(413, Message(phrases::large_source, largest_source_kib));
    if (trimmed(source).empty()) throw Refusal(400, Message(phrases::empty_source));

    submission.filename = classroom::source_name(submission.filename);
    const std::optional<Id> id = judge.lesson.add(submission, source, most_waiting);
    if (!id) throw Refusal(429, Message(phrases::many_waiting));
    submission.id = *id;
    judge.add(submission);
    return json_answer({{"id", *id}}, 202);
}

Json state_of(const Visit& visit, const Submission& submission) {
    if (!submission.is_done) {
        const bool has_started =
            (submission.work && !submission.is_outdated) || visit.judge.has_started(submission.id);
        return {{"id", submission.id}, {"state", has_started ? "running" : "queued"}};
    }
    return {{"id", submission.id},
            {"state", "done"},
            {"result",
             report::result_json(visit.judge.students_result(submission).value(), visit.language)}};
}

/// Gives a picture or an attachment of one of a task's texts. No other file of the task is served.
Answer file_answer(const TaskTexts& texts, Id number, const std::string& name) {
    if (static_cast<std::size_t>(number) >= texts.size()) refuse_path();
    const statement::Statement& text = texts[static_cast<std::size_t>(number)];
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

Answer answer_student(const Call& call, const Student& student, const Texts& all_texts) {
    const auto& [request, visit, route, id] = call;
    LessonJudge& judge = visit.judge;
    if (route == "POST /submissions" || route == "POST /trials")
        return submit(call, student, route == "POST /trials");
    if (route == "GET " || route == "GET /view" || route == "GET /files/ID") {
        const task::Task* const task =
            judge.task_named(request.parameter("task", judge.tasks[0]->facts.name));
        if (task == nullptr) refuse_path();
        const TaskTexts& texts = all_texts.at({task->facts.name, visit.language});
        if (route == "GET ") return {student_page(visit, student, *task, texts)};
        if (route == "GET /files/ID") return file_answer(texts, id, request.parameter("name"));
        return json_answer(student_view(
            visit, student, *task, std::strtoll(request.parameter("open").c_str(), nullptr, 10)));
    }
    const std::optional<Submission> submission = judge.lesson.submission(id);
    if (!submission || submission->student != student.number) refuse_path();
    if (route == "GET /submissions/ID") return json_answer(state_of(visit, *submission));
    if (route != "POST /submissions/ID/counterexample") refuse_path();
    if (!can_be_stressed(judge, *submission)) throw Refusal(400, Message(phrases::nothing_fails));
    if (!judge.lesson.counterexample(id, judge.tests) && !judge.find_counterexample(*submission))
        throw Refusal(429, Message(phrases::many_waiting));
    return json_answer({{"id", id}}, 202);
}

Answer add_student(const Call& call, const std::string& origin) {
    Lesson& lesson = call.visit.judge.lesson;
    const std::string name = trimmed(call.field("name"));
    if (name.empty() || name.size() > longest_name)
        throw Refusal(400, Message(phrases::bad_name, longest_name));
    if (lesson.students().size() >= most_students)
        throw Refusal(429, Message(phrases::many_students, most_students));
    return json_answer(
        {{"name", name}, {"url", origin + "/s/" + lesson.add_students({name}).at(0)}}, 201);
}

Answer answer_coach(const Call& call, const std::string& origin) {
    const auto& [request, visit, route, id] = call;
    Lesson& lesson = visit.judge.lesson;
    if (route == "GET ") return {coach_page(visit)};
    if (route == "GET /view") return json_answer({{"overview", overview(visit)}});
    if (route == "GET /links") return {links_page(visit, origin)};
    if (route == "GET /marks.csv")
        return {report::marks_csv(Standing(lesson, visit.judge.tasks).marks, visit.language),
                "text/csv; charset=utf-8"};
    if (route == "POST /students") return add_student(call, origin);
    const std::optional<Submission> opened =
        route == "GET /submissions/ID" ? lesson.submission(id) : std::nullopt;
    if (!opened && route != "GET /students/ID") refuse_path();
    const std::vector<Student> students = lesson.students();
    const auto student =
        std::ranges::find(students, opened ? opened->student : id, &Student::number);
    if (student == students.end()) refuse_path();
    return {submissions_page(visit, *student, opened)};
}

Answer answer_path(const Site& site, const Request& request) {
    static const text::Regex pattern(
        R"((?<home>/[sc]/(?<secret>\w+))(?<page>/[a-z.]+)?(/(?<id>\d{1,18})(?<action>/[a-z]+)?)?/?\z)");
    const std::string& path = request.path;
    const Language language = request.language;
    if (path == "/") return {front_page(language)};
    if (!pattern.match(path)) refuse_path();
    const auto part = [&](const char* name) { return pattern.match(path, name).value_or(""); };
    const std::string id = part("id");
    const Call call{request,
                    {site.judge, part("home"), language},
                    (request.is_post ? "POST " : "GET ") + part("page") +
                        (id.empty() ? "" : "/ID") + part("action"),
                    id.empty() ? 0 : std::stoll(id)};
    if (path.starts_with("/c/")) {
        if (!site.judge.lesson.is_coach(part("secret"))) refuse_path();
        return answer_coach(call, site.origin);
    }
    const std::optional<Student> student =
        site.judge.lesson.student_with(text::lower_case(part("secret")));
    if (!student) refuse_path();
    return answer_student(call, *student, site.texts);
}

}  // namespace

Answer Site::answer(const Request& request) const {
    const auto asset = assets.find(request.path);
    if (asset == assets.end()) return answer_path(*this, request);
    return {asset->second.contents, asset->second.type, 200, true};
}

}  // namespace trojka::serve
