// The tables of results, which the terminal and the HTML reports both show.
#pragma once

#include "trojka/classroom/grade.hpp"
#include "trojka/document/document.hpp"

namespace trojka::report {

/// Such as "77 / 110".
std::string out_of(Score points, int most);

/// The points, or the status if no test ran.
Message mark_of(const judge::Judgement& judgement);

/// A row for the samples, for each subtask and for the total.
document::Table subtask_table(const judge::Judgement& judgement, Language language);

/// A row for each test. Those that lose points are marked.
document::Table test_table(const std::vector<judge::TestResult>& tests);

/// The table, with a row for each student, and any footnote.
document::Document class_summary(const classroom::Marks& marks);

}  // namespace trojka::report
