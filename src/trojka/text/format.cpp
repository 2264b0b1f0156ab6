#include "trojka/text/format.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <span>
#include <sstream>

#include "trojka/all_phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::text {

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

std::string decimal(double value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

Message some_of(const std::vector<std::string>& names) {
    constexpr std::size_t most = 8;
    if (names.size() <= most) return Message(list_names(names));
    return Message(phrases::and_more, list_names(std::span(names).first(most)),
                   names.size() - most);
}

Message number(const std::string& digits) {
    const std::size_t point = digits.find('.');
    if (point == std::string::npos) return Message(digits);
    return Message(phrases::decimal, digits.substr(0, point), digits.substr(point + 1));
}

const Phrase* phrase_with_key(std::string_view key) {
    const auto* const found = std::ranges::lower_bound(all_phrases, key, {}, &Phrase::key);
    return found != all_phrases.end() && (*found)->key() == key ? *found : nullptr;
}

std::vector<std::string> wrapped(const std::string& text, std::size_t width) {
    std::vector<std::string> lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

std::vector<std::string> aligned(const std::vector<Row>& rows, std::string_view alignments,
                                 std::size_t width) {
    constexpr std::size_t gap = 2;
    std::vector<std::size_t> widths(alignments.size());
    std::vector<std::size_t> longest_words(alignments.size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths.at(column) = std::max(widths.at(column), width_of(row[column]));
            for (const std::string& word : wrapped(row[column], 0))
                longest_words[column] = std::max(longest_words[column], width_of(word));
        }
    }
    std::vector<std::size_t> columns(widths.size());
    std::iota(columns.begin(), columns.end(), 0);
    // The column with the most to spare gives way, until the table fits or no word can move.
    const auto spare = [&](std::size_t column) { return widths[column] - longest_words[column]; };
    while (std::reduce(widths.begin(), widths.end()) + gap * widths.size() > width + gap) {
        const std::size_t column = std::ranges::max(columns, {}, spare);
        if (spare(column) == 0) break;
        --widths[column];
    }

    std::vector<std::string> texts;
    for (const Row& row : rows) {
        std::vector<std::string> lines(1);
        for (std::size_t column = 0, start = 0; column < row.size();
             start += widths[column++] + gap) {
            const Row parts = width_of(row[column]) <= widths[column]
                                  ? Row{row[column]}
                                  : wrapped(row[column], widths[column]);
            lines.resize(std::max(lines.size(), parts.size()));
            for (std::size_t line = 0; line < parts.size() && !parts[line].empty(); ++line) {
                const std::size_t indent =
                    alignments[column] == 'r' ? widths[column] - width_of(parts[line]) : 0;
                lines[line] +=
                    std::string(start + indent - width_of(lines[line]), ' ') + parts[line];
            }
        }
        texts.emplace_back();
        for (const std::string& line : lines) texts.back() += line + "\n";
    }
    return texts;
}

}  // namespace trojka::text
