// Writes results as JSON, for scripts.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "trojka/classroom/gradebook.hpp"
#include "trojka/diagnose/note.hpp"
#include "trojka/stress/stress.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::report {

/// Whole scores stay integers, so that they print as 1 and not as 1.0.
nlohmann::ordered_json score_json(double score);

nlohmann::ordered_json result_json(const submission::Result& result, Language language);

/// Gives a result of only these tests, which has no score, with the whole texts of their runs.
nlohmann::ordered_json runs_json(const judge::RunnableTask& task, const submission::Result& result,
                                 const std::vector<submission::PlacedTest>& tests,
                                 const std::vector<judge::TestRun>& runs, Language language);

/// Writes one object and a line break. Only one student's JSON is in memory at a time.
void write_marks_json(portable::Sink& sink, const classroom::Gradebook& marks, Language language);

nlohmann::ordered_json stress_json(const stress::Report& report, const diagnose::Notes& notes,
                                   Language language);

}  // namespace trojka::report
