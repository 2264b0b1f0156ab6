// An input of an unknown format, as lines of words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace trojka::stress {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

/// Splits at each single space, so that joining gives the same text again.
Lines split_into_words(const std::string& text);
std::string joined(const Lines& lines);

std::optional<std::int64_t> integer_in(const std::string& word);

struct Place {
    std::size_t line;
    std::size_t word;

    bool operator==(const Place&) const = default;
};

/// Consecutive lines that have the same number of words.
struct Block {
    std::size_t start;
    std::size_t length;
};
std::vector<Block> blocks_of(const Lines& lines);

/// A number that may be a count. It is on a short line that is at the top of the input, or whose
/// neighbours have other numbers of words.
struct Count {
    Place place;
    std::size_t value;
};
std::vector<Count> counts_in(const Lines& lines);

/// Groups the integers that seem to be of one kind. A block of short lines gives a group for each
/// column, and any other block gives one group. A short first line is left out.
std::vector<std::vector<Place>> columns_of(const Lines& lines);

/// Gives the integers at these places, sorted and without repeats.
std::vector<std::int64_t> distinct_values(const Lines& lines, const std::vector<Place>& places);

/// Replaces each value by its rank among them, where the least gets `first`.
void rank(Lines& lines, const std::vector<Place>& places, std::int64_t first);

/// Erases as much of the range as there is.
template <class Items>
void erase_range(Items& items, std::size_t from, std::size_t to) {
    const auto at = [&](std::size_t index) {
        return items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size()));
    };
    items.erase(at(from), at(to));
}

}  // namespace trojka::stress
