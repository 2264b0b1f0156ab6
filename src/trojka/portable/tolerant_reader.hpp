#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/rules.hpp"
#include "trojka/portable/scanner.hpp"

namespace trojka::portable {

/// Reads an input whatever its spacing. Throws InputError at the first fault in the text.
/// StrictReader has the same members, so that a task spells out its format once for both.
class TolerantReader {
public:
    explicit TolerantReader(Source& source) : source_(source), scanner_(source) {}

    /// Reads a line that holds the size of the input.
    std::size_t size_line(const InRange& range) {
        const Token token = scanner_.next();
        if (token.kind == Token::Kind::end) {
            throw InputError(token.position, Message(phrases::empty_input));
        }
        reject_fault(token);
        if (!range.holds(token.value)) {
            throw InputError(token.position, range.violation(0, token.value));
        }
        return static_cast<std::size_t>(token.value);
    }

    /// Reads a line of `count` numbers that keep the rule.
    template <class Value, class Rule>
    std::vector<Value> list_line(std::size_t count, Rule rule) {
        std::vector<Value> values;
        while (values.size() < count) {
            if (values.size() == values.capacity()) grow(values, count);
            const Numbers run = scanner_.ready(std::min(values.capacity(), count) - values.size());
            const std::size_t valid = rule.count_valid(run.values, run.count);
            if (valid > 0) {
                values.insert(values.end(), run.values, run.values + valid);
                scanner_.skip(valid);
            } else {
                values.push_back(next_value(values, rule));
            }
        }
        numbers_read_ += count;
        return values;
    }

    void finish() {
        const Token token = scanner_.next();
        reject_fault(token);
        if (token.kind == Token::Kind::number) {
            throw InputError(token.position, Message(phrases::surplus, token.value));
        }
    }

private:
    void reject_fault(const Token& token) const {
        if (token.kind == Token::Kind::fault) throw InputError(token.position, scanner_.fault());
    }

    template <class Value, class Rule>
    Value next_value(const std::vector<Value>& earlier, Rule& rule) {
        const Token token = scanner_.next();
        reject_fault(token);
        if (token.kind == Token::Kind::end) {
            throw InputError(token.position, Message(phrases::missing, rule.name(earlier.size())));
        }
        if (rule.count_valid(&token.value, 1) == 0) {
            throw InputError(token.position,
                             rule.violation(earlier.data(), earlier.size(), token.value));
        }
        return static_cast<Value>(token.value);
    }

    /// Grows the list in proportion to the numbers read so far, because the input may claim a false
    /// size. Capacities are count / 32^k, so growing copies about a thirtieth of the list.
    template <class Value>
    void grow(std::vector<Value>& values, std::size_t count) {
        constexpr std::size_t factor = 32;
        constexpr std::size_t always_believed = std::size_t{1} << 19;
        const std::size_t seen = numbers_read_ + values.size();
        std::size_t capacity = count;
        while (capacity > always_believed && capacity / factor > seen) capacity /= factor;

        std::vector<Value> larger;
        larger.reserve(capacity);
        source_.will_fill(larger.data(), capacity * sizeof(Value));
        larger.assign(values.begin(), values.end());
        values.swap(larger);
    }

    Source& source_;
    Scanner scanner_;
    std::size_t numbers_read_ = 0;
};

}  // namespace trojka::portable
