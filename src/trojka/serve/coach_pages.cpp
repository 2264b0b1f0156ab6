#include "trojka/serve/coach_pages.hpp"

#include "trojka/report/class_page.hpp"
#include "trojka/report/page_parts.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/standing.hpp"

namespace trojka::serve {
namespace {

using document::Page;

void add_way_back(Page& page, const Visit& visit) {
    page.open("nav");
    page.element("a", Message(report::phrases::back_to_class), {{"href", visit.address()}});
    add_language_link(page);
    page.close();
}

std::string address_of(const Visit& visit, Id submission) {
    return visit.address("/submissions/" + std::to_string(submission));
}

}  // namespace

std::string overview(const Visit& visit) {
    const Standing standing(visit.jury.lesson, visit.jury.tasks);
    const auto links = [&](std::size_t student, std::optional<std::size_t> task) {
        if (!task)
            return visit.address("/students/" + std::to_string(standing.members[student].number));
        const Id counted = standing.counted[student][*task];
        return counted == 0 ? "" : address_of(visit, counted);
    };
    return fragment([&](Page& page) { report::add_overview(page, standing.marks, links); })(
        visit.language);
}

std::string coach_page(const Visit& visit) {
    return visit.page(Message(phrases::lesson), "coach.js", [&](Page& page) {
        page.open("nav");
        page.element("a", Message(phrases::links), {{"href", visit.address("/links")}});
        page.element("a", Message(phrases::marks), {{"href", visit.address("/marks.csv")}});
        add_language_link(page);
        page.close();
        page.open("form", {{"id", "add"}, {"class", "bar"}});
        page.element("label", Message(phrases::new_student), {{"for", "name"}});
        page.empty("input", {{"id", "name"}, {"required", "required"}, {"autocomplete", "off"}});
        page.element("button", Message(phrases::add));
        page.close();
        page.element("p", {}, {{"id", "added"}, {"role", "status"}});
        page.element("p", {},
                     {{"id", "problem"},
                      {"role", "alert"},
                      {"data-offline", Message(phrases::offline).text(visit.language)}});
        page.open("main", {{"id", "overview"}});
        page.add_fragment(overview(visit));
    });
}

std::string links_page(const Visit& visit, const std::string& origin) {
    constexpr std::size_t group = 4;
    return visit.page(Message(phrases::links), "", [&](Page& page) {
        add_way_back(page, visit);
        page.element("p", Message(phrases::cut_here));
        for (const Member& student : visit.jury.lesson.members()) {
            page.open("div", {{"class", "slip"}});
            page.element("strong", Message(student.label));
            page.open("a", {{"href", origin + "/s/" + student.secret}});
            // Every other group is shaded, so that the secret is easy to type.
            page.element("span", Message(origin + "/s/"));
            for (std::size_t at = 0; at < student.secret.size(); at += group)
                page.element("span", Message(student.secret.substr(at, group)));
            page.close();
            page.close();
        }
    });
}

std::string submissions_page(const Visit& visit, const Member& student,
                             const std::optional<Submission>& opened) {
    Lesson& lesson = visit.jury.lesson;
    return visit.page(Message(student.label), "", [&](Page& page) {
        add_way_back(page, visit);
        if (opened) {
            const auto text_of = [&](Text kind) {
                return lesson.text(opened->id, kind, visit.language);
            };
            add_mark(page, visit.jury, *opened);
            for (const Text kind :
                 {Text::report, Text::counterexample, Text::students_counterexample})
                page.add_fragment(text_of(kind).value_or(""));
            const Json judgement = Json::parse(text_of(Text::judgement).value_or("{}"));
            diagnose::Notes notes;
            for (const Json& note : judgement.value("notes", Json::array())) {
                if (note["line"].is_number()) notes.push_back({{}, note["line"], {}});
            }
            report::add_source(page, text_of(Text::source).value_or(""), notes);
        }
        page.open("div", {{"id", "history"}});
        page.element("h3", Message(phrases::submissions));
        for (const Submission& one : lesson.submissions_of(student.number)) {
            page.element("a",
                         Message(report::phrases::named, one.received + " · " + one.task,
                                 mark_of(visit.jury, one)),
                         {{"href", address_of(visit, one.id)},
                          {"aria-current", opened && opened->id == one.id ? "page" : ""}});
        }
    });
}

}  // namespace trojka::serve
