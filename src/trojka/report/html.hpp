// Results as one web page that works offline.
#pragma once

#include <string>

#include "trojka/judge/grade.hpp"

namespace trojka::report {

void write_judgement_html(detail::Sink& sink, const detail::Task& task,
                          const std::string& program_name, const judge::Judgement& judgement,
                          Language language);

/// The class's table, which leads to a section for each student.
void write_marks_html(detail::Sink& sink, const judge::Marks& marks, Language language);

}  // namespace trojka::report
