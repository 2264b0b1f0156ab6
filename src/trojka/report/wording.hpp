// Puts what the judge found into words and tables, which the terminal and the pages both show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"
#include "trojka/report/phrases.hpp"

namespace trojka::report {

/// A value of an enumeration has a fixed key for scripts and a phrase for people.
struct Name {
    const char* key;
    const Phrase& phrase;
};

const Name& name_of(judge::TestOutcome outcome);
const Name& name_of(judge::Status status);
const Name& name_of(diagnose::Kind kind);

/// Finds the value of an enumeration, from its first to `last`, that has this key.
template <class Kind>
std::optional<Kind> with_key(const std::string& key, Kind last) {
    for (int value = 0; value <= static_cast<int>(last); ++value) {
        if (key == name_of(static_cast<Kind>(value)).key) return static_cast<Kind>(value);
    }
    return std::nullopt;
}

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
Message message_of(const judge::Judgement& judgement);

/// Shows the input, the program's output, and why that output loses points.
document::Document failure_document(const judge::Failure& failure);

/// Shows the same under a heading, whose phrases take the test's name and its subtask.
document::Document titled_failure(const judge::Failure& failure,
                                  const Phrase& of_sample = phrases::smallest_sample,
                                  const Phrase& of_test = phrases::smallest_test);

/// Shows a run under a title, with its verdict first.
document::Document test_document(const Message& title, const judge::Failure& run);

/// Splits a source into printable lines.
std::vector<std::string> lines_of(const std::string& source);

/// Shows each note with its line of the source.
document::Document notes_document(const diagnose::Notes& notes, const std::string& source);

/// These two measurements are rounded to thousandths.
double cpu_seconds_of(const judge::TestResult& result);
double peak_mib_of(const judge::TestResult& result);

}  // namespace trojka::report
