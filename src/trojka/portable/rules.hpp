// The rules that a list of numbers must keep. A rule checks the values in order, a batch at a time,
// and explains the first that breaks it. The same rules check a text and an Input struct.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/input_error.hpp"
#include "trojka/portable/prefetch.hpp"

namespace trojka::portable {

/// Every value lies in [least, most]. The phrase `name` gets the value's index, from 1.
class InRange {
public:
    constexpr InRange(const Phrase& name, std::uint64_t least, std::uint64_t most)
        : name_(&name), least_(least), most_(most) {}

    [[nodiscard]] constexpr bool holds(std::uint64_t value) const {
        return value - least_ <= most_ - least_;
    }

    [[nodiscard]] Message name(std::size_t index) const { return Message(*name_, index + 1); }

    /// Counts the values that keep the rule, up to the first that breaks it.
    template <class Value>
    std::size_t count_valid(const Value* values, std::size_t count) const {
        std::size_t index = 0;
        while (index < count && holds(values[index])) ++index;
        return index;
    }

    [[nodiscard]] Message violation(std::size_t index, std::uint64_t value) const {
        return Message(phrases::out_of_range, name(index), least_, most_, value);
    }

    /// Says why `value` cannot follow the `index` values at `earlier`.
    template <class Value>
    Message violation(const Value* /*earlier*/, std::size_t index, std::uint64_t value) const {
        return violation(index, value);
    }

private:
    const Phrase* name_;
    std::uint64_t least_;
    std::uint64_t most_;
};

/// Every value lies in a range that starts above 0, and is larger than the last. The phrase
/// `descent` gets a value's index, the value, and the same for the one before it.
class Increasing {
public:
    Increasing(const InRange& range, const Phrase& descent) : range_(range), descent_(&descent) {}

    [[nodiscard]] Message name(std::size_t index) const { return range_.name(index); }

    template <class Value>
    std::size_t count_valid(const Value* values, std::size_t count) {
        std::size_t index = 0;
        while (index < count && range_.holds(values[index]) && values[index] > last_) {
            last_ = values[index++];
        }
        return index;
    }

    template <class Value>
    Message violation(const Value* /*earlier*/, std::size_t index, std::uint64_t value) const {
        if (!range_.holds(value)) return range_.violation(index, value);
        return Message(*descent_, index + 1, value, index, last_);
    }

private:
    InRange range_;
    const Phrase* descent_;
    std::uint64_t last_ = 0;
};

/// Every value lies from 1 to `size`, and none comes twice. The phrase `repeat` gets the repeated
/// value and its two indices.
class Permutation {
public:
    Permutation(const Phrase& name, std::size_t size, const Phrase& repeat)
        : range_(name, 1, size), repeat_(&repeat), size_(size), seen_(size / word_bits + 1) {}

    [[nodiscard]] Message name(std::size_t index) const { return range_.name(index); }

    template <class Value>
    std::size_t count_valid(const Value* values, std::size_t count) {
        std::uint64_t* const seen = seen_.data();
        const std::uint64_t size = size_;
        for (std::size_t index = 0; index < count; ++index) {
            if (index + prefetch_distance < count) {
                const std::uint64_t coming = values[index + prefetch_distance];
                if (coming <= size) prefetch(seen + coming / word_bits);
            }
            const std::uint64_t value = values[index];
            const std::uint64_t bit = std::uint64_t{1} << (value % word_bits);
            if (value - 1 >= size || (seen[value / word_bits] & bit) != 0) return index;
            seen[value / word_bits] |= bit;
        }
        return count;
    }

    template <class Value>
    Message violation(const Value* earlier, std::size_t index, std::uint64_t value) const {
        if (!range_.holds(value)) return range_.violation(index, value);
        const auto first = std::find(earlier, earlier + index, value) - earlier;
        return Message(*repeat_, value, static_cast<std::size_t>(first) + 1, index + 1);
    }

private:
    static constexpr std::size_t word_bits = 64;

    InRange range_;
    const Phrase* repeat_;
    std::size_t size_;
    std::vector<std::uint64_t> seen_;
};

/// Throws InputError unless `value` lies in the range.
inline void require(std::uint64_t value, const InRange& range) {
    if (!range.holds(value)) throw InputError(range.violation(0, value));
}

/// Throws InputError unless there are `count` values and they keep the rule.
template <class Value, class Rule>
void require(const std::vector<Value>& values, std::size_t count, Rule rule) {
    if (values.size() != count) {
        throw InputError(Message(phrases::wrong_length, count, values.size()));
    }
    const std::size_t index = rule.count_valid(values.data(), count);
    if (index < count) throw InputError(rule.violation(values.data(), index, values[index]));
}

}  // namespace trojka::portable
