// The public interface of Tenis. Bad input throws InputError, and a failed stream throws
// std::ios_base::failure.
#pragma once

#include <iosfwd>
#include <vector>

#include "trojka/portable/input_error.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis {

/// Reads an input of up to 10^8 players, whatever its spacing.
Input read(std::istream& text);

/// Reads an input strictly, within the statement's limits. Returns the subtasks that it fits.
std::vector<int> validate(std::istream& text);

/// Counts the matches and the wins, in O(n) time and memory.
Answer solve(const Input& input);

void write(std::ostream& text, const Answer& answer);

/// Scores a contestant's output, in O(n) time and memory.
Verdict check(const Input& input, std::istream& output);

}  // namespace trojka::tenis
