// The coach's page, which shows at a glance who needs help.
#pragma once

#include "trojka/classroom/marks.hpp"
#include "trojka/document/page.hpp"

namespace trojka::report {

/// Gives the address of a student's work on a task, or on all of them. An empty one makes no link.
using WorkLinks = std::function<std::string(std::size_t student, std::optional<std::size_t> task)>;

/// Adds the table of students by tasks, in colour, and the commonest causes of lost points.
void add_overview(document::Page& page, const classroom::Marks& marks, const WorkLinks& links);

/// Writes the overview, which links to a section for each student.
void write_class_page(portable::Sink& sink, const classroom::Marks& marks, Language language);

}  // namespace trojka::report
