// Sorts numbers by their digits in base 2^11, the lowest first.
//
// Each pass keeps the order of equal digits, so it leaves the numbers sorted by the digits so far.
// It takes O(N) time for each digit of the largest number, and a second copy of the numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace trojka::vrtic::detail {

inline void radix_sort(std::vector<std::uint64_t>& numbers) {
    constexpr unsigned digit_bits = 11;
    constexpr std::size_t base = std::size_t{1} << digit_bits;
    if (numbers.size() < base) return std::sort(numbers.begin(), numbers.end());
    const std::uint64_t largest = *std::max_element(numbers.begin(), numbers.end());
    std::vector<std::uint64_t> moved(numbers.size());
    for (unsigned shift = 0; shift < 64 && largest >> shift > 0; shift += digit_bits) {
        std::array<std::size_t, base + 1> starts{};
        for (const std::uint64_t number : numbers) ++starts[(number >> shift) % base + 1];
        for (std::size_t digit = 0; digit < base; ++digit) starts[digit + 1] += starts[digit];
        for (const std::uint64_t number : numbers)
            moved[starts[(number >> shift) % base]++] = number;
        numbers.swap(moved);
    }
}

}  // namespace trojka::vrtic::detail
