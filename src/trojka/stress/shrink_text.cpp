#include "trojka/stress/shrink_text.hpp"

#include <algorithm>
#include <map>

namespace trojka::stress {
namespace {

/// Single words are tried one by one only in an input with no more than this many.
constexpr std::size_t few_words = 100;

std::vector<Place> all_places(const Lines& lines) {
    std::vector<Place> places;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (std::size_t word = 0; word < lines[line].size(); ++word)
            places.push_back({line, word});
    }
    return places;
}

/// Removes ranges from the list that `part_of` picks out of the input.
template <class PartOf>
void remove_from(Shrinking& shrinking, PartOf part_of) {
    Lines whole = shrinking.lines();
    shrinking.remove_ranges(part_of(whole).size(), [&](std::size_t from, std::size_t to) {
        Lines candidate = shrinking.lines();
        erase_range(part_of(candidate), from, to);
        return shrinking.offer(std::move(candidate));
    });
}

void remove_uncounted(Shrinking& shrinking) {
    constexpr std::size_t few_lines = 8;
    remove_from(shrinking, [](Lines& lines) -> Lines& { return lines; });
    for (std::size_t line = 0; line < std::min(shrinking.lines().size(), few_lines); ++line)
        remove_from(shrinking, [=](Lines& lines) -> Line& { return lines[line]; });
    const std::vector<Place> places = all_places(shrinking.lines());
    for (std::size_t index = 0; index < places.size() && places.size() <= few_words; ++index)
        remove_from(shrinking, [place = places[index]](Lines& lines) -> std::string& {
            return lines[place.line][place.word];
        });
}

/// Lowers the numbers at all these places at once, in large steps so that few tries are needed.
void lower_together(Shrinking& shrinking, const std::vector<Place>& places) {
    const auto offer = [&](auto lowered) {
        Lines candidate = shrinking.lines();
        for (const auto& [line, word] : places)
            candidate[line][word] =
                std::to_string(lowered(integer_in(candidate[line][word]).value_or(0)));
        return shrinking.offer(std::move(candidate));
    };
    for (const std::int64_t least : {0, 1}) {
        Lines ranked = shrinking.lines();
        rank(ranked, places, least);
        if (offer([=](std::int64_t) { return least; })) return;
        shrinking.offer(std::move(ranked));
    }
    for (const std::int64_t divisor : {1000, 10, 2}) {
        while (offer(
            [=](std::int64_t value) { return value / divisor == 0 ? value : value / divisor; }))
            continue;
    }
    offer([](std::int64_t value) { return value > 0 && value <= 10 ? value - 1 : value; });
}

void lower_numbers(Shrinking& shrinking) {
    constexpr std::size_t few_columns = 12;
    std::vector<Place> numbers = all_places(shrinking.lines());
    std::erase_if(numbers, [&](Place place) {
        return !integer_in(shrinking.lines()[place.line][place.word]);
    });
    std::vector<std::vector<Place>> columns = columns_of(shrinking.lines());
    std::vector<Place> body;
    for (const auto& column : columns) body.insert(body.end(), column.begin(), column.end());
    columns.resize(std::min(columns.size(), few_columns));
    columns.insert(columns.begin(), body);
    for (const auto& column : columns) lower_together(shrinking, column);
    if (numbers.size() > few_words) {
        for (const Count& count : counts_in(shrinking.lines()))
            lower_together(shrinking, {count.place});
        return;
    }
    std::map<std::string, std::vector<Place>> by_value;
    for (const Place place : numbers)
        by_value[shrinking.lines()[place.line][place.word]].push_back(place);
    for (const auto& [value, places] : by_value) lower_together(shrinking, places);
    for (const Place place : numbers) lower_together(shrinking, {place});
}

}  // namespace

bool Shrinking::offer(Lines candidate) {
    std::string text = joined(candidate);
    const bool is_smaller =
        text.size() < text_.size() || (text.size() == text_.size() && text < text_);
    if (!is_smaller || !tried_.insert(std::hash<std::string>()(text)).second) return false;
    if (!still_fails_(text)) {
        ++misses_;
        return false;
    }
    lines_ = std::move(candidate);
    text_ = std::move(text);
    misses_ = 0;
    return true;
}

void Shrinking::remove_ranges(std::size_t length,
                              const std::function<bool(std::size_t, std::size_t)>& remove) {
    start_a_guess();
    // A repeated candidate does not count as a miss, so the calls need a bound of their own.
    std::size_t calls = 0;
    for (std::size_t width = length - length / 2; width > 0;
         width = width == 1 ? 0 : width - width / 2) {
        for (std::size_t to = length; to > 0 && has_tries() && ++calls <= 2 * tries;) {
            const std::size_t from = to - std::min(to, width);
            if (remove(from, to)) {
                length -= to - from;
                calls = 0;
            }
            to = from;
        }
    }
}

void shrink_text(const std::string& input, const task::StillFails& still_fails) {
    Shrinking shrinking(input, still_fails);
    for (shrinking.tries = 8; shrinking.tries <= 512;) {
        const std::string before = shrinking.text();
        for (const auto move : {lower_counts, drop_vertices, remove_uncounted, lower_numbers}) {
            // The later moves are slower, so they are skipped once this round has halved the input.
            if (shrinking.text().size() > before.size() / 2) move(shrinking);
        }
        shrinking.tries =
            shrinking.text().size() < before.size() ? shrinking.tries : 4 * shrinking.tries;
    }
}

}  // namespace trojka::stress
