#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>

#include "trojka/portable/cursor.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/portable/phrases.hpp"

namespace trojka::portable {

struct Token {
    enum class Kind { number, fault, end };

    Kind kind = Kind::end;
    std::uint64_t value = 0;
    Position position;
};

constexpr bool is_ascii(int byte) { return byte < 0x80; }

/// Words the fault of a token that began with `digits` digits making `value`, and then overflowed
/// or met a stray byte. `taken` holds any stray bytes that the cursor has already passed.
/// It reads only enough to quote, so endless junk is refused at once.
inline Message describe_fault(Cursor& cursor, std::uint64_t digits, std::uint64_t value,
                              const std::string& taken = {}) {
    std::string word = digits == 0 ? "" : std::to_string(value);
    const std::uint64_t zeros = std::min<std::uint64_t>(digits - word.size(), longest_quotation);
    word.insert(0, static_cast<std::size_t>(zeros), '0');
    word += taken;

    const int culprit = taken.empty() ? cursor.peek() : static_cast<unsigned char>(taken[0]);
    while (word.size() <= longest_quotation && cursor.peek() != Cursor::end_of_text &&
           !is_ascii_separator(cursor.peek())) {
        word += static_cast<char>(cursor.peek());
        cursor.advance();
    }
    if (is_digit(culprit)) return Message(phrases::too_large, quotation(word));

    const Message cause(phrases::not_a_number, quotation(word),
                        quotation(std::string(1, static_cast<char>(culprit))));
    // UTF-16 with no byte order mark has a zero beside each digit.
    return is_ascii(culprit) && culprit != 0 ? cause : Message(phrases::not_ascii, cause);
}

}  // namespace trojka::portable
