// Tenis's input format, ranges and subtasks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/portable/strict_reader.hpp"
#include "trojka/portable/tolerant_reader.hpp"
#include "trojka/tasks/tenis/bundled/phrases.hpp"
#include "trojka/tasks/tenis/model.hpp"

namespace trojka::tenis::detail {

inline constexpr std::array<std::size_t, 3> subtask_sizes{300, 3'000, 100'000};
inline constexpr std::size_t largest_input = 100'000'000;
inline constexpr InRange statement_size(phrases::size, 1, subtask_sizes.back());
inline constexpr InRange supported_size(phrases::size, 1, largest_input);

inline Permutation ranking_rule(std::size_t court, std::size_t size) {
    constexpr std::array names{&phrases::on_grass, &phrases::on_clay, &phrases::on_hard};
    return {*names[court], size, phrases::ranked_twice};
}

template <class Reader>
Input read_with(Reader reader, const InRange& size_range) {
    const std::size_t size = reader.size_line(size_range);
    Input input;
    for (std::size_t court = 0; court < court_count; ++court) {
        input.rankings[court] =
            reader.template list_line<std::uint32_t>(size, ranking_rule(court, size));
    }
    reader.finish();
    return input;
}

inline Input read_input(Source& source) {
    return read_with(TolerantReader(source), supported_size);
}

inline void require_valid(const Input& input) {
    const std::size_t size = input.rankings[0].size();
    require(size, supported_size);
    for (std::size_t court = 0; court < court_count; ++court) {
        require(input.rankings[court], size, ranking_rule(court, size));
    }
}

inline std::vector<int> validate_input(Source& source) {
    const std::size_t size = read_with(StrictReader(source), statement_size).rankings[0].size();
    std::vector<int> subtasks;
    for (std::size_t index = 0; index < subtask_sizes.size(); ++index) {
        if (size <= subtask_sizes[index]) subtasks.push_back(static_cast<int>(index) + 1);
    }
    return subtasks;
}

}  // namespace trojka::tenis::detail
