// Makes bytes from users safe to show.
#pragma once

#include <string>
#include <string_view>

namespace trojka::text {

/// Replaces each byte that is not part of a UTF-8 character with U+FFFD.
std::string valid_utf8(std::string_view bytes);

/// Makes the text valid UTF-8, and escapes the control characters, which a terminal would obey.
std::string printable(std::string_view bytes);

/// Makes the text valid UTF-8, with an escape such as \x8c for each byte that is not.
std::string escaped_utf8(std::string_view bytes);

bool is_utf8(std::string_view bytes);

std::string utf8_of(int code_point);

/// Names the first character as Unicode does, such as U+03B1.
std::string code_point_name(std::string_view bytes);

/// Drops letter case in every alphabet, and keeps accents.
std::string case_folded(std::string_view bytes);

/// Drops accents and letter case, so that names can be sorted and compared as people do.
std::string folded(std::string_view bytes);

/// Counts the columns that the text takes in a terminal. A combining accent takes none.
std::size_t width_of(std::string_view text);

}  // namespace trojka::text
