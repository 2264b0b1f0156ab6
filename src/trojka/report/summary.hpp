// The tables of results, which the terminal and the HTML reports both show.
#pragma once

#include "trojka/judge/judgement.hpp"

namespace trojka::report {

/// Writes points such as "77 / 110".
std::string out_of(double points, double most);

/// Gives the points, or the status if no test ran.
Message mark_of(judge::Status status, double points);

/// A table has a row for the samples, for each subtask and for the total. A sentence follows for
/// each row that lost points.
document::Document score_document(const judge::Judgement& judgement);

/// The table has a row for each test, and marks the tests that lose points.
document::Table test_table(const std::vector<judge::TestResult>& tests);

}  // namespace trojka::report
