#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace trojka::report {

using Row = std::vector<std::string>;

/// Counts characters, less the combining accents U+0300 to U+036F, in which macOS stores names.
std::size_t width_of(std::string_view text);

/// Breaks the text into lines, between words.
std::vector<std::string> wrapped(const std::string& text, std::size_t width);

/// Lines up the columns for a terminal. `alignments` has an l or an r for each.
std::string aligned(const std::vector<Row>& rows, std::string_view alignments);

}  // namespace trojka::report
