// Vrtić's input format, ranges and subtasks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/strict_reader.hpp"
#include "trojka/portable/tolerant_reader.hpp"
#include "trojka/tasks/vrtic/bundled/phrases.hpp"
#include "trojka/tasks/vrtic/model.hpp"

namespace trojka::vrtic::detail {

struct InputRanges {
    InRange size;
    InRange bag;
};

inline constexpr std::size_t small_size = 20;
inline constexpr std::size_t statement_size = 150;
inline constexpr std::size_t largest_input = 10'000'000;
inline constexpr std::uint64_t largest_bag = 1'000'000'000;
inline constexpr InputRanges statement_ranges{{phrases::size, 1, statement_size},
                                              {phrases::bag, 0, largest_bag}};
inline constexpr InputRanges supported_ranges{{phrases::size, 1, largest_input},
                                              {phrases::bag, 0, 1'000'000'000'000'000'000}};

inline Permutation friends_rule(std::size_t size) {
    return {phrases::best_friend, size, phrases::named_twice};
}

template <class Reader>
Input read_with(Reader reader, const InputRanges& ranges) {
    const std::size_t size = reader.size_line(ranges.size);
    Input input;
    input.friends = reader.template list_line<std::uint32_t>(size, friends_rule(size));
    input.bags = reader.template list_line<std::uint64_t>(size, ranges.bag);
    reader.finish();
    return input;
}

inline Input read_input(Source& source) {
    return read_with(TolerantReader(source), supported_ranges);
}

inline void require_valid(const Input& input) {
    const std::size_t size = input.friends.size();
    require(size, supported_ranges.size);
    require(input.friends, size, friends_rule(size));
    require(input.bags, size, supported_ranges.bag);
}

inline std::vector<int> validate_input(Source& source) {
    const Input input = read_with(StrictReader(source), statement_ranges);
    const std::size_t size = input.friends.size();
    bool one_circle = true;
    for (std::size_t child = 1; child <= size; ++child) {
        one_circle = one_circle && input.friends[child - 1] == child % size + 1;
    }
    std::vector<int> subtasks;
    if (one_circle) subtasks.push_back(1);
    if (size <= small_size) subtasks.push_back(2);
    subtasks.push_back(3);
    return subtasks;
}

}  // namespace trojka::vrtic::detail
