// Writes results as one web page that works offline.
#pragma once

#include <string>

#include "trojka/classroom/grade.hpp"

namespace trojka::report {

void write_judgement_html(portable::Sink& sink, const task::Task& task,
                          const std::string& program_name, const judge::Judgement& judgement,
                          Language language);

/// Writes the class's table, which links to a section for each student.
void write_marks_html(portable::Sink& sink, const classroom::Marks& marks, Language language);

}  // namespace trojka::report
