#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "trojka/portable/cursor.hpp"
#include "trojka/portable/token.hpp"

namespace trojka::portable {

/// Splits text into numbers, tolerantly: spaces, tabs, CR, LF, no-break spaces and byte order marks
/// only separate them. Numbers that the Source parsed ahead can be taken in bulk, but every fault
/// and position comes from `next`, so the tuned and portable paths cannot word an error
/// differently.
class Scanner {
public:
    /// Reading past `max_bytes` throws TooLong.
    explicit Scanner(Source& source, std::uint64_t max_bytes = UINT64_MAX)
        : cursor_(source, max_bytes) {}

    /// Reads the next token. If that is a fault, only `fault` and `skip_line` may be called next.
    Token next() {
        if (skipped_ > 0) catch_up();
        for (;;) {
            skip_ascii_separators();
            Token token{Token::Kind::number, 0, cursor_.position()};
            if (cursor_.peek() == Cursor::end_of_text) return {Token::Kind::end, 0, token.position};
            if (cursor_.inside_parsed_range()) cursor_.drop_parsed(1);

            const std::uint64_t digits = cursor_.take_digits(token.value);
            const int byte = cursor_.peek();
            if (is_ascii_separator(byte) || byte == Cursor::end_of_text) return token;
            if (!take_wide_separator(digits, token.value)) {
                return {Token::Kind::fault, 0, token.position};
            }
            if (digits > 0) return token;
        }
    }

    /// Says why the last token was a fault.
    [[nodiscard]] const Message& fault() const { return fault_; }

    void skip_line() {
        while (cursor_.peek() != '\n' && cursor_.peek() != Cursor::end_of_text) cursor_.advance();
        cursor_.forget_parsed_range();  // it may include numbers that were just passed over
    }

    /// Gives up to `most` of the coming numbers that were parsed ahead. Often there are none.
    [[nodiscard]] Numbers ready(std::size_t most) const {
        if (!cursor_.inside_parsed_range()) return {};
        const Numbers numbers = cursor_.parsed_numbers();
        return {numbers.values, std::min(numbers.count, most)};
    }

    /// Passes over the first `count` numbers that `ready` returned.
    void skip(std::size_t count) {
        cursor_.drop_parsed(count);
        skipped_ += count;
    }

private:
    void skip_ascii_separators() {
        while (is_ascii_separator(cursor_.peek())) cursor_.advance();
    }

    void catch_up() {
        if (cursor_.parsed_numbers().count == 0) {
            cursor_.jump_past_parsed_range();
            skipped_ = 0;
        }
        for (; skipped_ > 0; --skipped_) {
            skip_ascii_separators();
            while (is_digit(cursor_.peek())) cursor_.advance();
        }
    }

    /// Takes a no-break space or a byte order mark, or records the fault of the current token.
    bool take_wide_separator(std::uint64_t digits, std::uint64_t value) {
        constexpr std::string_view no_break_space = "\xc2\xa0";
        constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
        const bool visible = cursor_.peek() == static_cast<unsigned char>(no_break_space[0]);
        std::string taken;
        for (const char byte : visible ? no_break_space : byte_order_mark) {
            if (cursor_.peek() != static_cast<unsigned char>(byte)) {
                fault_ = describe_fault(cursor_, digits, value, taken);
                return false;
            }
            taken += byte;
            cursor_.advance();
        }
        cursor_.discount(taken.size() - (visible ? 1 : 0));
        return true;
    }

    Cursor cursor_;
    std::size_t skipped_ = 0;  // numbers taken in bulk that the cursor has yet to pass
    Message fault_;
};

}  // namespace trojka::portable
