// Puts what the judge found into words.
#pragma once

#include "trojka/judge/judgement.hpp"

namespace trojka::report {

/// Says why a test got its outcome.
Message reason_of(const judge::TestResult& result);

/// Gives the limits that applied, or the reason why no test ran.
Message message_of(const judge::Judgement& judgement);

/// Shows the input, the program's output, and why that output falls short.
document::Document failure_document(const judge::Failure& failure);

/// These two measurements are rounded to thousandths.
double cpu_seconds_of(const judge::TestResult& result);
double peak_mib_of(const judge::TestResult& result);

}  // namespace trojka::report
