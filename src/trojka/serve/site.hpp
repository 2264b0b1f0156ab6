// What a lesson's requests and pages share. docs/lesson.md lists the requests.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "trojka/report/templates.hpp"
#include "trojka/serve/copies.hpp"
#include "trojka/serve/http_server.hpp"
#include "trojka/serve/lesson_judge.hpp"
#include "trojka/serve/runs.hpp"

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

namespace templates {
report::TemplateFiles embedded_files();
}  // namespace templates

struct Site {
    Lesson& lesson;
    Shelf& shelf;
    LessonJudge& judge;
    Runs& runs;
    Copies& copies;
    std::map<std::string, Asset> assets;
    /// The start of every link, such as https://example.org/class, and the path that it ends with.
    std::string url;
    std::string root;

    [[nodiscard]] std::string link_for(const std::string& secret) const {
        return url + "/s/" + secret;
    }

    /// Throws Refusal. A wrong secret gets just what a wrong path does.
    [[nodiscard]] Answer answer(const Request& request) const;
};

/// One person's request for a page.
struct Visit {
    const Site& site;
    /// The path that holds the visitor's secret.
    std::string home;
    Language language;

    /// Gives the address of a page below `home`, in this language.
    [[nodiscard]] std::string address(const std::string& path = "") const;

    /// Fills a file of serve/templates.
    [[nodiscard]] std::string html(const std::string& name, report::View view) const;
};

/// Gives the part of an address that chooses a task.
std::string query_for(const StoredTask& task);

/// Gives the field "time" of time.html, which is empty for no time.
report::View time_view(const Time& time);

/// Gives the submission's points, or its state if it has none.
Message mark_of(const Site& site, const Submission& submission, const StoredTask& task);

/// Gives the field "mark" of mark.html.
report::View mark_view(const Site& site, const Submission& submission, const StoredTask& task);

/// Gives the field "history" of the list of a task's submissions, from all of a student's.
report::Views history_views(const Visit& visit, const std::vector<Submission>& submissions,
                            const StoredTask& task, Id open);

}  // namespace trojka::serve
