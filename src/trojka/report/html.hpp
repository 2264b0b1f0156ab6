// The pages of results, each of which is one file that works offline, and the parts of them that a
// lesson's pages show too.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "trojka/classroom/gradebook.hpp"
#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"
#include "trojka/report/templates.hpp"
#include "trojka/task/task.hpp"

namespace trojka::report {

void write_result_page(portable::Sink& sink, const task::Task& task,
                       const submission::Result& result, Language language);

/// Writes a page about a few runs, such as those of `stress`, with the result's source and notes.
void write_findings_page(portable::Sink& sink, const task::Task& task,
                         const submission::Result& result, const document::Document& findings,
                         Language language);

/// Writes the overview, which links to a section for each student. Only one student's results are
/// in memory at a time.
void write_class_page(portable::Sink& sink, const classroom::Gradebook& marks, Language language);

/// Makes a student's name into a file's, which Windows allows.
std::string file_stem_of(const std::string& label);

/// Makes a page for each student, which says nothing of the others. `write` gets it with a relative
/// path that is unique and that Windows allows. A Moodle class gets the paths that Moodle imports.
void write_feedback(
    const classroom::Gradebook& marks, Language language,
    const std::function<void(const std::string& path, const std::string& page)>& write);

/// Renders the notes, the score or the runs, and a failing input, for a lesson's page.
Html result_fragment(const submission::Result& result, const document::Document& failing_input,
                     Language language);

/// Gives the address of a student's work on one task or on all, or "" if there is no such page.
using WorkLinks = std::function<std::string(std::size_t student, std::optional<std::size_t> task)>;

/// Fills overview.html with the table of students by tasks, and the commonest causes of lost
/// points.
View overview_view(const classroom::Gradebook& marks, const WorkLinks& links);

/// Gives the inside of a `pre` of the class "source". Lines are counted from 1.
Html marked_lines(const std::string& source,
                  const std::function<bool(std::size_t line)>& is_marked);

/// Gives the field "source" of source.html. The lines that have notes are marked.
Html source_lines(const std::string& source, const diagnose::Notes& notes);

/// Gives the field "credits" of credits.html. A credit that tasks share is listed once.
Views credit_views(const classroom::Tasks& tasks);

}  // namespace trojka::report
