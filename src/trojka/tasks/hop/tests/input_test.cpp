#include <numeric>

#include "trojka/tasks/hop/tests/fixtures.hpp"

namespace trojka::hop::tests {
namespace {

TEST(HopInput, MustBePositiveAndIncreasing) {
    EXPECT_EQ(solve_text(task(), "3\n2 6 6\n"),
              "line 2, column 5: the lilies are not strictly increasing: lily 3 carries 6, and "
              "lily 2 carries 6");
    EXPECT_THAT(solve_text(task(), "2\n5 4\n"), HasSubstr("not strictly increasing"));
    EXPECT_THAT(solve_text(task(), "2\n0 4\n"), HasSubstr("on lily 1 must be from 1 to"));
    EXPECT_THROW(solve(Input{}), InputError);
    EXPECT_THROW(solve_minimal(Input{{0, 1}}), InputError);
    std::istringstream output("1");
    EXPECT_THROW(check(Input{{2, 1}}, output), InputError);
}

TEST(HopInput, GoesPastTheStatementUpToTheLimit) {
    EXPECT_EQ(solve_text(task(), "2\n1 18446744073709551615\n"), "3\n");
    EXPECT_THAT(solve_text(task(), "100001"), HasSubstr("must be from 1 to 100000,"));
    EXPECT_EQ(validate_text(task(), "1\n1000000000000000000\n"), "1 2\n");
    EXPECT_THAT(validate_text(task(), "1\n1000000000000000001\n"), HasSubstr("must be from"));
}

TEST(HopInput, FitsSubtasksBySize) {
    const auto subtasks = [](std::size_t size) {
        Input input{std::vector<std::uint64_t>(size)};
        std::iota(input.lilies.begin(), input.lilies.end(), 1U);
        return validate_text(task(), text_of(input));
    };
    EXPECT_EQ(subtasks(30), "1 2\n");
    EXPECT_EQ(subtasks(31), "2\n");
    EXPECT_EQ(subtasks(1000), "2\n");
    EXPECT_THAT(subtasks(1001), HasSubstr("must be from 1 to 1000,"));
}

}  // namespace
}  // namespace trojka::hop::tests
