#include "support/files.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/tests/fixtures.hpp"

namespace trojka::hop::tests {
namespace {

using document::Arrow;
using document::Ink;

TEST(HopExplanation, ShowsTheStatementsRunInSampleOne) {
    const auto document = explain_text(task(), read_file(sample_path("hop", "1.in")),
                                       read_file(sample_path("hop", "1.out")));
    EXPECT_THAT(squeezed_text(document), HasSubstr("3 3 -> 9 -> 36 -> 72\n"));
    const std::vector<Arrow>& arrows = document.first<document::Picture>()->arrows;
    EXPECT_EQ(arrows.size(), 21U);
    EXPECT_EQ(
        std::ranges::count_if(
            arrows, [](const Arrow& arrow) { return arrow.marked && arrow.ink == Ink::blue; }),
        3);
    EXPECT_EQ(std::ranges::count_if(arrows, &Arrow::marked), 3);
}

TEST(HopExplanation, PicksTheRunOutOfALargeInput) {
    const std::string input = task().input(task::generated_test({"spread-chain", 1000, 1}));
    const auto document = explain_text(task(), input, text_of(one_frog(1000, 2)));
    EXPECT_THAT(squeezed_text(document),
                AllOf(HasSubstr("> frog 2 (green)"), HasSubstr("So the test scores 0.\n")));
    EXPECT_EQ(std::ranges::count_if(document.first<document::Picture>()->arrows, &Arrow::marked),
              20);
    EXPECT_EQ(document.first<document::Picture>()->caption.back().text(),
              "This shows 21 of the 1000 lilies.");
}

TEST(HopExplanation, FallsBackOnTheRightAnswerIfTheOutputIsMalformed) {
    EXPECT_THAT(squeezed_text(explain_text(task(), "3 1 2 4", "1 4")),
                AllOf(StartsWith("Verdict: wrong, score 0"), HasSubstr("pairs here: 3"),
                      HasSubstr("In trojka's answer")));
}

TEST(HopExplanation, OfAHugeInputKeepsToTheFirstLilies) {
    const std::string input = task().input(task::generated_test({"random", 100'000, 1}));
    EXPECT_THAT(squeezed_text(explain_text(task(), input, "")),
                HasSubstr("the first 1000 of the 100000 lilies"));
}

}  // namespace
}  // namespace trojka::hop::tests
