#include <algorithm>
#include <array>

#include "trojka/stress/shrink_text.hpp"

namespace trojka::stress {
namespace {

/// A guess at what a number n counts: lines, the words of a row, or the letters of a word. A list
/// may also have n - 1 items, as the list of a tree's parents does.
struct Guess {
    Place count;
    std::optional<std::size_t> first_line{};
    /// This is 1 if there are only n - 1 lines.
    std::size_t lines_short = 0;
    bool counts_rows = false;
    bool counts_letters = false;
};

/// How to renumber values that may be indices of the items, once some items are removed.
enum class Renaming { none, shift, rank };

std::vector<Guess> line_guesses(const Lines& lines, const Count& count) {
    constexpr std::size_t most = 3;
    std::vector<std::size_t> edges;
    for (const Block& block : blocks_of(lines)) edges.push_back(block.start);
    edges.push_back(lines.size());
    std::vector<Guess> guesses;
    for (const std::size_t fewer : {0U, 1U}) {
        const std::size_t length = count.value - fewer;
        if (length == 0 || count.place.line + length >= lines.size()) continue;
        std::vector<std::size_t> starts{lines.size() - length, count.place.line + 1};
        std::ranges::copy_if(edges, std::back_inserter(starts), [&](std::size_t edge) {
            return edge > count.place.line && std::ranges::binary_search(edges, edge + length);
        });
        starts.resize(std::min(starts.size(), 2 + most));
        for (const std::size_t start : starts) guesses.push_back({count.place, start, fewer});
    }
    // Guesses that cover whole blocks are more often right, so they go first.
    std::stable_partition(guesses.begin(), guesses.end(), [&](const Guess& guess) {
        const std::size_t start = guess.first_line.value_or(0);
        return std::ranges::binary_search(edges, start) &&
               std::ranges::binary_search(edges, start + count.value - guess.lines_short);
    });
    guesses.push_back({count.place});
    return guesses;
}

std::vector<Guess> guesses_for(const Lines& lines, const Count& count) {
    bool has_rows = false;
    bool has_letters = false;
    for (std::size_t line = count.place.line + 1; line < lines.size(); ++line) {
        has_rows =
            has_rows || lines[line].size() == count.value || lines[line].size() + 1 == count.value;
        has_letters =
            has_letters || std::ranges::count(lines[line], count.value, &std::string::size) > 0;
    }
    std::vector<Guess> guesses;
    for (const auto& [rows, letters] :
         {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
        for (Guess guess : line_guesses(lines, count)) {
            guess.counts_rows = rows;
            guess.counts_letters = letters;
            if ((has_rows || !rows) && (has_letters || !letters) &&
                (rows || letters || guess.first_line))
                guesses.push_back(guess);
        }
    }
    return guesses;
}

/// Removes the items from `from` up to `to`. A list of n - 1 has no entry for the first item.
Lines without_items(Lines lines, const Guess& guess, std::size_t count, std::size_t from,
                    std::size_t to) {
    const auto erase = [&](auto& items, std::size_t start, std::size_t fewer) {
        const std::size_t first = start + from - std::min(from, fewer);
        erase_range(items, first, first + to - from);
    };
    lines[guess.count.line][guess.count.word] = std::to_string(count - (to - from));
    if (guess.first_line) erase(lines, *guess.first_line, guess.lines_short);
    for (std::size_t index = guess.count.line + 1; index < lines.size(); ++index) {
        Line& line = lines[index];
        if (guess.counts_rows && (line.size() == count || line.size() + 1 == count))
            erase(line, 0, count - line.size());
        for (std::string& word : line) {
            if (guess.counts_letters && word.size() == count) erase(word, 0, 0);
        }
    }
    return lines;
}

/// Renumbers each column that may hold indices, because none of its numbers exceeds the old count.
void rename(Lines& lines, Renaming renaming, std::int64_t count, std::int64_t from,
            std::int64_t to) {
    std::vector<std::vector<Place>> columns;
    std::int64_t first = 1;
    for (std::vector<Place>& column : columns_of(lines)) {
        const std::vector<std::int64_t> values = distinct_values(lines, column);
        if (values.front() < -1 || values.back() > count) continue;
        if (values.front() == 0) first = 0;
        if (values.back() >= count - (to - from)) columns.push_back(std::move(column));
    }
    for (const std::vector<Place>& column : columns) {
        if (renaming == Renaming::rank) rank(lines, column, first);
        if (renaming != Renaming::shift) continue;
        for (const auto& [line, word] : column) {
            const std::int64_t item = integer_in(lines[line][word]).value_or(0) - first;
            if (item >= from)
                lines[line][word] =
                    std::to_string(first + (item >= to ? item - (to - from)
                                                       : std::max<std::int64_t>(from - 1, 0)));
        }
    }
}

/// Lowers the other numbers on the count's line to the new count, since the count may bound them.
void clamp_heading(Lines& lines, Place count, std::int64_t old_count) {
    const std::int64_t most = integer_in(lines[count.line][count.word]).value_or(0);
    for (std::string& word : lines[count.line]) {
        const std::int64_t value = integer_in(word).value_or(0);
        if (value > most && value <= old_count) word = std::to_string(most);
    }
}

void follow(Shrinking& shrinking, const Guess& guess, std::size_t count) {
    auto repairs = std::to_array<std::pair<Renaming, bool>>({{Renaming::none, false},
                                                             {Renaming::shift, true},
                                                             {Renaming::shift, false},
                                                             {Renaming::rank, true},
                                                             {Renaming::rank, false},
                                                             {Renaming::none, true}});
    shrinking.remove_ranges(count, [&](std::size_t from, std::size_t to) {
        const Lines fewer = without_items(shrinking.lines(), guess, count, from, to);
        for (auto& repair : repairs) {
            const auto old_count = static_cast<std::int64_t>(count);
            Lines candidate = fewer;
            if (repair.first != Renaming::none)
                rename(candidate, repair.first, old_count, static_cast<std::int64_t>(from),
                       static_cast<std::int64_t>(to));
            if (repair.second) clamp_heading(candidate, guess.count, old_count);
            if (!shrinking.offer(std::move(candidate))) continue;
            std::swap(repair, repairs[0]);
            count -= to - from;
            return true;
        }
        return false;
    });
}

}  // namespace

void lower_counts(Shrinking& shrinking) {
    for (std::size_t index = 0; index < counts_in(shrinking.lines()).size(); ++index) {
        const Count count = counts_in(shrinking.lines())[index];
        const std::string before = shrinking.text();
        // A success changes the lines, and the other guesses no longer fit them.
        for (const Guess& guess : guesses_for(shrinking.lines(), count)) {
            if (shrinking.text() == before) follow(shrinking, guess, count.value);
        }
    }
}

}  // namespace trojka::stress
