#include "trojka/tasks/vrtic/tests/fixtures.hpp"

namespace trojka::vrtic::tests {
namespace {

TEST(VrticInput, NeedsAPermutationOfFriends) {
    EXPECT_EQ(solve_text(task(), "3\n2 3 2\n1 1 1\n"),
              "line 2, column 5: the friends are not a permutation: child 2 is named by both "
              "child 1 and child 3");
    EXPECT_THAT(solve_text(task(), "2\n1 3\n1 1\n"), HasSubstr("of child 2 must be from 1 to 2"));
    EXPECT_THROW(solve(Input{}), InputError);
    EXPECT_THROW(solve(Input{{1, 1}, {5, 5}}), InputError);
    EXPECT_THROW(solve(Input{{1, 2}, {5}}), InputError);
}

TEST(VrticInput, TakesEmptyBagsButNoNegativeOnes) {
    EXPECT_EQ(solve_text(task(), "1\n1\n0\n"), "0\n0\n");
    EXPECT_EQ(validate_text(task(), "1\n1\n0\n"), "1 2 3\n");
    EXPECT_THAT(solve_text(task(), "1\n1\n-1\n"), HasSubstr("\"-1\" is negative"));
}

TEST(VrticInput, GoesPastTheStatementUpToTheLimit) {
    EXPECT_THAT(validate_text(task(), "1\n1\n1000000001\n"), HasSubstr("from 0 to 1000000000,"));
    EXPECT_THAT(validate_text(task(), "151\n"), HasSubstr("from 1 to 150,"));
    EXPECT_THAT(solve_text(task(), "1 1 1000000000000000001"), HasSubstr("must be from 0 to"));
    EXPECT_THAT(solve_text(task(), "10000001"), HasSubstr("from 1 to 10000000,"));
}

TEST(VrticInput, FitsSubtasksByShapeAndSize) {
    const auto subtasks = [](std::uint32_t size, std::uint32_t step) {
        Input input{{}, std::vector<std::uint64_t>(size, 1)};
        for (std::uint32_t child = 0; child < size; ++child) {
            input.friends.push_back((child + step) % size + 1);
        }
        return validate_text(task(), text_of(input));
    };
    EXPECT_EQ(subtasks(20, 1), "1 2 3\n");
    EXPECT_EQ(subtasks(150, 1), "1 3\n");
    EXPECT_EQ(subtasks(20, 3), "2 3\n");
    EXPECT_EQ(subtasks(21, 2), "3\n");
}

}  // namespace
}  // namespace trojka::vrtic::tests
