#include "trojka/stress/shrink_text.hpp"

#include <numeric>

#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

using stress::Lines;

std::string shrunk(std::string input, const std::function<bool(const Lines&)>& is_valid_and_fails) {
    stress::shrink_text(std::string(input), [&](const std::string& smaller) {
        EXPECT_LE(smaller.size(), input.size());
        if (!is_valid_and_fails(stress::split_into_words(smaller))) return false;
        input = smaller;
        return true;
    });
    return input;
}

bool counts(const std::string& word, std::size_t count) { return word == std::to_string(count); }

TEST(ShrinkText, LowersACountWithItsRow) {
    std::string input = "500\n";
    for (int index = 0; index < 500; ++index)
        input += std::to_string(index == 321 ? -7654 : 1000 + index) + (index < 499 ? " " : "\n");
    EXPECT_EQ(shrunk(input,
                     [](const Lines& lines) {
                         return lines.size() == 2 && lines[0].size() == 1 &&
                                counts(lines[0][0], lines[1].size()) &&
                                std::ranges::any_of(lines[1], [](const std::string& word) {
                                    return stress::integer_in(word).value_or(0) < 0;
                                });
                     })
                  .size(),
              std::string("1\n-1\n").size());
}

TEST(ShrinkText, LowersBothSidesOfAGrid) {
    std::string input = "40 30\n";
    for (int row = 0; row < 40; ++row)
        input +=
            (row == 17 ? std::string(11, '.') + "#" + std::string(18, '.') : std::string(30, '.')) +
            "\n";
    EXPECT_EQ(shrunk(input,
                     [](const Lines& lines) {
                         return lines.size() > 1 && lines[0].size() == 2 &&
                                counts(lines[0][0], lines.size() - 1) &&
                                stress::joined(lines).find('#') != std::string::npos &&
                                std::all_of(lines.begin() + 1, lines.end(),
                                            [&](const stress::Line& line) {
                                                return line.size() == 1 &&
                                                       counts(lines[0][1], line[0].size());
                                            });
                     }),
              "1 1\n#\n");
}

/// Gives the degrees if the lines are a tree, and otherwise nothing.
std::vector<int> degrees_of_a_tree(const Lines& lines) {
    if (lines.empty() || lines[0].size() != 1 || !counts(lines[0][0], lines.size())) return {};
    std::vector<int> degrees(lines.size());
    std::vector<std::size_t> parts(lines.size());
    std::iota(parts.begin(), parts.end(), 0);
    for (std::size_t edge = 1; edge < lines.size(); ++edge) {
        std::vector<std::size_t> ends;
        for (const std::string& word : lines[edge])
            ends.push_back(static_cast<std::size_t>(stress::integer_in(word).value_or(0) - 1));
        if (ends.size() != 2 || std::ranges::max(ends) >= lines.size() ||
            parts[ends[0]] == parts[ends[1]])
            return {};
        std::ranges::replace(parts, +parts[ends[0]], +parts[ends[1]]);
        for (const std::size_t end : ends) ++degrees[end];
    }
    return degrees;
}

TEST(ShrinkText, KeepsATreeATree) {
    portable::Random random(1);
    std::vector<int> names(300);
    std::iota(names.begin(), names.end(), 1);
    random.shuffle(names);
    std::string input = "300\n";
    for (std::size_t vertex = 1; vertex < names.size(); ++vertex)
        input += std::to_string(names[vertex]) + " " + std::to_string(names[random.below(vertex)]) +
                 "\n";
    EXPECT_THAT(shrunk(input,
                       [](const Lines& lines) {
                           return std::ranges::any_of(degrees_of_a_tree(lines),
                                                      [](int degree) { return degree >= 3; });
                       }),
                StartsWith("4\n"));
}

}  // namespace
}  // namespace trojka::testing
