// Puts what the judge found into words.
#pragma once

#include "trojka/diagnose/note.hpp"
#include "trojka/judge/judgement.hpp"

namespace trojka::report {

/// Says why a test got its outcome.
Message reason_of(const judge::TestResult& result);

/// Gives the limits that applied, or the reason why no test ran.
Message message_of(const judge::Judgement& judgement);

/// Shows the input, the program's output, and why that output falls short.
document::Document failure_document(const judge::Failure& failure);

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
