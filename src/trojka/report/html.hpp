// Writes one program's results as one web page that works offline.
#pragma once

#include <string>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"
#include "trojka/task/task.hpp"

namespace trojka::report {

/// A student's program, and what is known of why it loses points.
struct Diagnosed {
    std::string name;
    std::string source;
    diagnose::Notes notes{};
};

void write_judgement_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                          const judge::Judgement& judgement, Language language);

/// Writes what a few runs showed, such as those of `stress`.
void write_findings_html(portable::Sink& sink, const task::Task& task, const Diagnosed& program,
                         const document::Document& findings, Language language);

}  // namespace trojka::report
