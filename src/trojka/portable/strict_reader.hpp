#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "trojka/portable/cursor.hpp"
#include "trojka/portable/rules.hpp"
#include "trojka/portable/token.hpp"

namespace trojka::portable {

/// Reads an input as a contest's validator does: single spaces, LF, a final line break and no
/// leading zeros. Throws InputError at the first fault in the text.
class StrictReader {
public:
    explicit StrictReader(Source& source) : cursor_(source) {}

    std::size_t size_line(const InRange& range) {
        if (cursor_.peek() == Cursor::end_of_text) fail(Message(phrases::empty_input));
        return list_line<std::size_t>(1, range).front();
    }

    template <class Value, class Rule>
    std::vector<Value> list_line(std::size_t count, Rule rule) {
        std::vector<Value> values;
        for (std::size_t index = 0; index < count; ++index) {
            if (index > 0) {
                if (cursor_.peek() == '\n' || cursor_.peek() == Cursor::end_of_text) {
                    fail(Message(phrases::missing, rule.name(index)));
                }
                expect(' ');
            }
            const Position position = cursor_.position();
            const std::uint64_t value = number(rule, index);
            if (rule.count_valid(&value, 1) == 0) {
                throw InputError(position, rule.violation(values.data(), index, value));
            }
            values.push_back(static_cast<Value>(value));
        }
        expect('\n');
        return values;
    }

    void finish() {
        if (cursor_.peek() != Cursor::end_of_text) unexpected(Message(phrases::the_end));
    }

private:
    template <class Rule>
    std::uint64_t number(const Rule& rule, std::size_t index) {
        const Position position = cursor_.position();
        const int first = cursor_.peek();
        if (!is_digit(first)) unexpected(rule.name(index));
        std::uint64_t value = 0;
        const std::uint64_t digits = cursor_.take_digits(value);
        if (first == '0' && digits > 1) {
            throw InputError(position, Message(phrases::leading_zero, rule.name(index)));
        }
        if (is_digit(cursor_.peek())) {
            throw InputError(position, describe_fault(cursor_, digits, value));
        }
        return value;
    }

    void expect(int byte) {
        if (cursor_.peek() != byte) unexpected(describe(byte));
        cursor_.advance();
    }

    static Message describe(int byte) {
        switch (byte) {
            case ' ': return Message(phrases::a_space);
            case '\t': return Message(phrases::a_tab);
            case '\n': return Message(phrases::a_line_break);
            case '\r': return Message(phrases::a_carriage_return);
            case Cursor::end_of_text: return Message(phrases::the_end);
            default: break;
        }
        Message quoted(quotation(std::string(1, static_cast<char>(byte))));
        if (is_ascii(byte)) return quoted;
        return Message(phrases::not_ascii, Message(phrases::wide_byte, quoted));
    }

    [[noreturn]] void unexpected(const Message& wanted) {
        fail(Message(phrases::expected, wanted, describe(cursor_.peek())));
    }

    [[noreturn]] void fail(const Message& cause) const {
        throw InputError(cursor_.position(), cause);
    }

    Cursor cursor_;
};

}  // namespace trojka::portable
