// The moves that tasks share in making a failing input smaller.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/task/built_in.hpp"

namespace trojka::tasks {

template <class Input>
class Shrinker {
public:
    using Write = void (*)(portable::Sink&, const Input&);

    Shrinker(Input input, Write write, const task::StillFails& still_fails)
        : input_(std::move(input)), write_(write), still_fails_(still_fails) {}

    /// The smallest input so far that fails.
    [[nodiscard]] const Input& input() const { return input_; }

    /// Keeps the candidate if it still fails.
    bool attempt(Input candidate) {
        portable::StringSink sink;
        write_(sink, candidate);
        if (!still_fails_(sink.text())) return false;
        input_ = std::move(candidate);
        return true;
    }

    /// This is delta debugging. It drops halves, then quarters, and so on down to single items,
    /// which `without(input, first, count)` does. A large input gets only a few tries at each
    /// length, so the trials number O(log n) beyond those that succeed.
    template <class Size, class Without>
    void drop_ranges(Size size, Without without) {
        constexpr std::size_t least_tries = 6;
        constexpr std::size_t items_per_length = 30'000;
        for (std::size_t length = size(input_); length > 1;) {
            length = (length + 1) / 2;
            const std::size_t tries = std::max(least_tries, items_per_length / size(input_));
            const std::size_t step = std::max(length, size(input_) / tries);
            for (std::size_t end = size(input_); end > 0;) {
                const std::size_t count = std::min(length, end);
                const bool dropped =
                    count < size(input_) && attempt(without(input_, end - count, count));
                end -= dropped ? count : std::min(step, end);
            }
        }
    }

    /// Bisects for the least amount, below `most`, at which `with(amount)` still fails.
    template <class With>
    void lower(std::uint64_t most, With with) {
        if (most == 0 || attempt(with(0))) return;
        for (std::uint64_t passing = 0; most - passing > 1;) {
            const std::uint64_t middle = passing + (most - passing) / 2;
            (attempt(with(middle)) ? most : passing) = middle;
        }
    }

private:
    Input input_;
    Write write_;
    const task::StillFails& still_fails_;
};

/// Renumbers items 0 to size - 1 from 1, and gives 0 to the items that leave.
inline std::vector<std::uint32_t> numbers_without(std::size_t size,
                                                  const std::vector<std::uint32_t>& leaving) {
    std::vector<std::uint32_t> numbers(size, 1);
    for (const std::uint32_t item : leaving) numbers[item] = 0;
    std::uint32_t kept = 0;
    for (std::uint32_t& number : numbers) number = number == 0 ? 0 : ++kept;
    return numbers;
}

/// Inputs up to this size get the moves that take many trials.
inline constexpr std::size_t readable_size = 24;

}  // namespace trojka::tasks
