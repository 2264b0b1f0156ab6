#pragma once

#include "trojka/statement/statement.hpp"

namespace trojka::statement {

/// Puts the task's samples where Kattis's marks {{nextsample}} and {{remainingsamples}} stand, and
/// the rest at the end, unless the text already shows them. The marks go even if no sample is
/// wanted.
void place_samples(Statement& statement, const judge::RunnableTask& task, Language language,
                   bool wanted);

}  // namespace trojka::statement
