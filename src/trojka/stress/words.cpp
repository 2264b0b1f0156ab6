#include "trojka/stress/words.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace trojka::stress {
namespace {

constexpr std::size_t longest_short_line = 6;

}  // namespace

Lines split_into_words(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        Line& words = lines.emplace_back();
        for (std::size_t at = 0, end = 0; !line.empty() && at <= line.size(); at = end + 1) {
            end = std::min(line.find(' ', at), line.size());
            words.push_back(line.substr(at, end - at));
        }
    }
    return lines;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const Line& line : lines) {
        for (const std::string& word : line)
            text.append(&word == line.data() ? "" : " ").append(word);
        text += '\n';
    }
    return text;
}

std::optional<std::int64_t> integer_in(const std::string& word) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
    return value;
}

std::vector<Block> blocks_of(const Lines& lines) {
    std::vector<Block> blocks;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        // The first line is a heading even if it looks like the next.
        if (line < 2 || lines[line].size() != lines[line - 1].size()) blocks.push_back({line, 0});
        ++blocks.back().length;
    }
    return blocks;
}

std::vector<Count> counts_in(const Lines& lines) {
    constexpr std::size_t most = 12;
    std::vector<Count> counts;
    for (const auto& [line, length] : blocks_of(lines)) {
        if (lines[line].size() > longest_short_line || (length > 1 && line > 1)) continue;
        for (std::size_t word = 0; word < lines[line].size() && counts.size() < most; ++word) {
            const std::int64_t value = integer_in(lines[line][word]).value_or(0);
            if (value > 0 && value < INT32_MAX)
                counts.push_back({{line, word}, static_cast<std::size_t>(value)});
        }
    }
    return counts;
}

std::vector<std::vector<Place>> columns_of(const Lines& lines) {
    std::vector<std::vector<Place>> columns;
    for (const auto& [start, length] : blocks_of(lines)) {
        const std::size_t width = lines[start].size();
        const bool is_split = length > 1 && width <= longest_short_line;
        const std::size_t first = columns.size();
        if (start == 0 && width <= longest_short_line) continue;
        columns.resize(first + (is_split ? width : 1));
        for (std::size_t line = start; line < start + length; ++line) {
            for (std::size_t word = 0; word < width; ++word) {
                if (integer_in(lines[line][word]))
                    columns[first + (is_split ? word : 0)].push_back({line, word});
            }
        }
    }
    std::erase_if(columns, [](const auto& column) { return column.empty(); });
    return columns;
}

std::vector<std::int64_t> distinct_values(const Lines& lines, const std::vector<Place>& places) {
    std::vector<std::int64_t> values;
    values.reserve(places.size());
    for (const auto& [line, word] : places)
        values.push_back(integer_in(lines[line][word]).value_or(0));
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

void rank(Lines& lines, const std::vector<Place>& places, std::int64_t first) {
    const std::vector<std::int64_t> values = distinct_values(lines, places);
    for (const auto& [line, word] : places) {
        std::string& text = lines[line][word];
        text =
            std::to_string(first + (std::ranges::lower_bound(values, integer_in(text).value_or(0)) -
                                    values.begin()));
    }
}

}  // namespace trojka::stress
