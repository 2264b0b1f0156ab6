// Answers the coach's requests.
#include <set>

#include "trojka/classroom/roster.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/report/class_summary.hpp"
#include "trojka/report/html.hpp"
#include "trojka/serve/call.hpp"
#include "trojka/serve/coach_pages.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::serve {
namespace {

Answer done() { return json_answer(Json::object()); }

StoredTask task_named(const Call& call, const std::string& name) {
    std::optional<StoredTask> task = call.visit.site.lesson.task(name);
    if (!task) throw Refusal(name == call.item ? 404 : 400, Message(phrases::no_task));
    return std::move(*task);
}

Student student_with(const Call& call, const std::string& id) {
    const std::vector<Student> students = call.visit.site.lesson.students();
    const auto found = std::ranges::find(students, id, &Student::id);
    if (found == students.end())
        throw Refusal(id == call.item ? 404 : 400, Message(phrases::no_student));
    return *found;
}

/// A misspelt key would otherwise leave a deadline unset without a word.
void allow_only(const Call& call, const char* keys) {
    for (const auto& [key, value] : call.body.items()) {
        if (!text::is_among(key, keys))
            throw Refusal(400, Message(phrases::unknown_key, text::printable(key), keys));
    }
}

/// The student's id may come as a number, or as the text that the CSV has.
Place place_posted(const Call& call) {
    const bool is_number = call.has("student") && call.body["student"].is_number();
    const Student student =
        student_with(call, is_number ? call.body["student"].dump() : call.text("student"));
    return {student.number, task_named(call, call.text("task")).name()};
}

std::string name_posted(const Call& call) {
    std::string name = text::trimmed(call.text("name"));
    if (name.empty() || name.size() > classroom::longest_name)
        throw Refusal(400, Message(phrases::bad_name, classroom::longest_name));
    return name;
}

void set_terms(const Call& call, StoredTask& task) {
    constexpr int most_attempts = 10'000;
    allow_only(call, "opens closes attempts open_tests open_editorial options");
    if (call.has("opens")) task.opens = call.time("opens");
    if (call.has("closes")) task.closes = call.time("closes");
    if (!task.closes.empty() && task.closes < task.opens)
        throw Refusal(400, Message(phrases::closes_first));
    if (call.has("attempts")) {
        const double attempts = call.number("attempts", 1, most_attempts).value_or(0);
        if (attempts != std::floor(attempts))
            throw Refusal(400, Message(phrases::needs_whole, "attempts"));
        task.attempts = static_cast<int>(attempts);
    }
    for (const auto& [key, opened] :
         {std::pair{"open_tests", &task.tests}, {"open_editorial", &task.editorial}}) {
        if (call.has(key)) *opened = call.flag(key) ? Opened::by_coach : Opened::no;
    }
    if (call.has("options") && !call.flag("options")) task.options = {};
}

Answer answer_on_a_task(const Call& call) {
    const Site& site = call.visit.site;
    const StoredTask task = task_named(call, call.item);
    if (call.route == "GET /tasks/ID") return {task_page(call.visit, task)};
    if (call.route == "GET /tasks/ID/view")
        return json_answer({{"overview", overview(call.visit, task)}});
    if (call.route == "GET /tasks/ID/similar") return {similar_page(call.visit, task)};
    if (call.route == "POST /tasks/ID/rejudge") {
        // A task that cannot be opened would lose its marks, and get no new ones.
        if (const Message problem = site.shelf.state_of(task.name()).problem; !problem.empty())
            throw Refusal(409, Message(phrases::not_served, task.name(), problem));
        site.judge.judge_again(task.name());
        return done();
    }
    if (call.route != "POST /tasks/ID") refuse_path();
    site.lesson.change_task(task.name(), std::bind_front(set_terms, std::cref(call)));
    if (call.has("options")) site.shelf.doubt(task.name());
    return done();
}

Answer answer_on_a_student(const Call& call) {
    const Site& site = call.visit.site;
    const Student student = student_with(call, call.item);
    if (call.route == "GET /students/ID") {
        const std::string task = call.request.parameter("task");
        return {task.empty() ? students_page(call.visit, student)
                             : work_page(call.visit, student, task_named(call, task), 0)};
    }
    if (call.route == "POST /students/ID/link")
        return json_answer({{"url", site.link_for(site.lesson.replace_secret(student.number))}});
    if (call.route != "POST /students/ID") refuse_path();
    allow_only(call, "name removed");
    site.lesson.write([&] {
        if (call.has("name")) site.lesson.rename(student.number, name_posted(call));
        if (call.has("removed")) site.lesson.set_removed(student.number, call.flag("removed"));
    });
    return done();
}

Answer add_student(const Call& call) {
    const Site& site = call.visit.site;
    const std::string name = name_posted(call);
    if (site.lesson.students().size() >= most_students)
        throw Refusal(429, Message(phrases::many_students, most_students));
    return json_answer({{"name", name}, {"url", site.link_for(site.lesson.add_student(name))}},
                       201);
}

Answer overrule(const Call& call) {
    constexpr std::size_t longest_comment = 4000;
    allow_only(call, "student task points comment");
    const Place place = place_posted(call);
    const double most = task_named(call, place.second).max_points();
    const std::optional<double> points = call.number("points", 0, most);
    const std::string comment =
        points && call.has("comment") ? text::trimmed(call.text("comment")) : "";
    if (comment.size() > longest_comment)
        throw Refusal(400, Message(phrases::long_comment, longest_comment));
    call.visit.site.lesson.set_ruling(
        place,
        points ? std::optional(Ruling{task::rounded(*points), most, comment}) : std::nullopt);
    return done();
}

Answer extend(const Call& call) {
    allow_only(call, "student task closes");
    call.visit.site.lesson.set_extension(place_posted(call), call.time("closes"));
    return done();
}

Answer marks_csv(const Call& call) {
    constexpr double highest_scale = 1e6;
    const Standing standing(call.visit.site.lesson);
    classroom::Gradebook marks = standing.gradebook(standing.tasks);
    if (const std::string scale = call.request.parameter("out_of"); !scale.empty()) {
        marks.out_of = text::number_in(scale);
        if (!marks.out_of || *marks.out_of <= 0 || *marks.out_of > highest_scale)
            throw Refusal(400, Message(phrases::bad_scale));
    }
    return {report::marks_csv(marks, call.visit.language), "text/csv; charset=utf-8"};
}

/// The zip has a folder for each student, and in it a source named after each task.
Answer sources_zip(Lesson& lesson) {
    const Standing standing(lesson);
    files::ZipWriter zip;
    std::set<std::string> taken;
    for (const Student& student : standing.students) {
        std::string folder = report::file_stem_of(student.label);
        // Windows ignores letter case in names.
        while (!taken.insert(text::case_folded(folder)).second) folder += "-" + student.id;
        folder += "/";
        zip.add(folder, "");
        for (const StoredTask& task : standing.tasks) {
            const std::optional<Submission> counted =
                lesson.submission(standing.of(student, task).counted);
            if (!counted) continue;
            const std::string extension = std::filesystem::path(counted->filename).extension();
            zip.add(folder + report::file_stem_of(task.name()).append(extension),
                    lesson.source(counted->id));
        }
    }
    return {zip.finish(), "application/zip"};
}

}  // namespace

Answer answer_coach(const Call& call) {
    const Visit& visit = call.visit;
    const std::string& route = call.route;
    if (route == "GET ") return {coach_page(visit)};
    if (route == "GET /view") return json_answer({{"overview", overview(visit, {})}});
    if (route == "GET /similar") return json_answer({{"similar", similar_list(visit)}});
    if (route == "GET /links") return {links_page(visit)};
    if (route == "GET /marks.csv") return marks_csv(call);
    if (route == "GET /submissions.zip") return sources_zip(visit.site.lesson);
    if (route == "POST /students") return add_student(call);
    if (route == "POST /marks") return overrule(call);
    if (route == "POST /extensions") return extend(call);
    if (route.find(" /tasks/ID") != std::string::npos) return answer_on_a_task(call);
    if (route.find(" /students/ID") != std::string::npos) return answer_on_a_student(call);
    const std::optional<Submission> opened = visit.site.lesson.submission(id_in(call.item));
    if (!opened || route != "GET /submissions/ID") refuse_path();
    return {work_page(visit, student_with(call, std::to_string(opened->student)),
                      task_named(call, opened->task), opened->id)};
}

}  // namespace trojka::serve
