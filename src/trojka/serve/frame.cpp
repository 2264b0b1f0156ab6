#include "trojka/serve/frame.hpp"

#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/serve/phrases.hpp"

namespace trojka::serve {

std::function<std::string(Language)> fragment(Filling fill) {
    return [fill = std::move(fill)](Language language) {
        portable::StringSink sink;
        document::Page page(sink, language);
        fill(page);
        page.finish();
        return sink.text();
    };
}

std::string Visit::address(const std::string& path) const {
    return home + path + "?lang=" + document::language_code(language);
}

std::string Visit::page(const Message& title, const std::string& script,
                        const Filling& fill) const {
    document::Assets assets{{"/assets/lesson.css"}, {}};
    if (script == "student.js")
        assets = {{"/assets/libraries.css", "/assets/lesson.css"}, {"/assets/libraries.js"}};
    if (!script.empty())
        assets.scripts.insert(assets.scripts.end(), {"/assets/common.js", "/assets/" + script});
    portable::StringSink sink;
    document::Page page(sink, title, language, assets);
    fill(page);
    page.finish();
    return sink.text();
}

void add_language_link(document::Page& page, const std::string& query) {
    const std::string code = document::language_code(
        page.language() == Language::greek ? Language::english : Language::greek);
    page.element("a", Message(phrases::other_language),
                 {{"href", "?lang=" + code + query}, {"lang", code}, {"class", "language"}});
}

Message mark_of(const Jury& jury, const Submission& submission) {
    if (!submission.work)
        return Message(jury.has_started(submission.id) ? phrases::running : phrases::queued);
    const classroom::Work& work = *submission.work;
    const task::Task* const task = jury.task_named(submission.task);
    if (work.status == judge::Status::judged && submission.is_trial) return Message(phrases::trial);
    if (work.status != judge::Status::judged || task == nullptr)
        return report::mark_of(work.status, work.points);
    return Message(report::out_of(work.points, task->facts.max_points()));
}

void add_mark(document::Page& page, const Jury& jury, const Submission& submission) {
    page.element("h3",
                 Message(report::phrases::named, submission.filename, mark_of(jury, submission)));
    if (submission.work && !submission.is_done)
        page.element("p", Message(phrases::diagnosing), {{"class", "busy"}});
}

}  // namespace trojka::serve
