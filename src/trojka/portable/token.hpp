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

    constexpr std::size_t longest_character = 4;
    const std::size_t stray = word.size() - taken.size();
    while (word.size() <= longest_character * longest_quotation &&
           cursor.peek() != Cursor::end_of_text && !is_ascii_separator(cursor.peek())) {
        word += static_cast<char>(cursor.peek());
        cursor.advance();
    }
    if (is_digit(word[stray])) return Message(phrases::too_large, quotation(word));
    if (word.size() > 1 && word[0] == '-' &&
        word.find_first_not_of("0123456789", 1) == std::string::npos)
        return Message(phrases::negative, quotation(word));

    const auto [code, length] = first_character(std::string_view(word).substr(stray));
    const Message cause(phrases::not_a_number, quotation(word),
                        quotation(word.substr(stray, std::max<std::size_t>(length, 1))));
    // UTF-16 with no byte order mark has a zero beside each digit.
    return code == 0 ? Message(phrases::not_ascii, cause) : cause;
}

}  // namespace trojka::portable
