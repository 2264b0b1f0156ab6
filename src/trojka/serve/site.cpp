#include "trojka/serve/site.hpp"

#include "trojka/document/convert.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/serve/call.hpp"
#include "trojka/serve/coach_pages.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::serve {
namespace {

using report::View;

std::optional<Answer> answer_path(const Site& site, const Request& request,
                                  const std::string& path) {
    static const text::Regex pattern(
        R"((?<home>/[scp]/(?<secret>\w+))(?<page>/[a-z.]+)?(/(?<item>[^/]+)(?<action>/[a-z]+)?)?/?\z)");
    if (const auto asset = site.assets.find(path); asset != site.assets.end())
        return Answer{asset->second.contents, asset->second.type, 200, true};
    if (path == "/" || path.empty())
        return {{Visit{site, "", request.language}.html("front.html", {{"title", "trojka"}})}};
    if (!pattern.match(path)) return std::nullopt;
    const auto part = [&](const char* name) { return pattern.match(path, name).value_or(""); };
    const std::string secret = part("secret");
    const std::string item = part("item");
    const std::optional<Student> student =
        path[1] == 's' ? site.lesson.student_with(text::lower_case(secret)) : std::nullopt;
    const Visit visit{site, site.root + part("home"), request.language};
    const std::string route = (request.is_post ? "POST " : "GET ") + part("page") +
                              (item.empty() ? "" : "/ID") + part("action");
    if (student) return answer_student({request, visit, route, item}, *student);
    if (path[1] == 'c' && site.lesson.is_coach(secret))
        return answer_coach({request, visit, route, item});
    if (path[1] == 'p' && secret == site.lesson.projector_key() && route == "GET ")
        return {{projector_page(visit)}};
    return std::nullopt;
}

}  // namespace

Answer Site::answer(const Request& request) const {
    // A proxy may pass the root on, or take it off.
    std::optional<Answer> answer;
    if (!root.empty() && request.path.starts_with(root))
        answer = answer_path(*this, request, request.path.substr(root.size()));
    if (!answer) answer = answer_path(*this, request, request.path);
    if (!answer) refuse_path();
    return std::move(*answer);
}

std::string Visit::address(const std::string& path) const {
    return home + path + "?lang=" + document::language_code(language);
}

std::string Visit::html(const std::string& name, View view) const {
    static const report::Renderer renderer = report::renderer_with(templates::embedded_files());
    const Language other = language == Language::greek ? Language::english : Language::greek;
    view.push_back({"other_language", document::language_code(other)});
    view.push_back({"root", site.root});
    view.push_back({"home", home});
    return renderer(name, view, language).markup;
}

std::string query_for(const StoredTask& task) {
    return "&task=" + document::percent_encoded(task.name());
}

View time_view(const Time& time) { return time.empty() ? View() : View{{"utc", rfc_3339(time)}}; }

Message mark_of(const Site& site, const Submission& submission, const StoredTask& task) {
    if (!submission.work || submission.is_outdated)
        return Message(site.judge.has_started(submission.id) ? phrases::running : phrases::queued);
    const classroom::Work& work = *submission.work;
    if (work.status != judge::Status::judged) return report::mark_of(work.status, work.points);
    if (submission.is_trial) return Message(phrases::trial);
    const Message points = report::out_of(work.points, task.max_points());
    return submission.is_late ? Message(phrases::late_mark, points) : points;
}

View mark_view(const Site& site, const Submission& submission, const StoredTask& task) {
    const bool has_moved = submission.has_score() && submission.earlier_points &&
                           submission.earlier_points != submission.work->points;
    return {{"heading",
             Message(report::phrases::named, submission.filename, mark_of(site, submission, task))},
            {"is_diagnosing", submission.has_score() && !submission.is_done},
            {"is_outdated", submission.is_outdated},
            {"is_late", submission.is_late},
            {"moved", has_moved ? Message(phrases::was_judged_again,
                                          report::points_of(*submission.earlier_points))
                                : Message()}};
}

report::Views history_views(const Visit& visit, const std::vector<Submission>& submissions,
                            const StoredTask& task, Id open) {
    report::Views views;
    for (const Submission& one : submissions) {
        if (one.task != task.name()) continue;
        views.push_back({{"id", std::to_string(one.id)},
                         {"time", time_view(one.received)},
                         {"points", mark_of(visit.site, one, task)},
                         {"is_current", one.id == open}});
    }
    return views;
}

}  // namespace trojka::serve
