// The pages of results, each of which is one file that works offline, and the parts of them that a
// lesson's pages show too.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "trojka/classroom/marks.hpp"
#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"
#include "trojka/report/templates.hpp"
#include "trojka/task/task.hpp"

namespace trojka::report {

/// A student's program, with the notes on why it loses points.
struct Diagnosed {
    std::string name;
    std::string source;
    diagnose::Notes notes{};
};

void write_judgement_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                          const judge::Judgement& judgement, Language language);

/// Writes a page about a few runs, such as those of `stress`.
void write_findings_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                         const document::Document& findings, Language language);

/// Writes the overview, which links to a section for each student. Only one student's results are
/// in memory at a time.
void write_class_page(portable::Sink& sink, const classroom::Marks& marks, Language language);

/// Makes a page for each student, which says nothing of the others. `write` gets it with a relative
/// path that is unique and that Windows allows. A Moodle class gets the paths that Moodle imports.
void write_feedback(
    const classroom::Marks& marks, Language language,
    const std::function<void(const std::string& path, const std::string& page)>& write);

/// The parts of a result to show. Each may be left out, and nothing that is given is hidden.
struct ShownResult {
    std::optional<judge::Judgement> judgement{};
    diagnose::Notes notes{};
    /// Only the lines that the notes name are shown.
    std::string source{};
    /// These are shown in place of the score.
    document::Document sample_runs{};
    document::Document failing_input{};
};

/// Renders the notes, the score and the failing input, for a lesson's page.
Html result_fragment(const ShownResult& result, Language language);

/// Gives the address of a student's work on one task or on all, or "" if there is no such page.
using WorkLinks = std::function<std::string(std::size_t student, std::optional<std::size_t> task)>;

/// Fills overview.html with the table of students by tasks, and the commonest causes of lost
/// points.
View overview_view(const classroom::Marks& marks, const WorkLinks& links);

/// Gives the field "source" of source.html. The lines that have notes are marked.
Html source_lines(const std::string& source, const diagnose::Notes& notes);

/// Gives the field "credits" of credits.html. A credit that tasks share is listed once.
Views credit_views(const classroom::Tasks& tasks);

}  // namespace trojka::report
