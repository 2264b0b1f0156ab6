#include "trojka/tasks/tenis/tests/fixtures.hpp"

namespace trojka::tenis::tests {
namespace {

TEST(TenisInput, NamesWhatIsWrongWithARanking) {
    EXPECT_EQ(solve_text(task(), "3\n1 2 3\n2 1 2\n1 2 3\n"),
              "line 3, column 5: the ranking is not a permutation: player 2 holds both place 1 "
              "and place 3");
    EXPECT_EQ(solve_text(task(), "2\n1 2\n1 2\n3 1\n"),
              "line 4, column 1: the player in place 1 on hard must be from 1 to 2, but is 3");
    EXPECT_THAT(solve_text(task(), "2\n0 1\n"), HasSubstr("but is 0"));
    EXPECT_THAT(solve_text(task(), "1\n4294967297\n1\n1\n"), HasSubstr("but is 4294967297"));
    EXPECT_THAT(solve_text(task(), "2\n1 2\n2"), HasSubstr("place 2 on clay is missing"));
}

TEST(TenisInput, RefusesMorePlayersThanTheLimit) {
    EXPECT_THAT(solve_text(task(), "100000001"), HasSubstr("must be from 1 to 100000000"));
    EXPECT_THAT(solve_text(task(), "100000000 1"), HasSubstr("is missing"));
    EXPECT_THAT(validate_text(task(), "100001\n"), HasSubstr("must be from 1 to 100000,"));
}

TEST(TenisInput, FitsSubtasksBySize) {
    const auto subtasks = [](std::size_t size) {
        return validate_text(task(), text_of(equal_rankings(size)));
    };
    EXPECT_EQ(subtasks(300), "1 2 3\n");
    EXPECT_EQ(subtasks(301), "2 3\n");
    EXPECT_EQ(subtasks(3000), "2 3\n");
    EXPECT_EQ(subtasks(3001), "3\n");
    EXPECT_EQ(subtasks(100'000), "3\n");
}

TEST(TenisInput, IsCheckedWhenTypedToo) {
    EXPECT_THROW(solve(Input{}), InputError);
    EXPECT_THROW(solve(Input{{{{1, 2}, {1, 2}, {1}}}}), InputError);
    EXPECT_THROW(solve(Input{{{{1, 2}, {2, 2}, {1, 2}}}}), InputError);
    EXPECT_THROW(solve(Input{{{{1, 2}, {1, 2}, {0, 9}}}}), InputError);
}

TEST(TenisInput, GivesTheSameFaultOnEveryEngine) {
    Random random(3);
    for (int round = 0; round < 150; ++round) {
        const std::size_t size = random.between(2, 1500);
        Input input = input_rich_in_ties(random, size);
        for (auto faults = random.between(1, 2); faults > 0; --faults) {
            std::uint32_t& player = input.rankings[random.below(3)][random.below(size)];
            player = static_cast<std::uint32_t>((player + random.between(1, size)) % (size + 2));
        }
        const std::string text = text_of(input);
        const std::string expected = solve_text(task(), text);
        for (const fastio::Engine& engine : engines_with_blocks(random.between(8, 200))) {
            ASSERT_EQ(solve_text(task(), text, {engine}), expected) << describe(engine);
        }
    }
}

}  // namespace
}  // namespace trojka::tenis::tests
