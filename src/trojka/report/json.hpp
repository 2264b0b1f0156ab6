// Writes results as JSON, for scripts.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "trojka/classroom/marks.hpp"
#include "trojka/diagnose/note.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::report {

/// Whole scores stay integers, so that they print as 1 and not as 1.0.
nlohmann::ordered_json score_json(double score);

nlohmann::ordered_json test_json(const judge::TestResult& test, Language language);

nlohmann::ordered_json notes_json(const diagnose::Notes& notes, Language language);

/// The list under "notes" is left empty, for the caller to fill.
nlohmann::ordered_json judgement_json(const judge::Judgement& judgement, Language language);

/// Writes one object and a line break. Only one student's JSON is in memory at a time.
void write_marks_json(portable::Sink& sink, const classroom::Marks& marks, Language language);

nlohmann::ordered_json stress_json(const stress::Report& report, Language language);

}  // namespace trojka::report
