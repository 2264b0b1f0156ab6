// Reads words, numbers and lines from text that people wrote.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace trojka::text {

std::vector<std::string> words_of(const std::string& text);

/// Whether the word is one of those in the list, which has a space between each two.
bool is_among(std::string_view word, std::string_view list);

/// Reads a whole text as a finite number.
std::optional<double> number_in(std::string_view text);

/// Drops the white space at both ends.
std::string trimmed(std::string text);

/// Gives the first line with some text, short and printable.
std::string first_line(const std::string& text);

/// Turns each CR, and each CR with its LF, into LF.
std::string with_unix_lines(std::string text);

/// Ends the last line, if it has no line break.
std::string with_last_line_ended(std::string text);

/// Whether the text begins as the files that PowerShell's > writes do.
inline bool is_utf16(std::string_view text) {
    return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
}

/// Drops what a Windows editor adds to a text: a byte order mark, and CR. Throws UsageError for
/// UTF-16.
std::string as_typed(std::string text);

}  // namespace trojka::text
