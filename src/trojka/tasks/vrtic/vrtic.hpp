// The public interface of Vrtić. Bad input throws InputError, and a failed stream throws
// std::ios_base::failure.
#pragma once

#include <iosfwd>
#include <vector>

#include "trojka/portable/bounds.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic {

/// Reads an input of up to 10^7 children and bags of up to 10^18, whatever its spacing.
Input read(std::istream& text);

/// Reads an input strictly, within the statement's limits. Returns the subtasks that it fits.
std::vector<int> validate(std::istream& text);

/// Returns the best distribution found within the limits, and a proved lower bound. For N <= 150 it
/// is always optimal, and the limits do not apply.
Answer solve(const Input& input, const SearchLimits& limits = {});

void write(std::ostream& text, const Answer& answer);

/// Scores a contestant's output. The outcome is `unproved` if the limits end the search first.
Verdict check(const Input& input, std::istream& output, const SearchLimits& limits = {});

}  // namespace trojka::vrtic
