// The students' and the coach's pages, which fill the files of serve/templates, and their assets.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "trojka/report/templates.hpp"
#include "trojka/serve/lesson_judge.hpp"
#include "trojka/serve/texts.hpp"

namespace trojka::serve {

struct Asset {
    std::string contents;
    std::string type;
};

/// Reads every file that a page loads, by its address. CodeMirror and KaTeX come from the system's
/// packages. Throws Fault if one is not installed.
std::map<std::string, Asset> read_assets();

/// Gives the files of the folder "page", which the build compiles in.
std::map<std::string, std::string> embedded_files();

/// One person's request for a page.
struct Visit {
    LessonJudge& judge;
    /// The path that holds the visitor's secret.
    std::string home;
    Language language;

    /// Gives the address of a page below `home`, in this language.
    [[nodiscard]] std::string address(const std::string& path = "") const;
};

/// Writes the page for a visitor who has no link.
std::string front_page(Language language);

/// Writes the statement beside an editor. The page's script asks for the rest.
std::string student_page(const Visit& visit, const Student& student, const task::Task& task,
                         const TaskTexts& texts);

/// Gives the parts of the page that change: the tasks' scores, the list of submissions, and the one
/// that is open. With no such id, the task's newest submission is open.
Json student_view(const Visit& visit, const Student& student, const task::Task& task, Id open);

/// Whether a failing input can be looked for.
bool can_be_stressed(const LessonJudge& judge, const Submission& submission);

/// Writes the fragment with the table of students by tasks, and the commonest causes.
std::string overview(const Visit& visit);

/// Writes the page that keeps the overview up to date.
std::string coach_page(const Visit& visit);

/// Writes the students' links, to be printed and cut. `origin` is the server's address.
std::string links_page(const Visit& visit, const std::string& origin);

/// Writes the list of a student's submissions, with the report and the source of the opened one.
std::string submissions_page(const Visit& visit, const Student& student,
                             const std::optional<Submission>& opened);

namespace templates {
report::TemplateFiles embedded_files();
}  // namespace templates

}  // namespace trojka::serve
