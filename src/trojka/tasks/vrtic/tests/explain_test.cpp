#include "support/files.hpp"
#include "trojka/tasks/vrtic/tests/fixtures.hpp"

namespace trojka::vrtic::tests {
namespace {

TEST(VrticExplanation, PutsTheBestDistributionBesideTheStudents) {
    const std::string text = squeezed_text(explain_text(task(), "3  2 1 3  3 8 5", "5  3 8 5"));
    EXPECT_THAT(text, AllOf(StartsWith("Verdict: wrong"), HasSubstr("dissatisfaction is 2."),
                            HasSubstr("\n> 1 1 2 3 5 3 2\n> 1 2 1 8 5 5 2\n 2 3 3 5 0 8 0\n")));
}

TEST(VrticExplanation, ShowsTheUnhappiestPairOfALongCycle) {
    constexpr std::uint32_t size = 1000;
    Input input;
    for (std::uint32_t child = 1; child <= size; ++child) {
        input.friends.push_back(child % size + 1);
        input.bags.push_back((child + 300) % size);
    }
    const std::string text =
        squeezed_text(explain_text(task(), text_of(input), "999 " + line_of(input.bags)));
    EXPECT_THAT(text, AllOf(HasSubstr("> 1 699 700 999 999 "), HasSubstr("> 1 700 701 0 1 "),
                            HasSubstr("This shows 6 of the 1000 children.")));
}

TEST(VrticExplanation, NeverCallsAnUnprovedDistributionBest) {
    const std::string input =
        read_file(TROJKA_SOURCE_DIR "/bench/vrtic/large/open-many-lengths.in");
    task::Options options;
    options.limits.keep_going = [](Bounds) { return false; };
    EXPECT_THAT(squeezed_text(explain_text(task(), input, {}, options)),
                AllOf(HasSubstr("without a proof"), Not(HasSubstr("Best bag")),
                      Not(HasSubstr("least possible"))));
}

}  // namespace
}  // namespace trojka::vrtic::tests
