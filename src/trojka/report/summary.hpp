// The tables of results, which the terminal and the HTML reports both show.
#pragma once

#include "trojka/classroom/grade.hpp"
#include "trojka/document/document.hpp"

namespace trojka::report {

/// Writes points such as "77 / 110".
std::string out_of(double points, double most);

/// Gives the points, or the status if no test ran.
Message mark_of(const judge::Judgement& judgement);

/// A table has a row for the samples, for each subtask and for the total. A sentence follows for
/// each row that lost points.
document::Document score_document(const judge::Judgement& judgement);

/// The table has a row for each test, and marks the tests that lose points.
document::Table test_table(const std::vector<judge::TestResult>& tests);

/// The summary is a table with a row for each student, and a footnote if any total is incomplete.
document::Document class_summary(const classroom::Marks& marks);

}  // namespace trojka::report
