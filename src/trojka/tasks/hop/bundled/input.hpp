// Hop's input format, ranges and subtasks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/strict_reader.hpp"
#include "trojka/portable/tolerant_reader.hpp"
#include "trojka/tasks/hop/bundled/phrases.hpp"
#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

struct InputRanges {
    InRange size;
    InRange lily;
};

inline constexpr std::size_t small_size = 30;
inline constexpr std::size_t statement_size = 1'000;
inline constexpr std::size_t largest_input = 100'000;
inline constexpr std::uint64_t largest_lily = 1'000'000'000'000'000'000;
inline constexpr InputRanges statement_ranges{{phrases::size, 1, statement_size},
                                              {phrases::lily, 1, largest_lily}};
inline constexpr InputRanges supported_ranges{{phrases::size, 1, largest_input},
                                              {phrases::lily, 1, UINT64_MAX}};

template <class Reader>
Input read_with(Reader reader, const InputRanges& ranges) {
    const std::size_t size = reader.size_line(ranges.size);
    Input input{reader.template list_line<std::uint64_t>(
        size, Increasing(ranges.lily, phrases::not_increasing))};
    reader.finish();
    return input;
}

inline Input read_input(Source& source) {
    return read_with(TolerantReader(source), supported_ranges);
}

inline void require_valid(const Input& input) {
    require(input.lilies.size(), supported_ranges.size);
    require(input.lilies, input.lilies.size(),
            Increasing(supported_ranges.lily, phrases::not_increasing));
}

inline std::vector<int> validate_input(Source& source) {
    const Input input = read_with(StrictReader(source), statement_ranges);
    return input.lilies.size() <= small_size ? std::vector{1, 2} : std::vector{2};
}

}  // namespace trojka::hop::detail
