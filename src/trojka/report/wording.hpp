// Puts what the judge found into words and tables, which the terminal and the pages both show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/stress/stress.hpp"
#include "trojka/submission/result.hpp"

namespace trojka::report {

const Phrase& name_of(judge::TestOutcome outcome);
const Phrase& name_of(judge::Status status);
const Phrase& name_of(diagnose::Kind kind);

Message words_for(const submission::Cause& cause);

/// Words a number of points, with a decimal comma in Greek.
Message points_of(double points);

/// Words points such as "77 / 110".
Message out_of(double points, double most);

/// Gives the points, or the status if no test ran.
Message mark_of(judge::Status status, double points);

/// Makes a table with a row for the samples, for each subtask and for the total, and then a
/// sentence for each row that lost points.
document::Document score_document(const judge::Judgement& judgement);

/// Makes a table with a row for each test, and marks the tests that lose points.
document::Table test_table(const std::vector<judge::TestResult>& tests);

/// Says why a test got its outcome.
Message reason_of(const judge::TestResult& result);

/// Gives the limits that applied, or the reason why no test ran.
Message summary_of(const judge::Judgement& judgement);

/// Shows the input, the program's output, and why that output loses points.
document::Document failure_document(const judge::ShownRun& failure);

/// Shows the same under a heading that names it as the smallest failing test.
document::Document titled_failure(const judge::ShownRun& failure, bool explains = true);

/// Shows each run under its test's name, with its verdict first.
document::Document runs_document(const std::vector<judge::ShownRun>& runs);

/// Shows the limits and then the score or the runs, or else why no test ran.
document::Document score_document(const submission::Result& result, Language language);

/// Shows the failing input that `stress` found, or says that it found none.
document::Document stress_document(const judge::RunnableTask& task, const stress::Report& report,
                                   bool is_replay);

/// Splits a source into printable lines.
std::vector<std::string> lines_of(const std::string& source);

/// Shows each note with its line of the source.
document::Document notes_document(const diagnose::Notes& notes, const std::string& source);

/// These two measurements are rounded to thousandths.
double cpu_seconds_of(const judge::TestResult& result);
double peak_mib_of(const judge::TestResult& result);

}  // namespace trojka::report
