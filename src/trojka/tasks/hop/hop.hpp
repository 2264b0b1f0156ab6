// The public interface of Hop. Bad input throws InputError, and a failed stream throws
// std::ios_base::failure.
#pragma once

#include <iosfwd>
#include <vector>

#include "trojka/portable/input_error.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop {

/// Reads an input of up to 10^5 lilies with any 64-bit values, whatever its spacing.
Input read(std::istream& text);

/// Reads an input strictly, within the statement's limits. Returns the subtasks that it fits.
std::vector<int> validate(std::istream& text);

/// Finds a colouring with at most 3 hops in a row, in O(n) time and memory.
Answer solve(const Input& input);

/// Finds a colouring with the fewest possible hops in a row, in O(n^2) time and O(n) memory.
Answer solve_minimal(const Input& input);

/// Streams all n(n - 1)/2 pairs in O(n) memory.
void write(std::ostream& text, const Answer& answer);

/// Scores a contestant's output, in O(n^2) time and O(n) memory.
Verdict check(const Input& input, std::istream& output);

}  // namespace trojka::hop
