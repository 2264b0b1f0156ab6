// The parts that the pages of results share.
#pragma once

#include "trojka/classroom/marks.hpp"
#include "trojka/document/page.hpp"

namespace trojka::report {

/// Gives the task's title with the points, or with the status if no test ran.
Message title_of(const task::Task& task, const judge::Judgement& judgement);

/// Adds the limits and the points of each subtask, or the reason why no test ran.
void add_score(document::Page& page, const judge::Judgement& judgement);

/// Adds a folded table of the tests of each subtask.
void add_tests(document::Page& page, const task::Task& task, const judge::Judgement& judgement);

/// The phrases take the test's name and its subtask.
void add_failure(document::Page& page, const judge::Failure& failure, const Phrase& of_sample,
                 const Phrase& of_test);

/// Adds the source, and marks the lines that have notes.
void add_source(document::Page& page, const std::string& source, const diagnose::Notes& notes);

/// Adds the score, the notes, the smallest failing test and the source.
void add_result(document::Page& page, const classroom::Result& result);

/// Tasks from one contest share a credit, which is shown once.
void add_credits(document::Page& page, const classroom::Tasks& tasks);

}  // namespace trojka::report
