#include "trojka/tasks/tenis/tests/fixtures.hpp"
#include "trojka/tasks/tenis/tools/match.hpp"

namespace trojka::tenis::tests {
namespace {

using detail::Rule;
using document::Table;

TEST(TenisExplanation, NamesTheRuleThatDecided) {
    EXPECT_EQ(detail::play({1, {1, 2, 3}}, {2, {2, 3, 2}}).rule, Rule::winners_place);
    EXPECT_EQ(detail::play({1, {1, 1, 3}}, {2, {3, 2, 2}}).rule, Rule::losers_place);
    EXPECT_EQ(detail::play({1, {3, 1, 2}}, {2, {2, 2, 1}}).rule, Rule::lower_court);
}

TEST(TenisExplanation, ListsMatchesThatAddUpToTheBruteForce) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Input input = input_rich_in_ties(random, random.between(2, 8));
        const Answer right = brute_force(input);
        Answer claimed = right;
        const std::size_t court = random.below(3);
        ++claimed.matches.at(court);
        const auto document = explain_text(task(), text_of(input), text_of(claimed));

        Answer listed{{}, std::vector<std::uint32_t>(right.wins.size())};
        for (const Table::Row& row : document.first<Table>()->rows) {
            const std::size_t host = std::stoul(row.cells[4].text()) - 1;
            ++listed.matches.at(host);
            ++listed.wins.at(std::stoul(row.cells[5].text()) - 1);
            ASSERT_EQ(row.marked, host == court);
        }
        ASSERT_EQ(listed, right) << text_of(input);
    }
}

TEST(TenisExplanation, ShowsThePlayerWhoseWinsAreWrongInALargeTournament) {
    Random random(2);
    for (int round = 0; round < 50; ++round) {
        const Input input = input_rich_in_ties(random, 40);
        Answer claimed = brute_force(input);
        const std::size_t player = random.below(40);
        ++claimed.wins[player];
        const auto document = explain_text(task(), text_of(input), text_of(claimed));
        ASSERT_THAT(squeezed_text(document), Not(HasSubstr("best place"))) << "the solution's idea";
        for (const Table::Row& row : document.first<Table>()->rows)
            ASSERT_THAT(" " + row.cells[0].text() + " ",
                        HasSubstr(" " + std::to_string(player + 1) + " "));
        ASSERT_EQ(document.first<Table>()->rows.size(), 7U);
    }
}

TEST(TenisExplanation, RecognisesAnOverflow) {
    const std::string input = text_of(equal_rankings(100'000));
    EXPECT_THAT(squeezed_text(explain_text(task(), input, "704982704 0 0")), HasSubstr("2^32"));
    EXPECT_THAT(squeezed_text(explain_text(task(), input, "7 0 0")), Not(HasSubstr("2^32")));
}

}  // namespace
}  // namespace trojka::tenis::tests
