#include "support/command.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

TEST(ExplainCommand, ExitsZeroWhateverTheMarksAndDrawsThePicture) {
    const Scratch scratch;
    const Finished finished = run_trojka(
        {"explain", "tenis", sample_path("tenis", "1.in"), "-", "--svg", scratch.path("a.svg")},
        "1 2 0\n2 1 0\n");
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.output, StartsWith("Verdict: partial, score 0.5"));
    EXPECT_THAT(read_file(scratch.path("a.svg")),
                AllOf(StartsWith("<svg "), HasSubstr("0 (the output says 1)")));
}

TEST(ExplainCommand, KeepsAnEarlierPictureIfTheInputIsBad) {
    Scratch scratch;
    const std::string picture = scratch.write("a.svg", "mine");
    const Finished finished = run_trojka({"explain", "hop", "--svg", picture}, "2\n5 5\n");
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(finished.output, "");
    EXPECT_EQ(read_file(picture), "mine");
    EXPECT_THAT(scratch.names(), ElementsAre("a.svg"));
}

TEST(StatementCommand, PrintsEitherTextInEitherLanguage) {
    EXPECT_THAT(run_trojka({"statement", "vrtic"}).output, StartsWith("# Vrtić\n\nA kindergarten"));
    EXPECT_THAT(run_trojka({"statement", "tenis", "--editorial", "--lang", "el"}).output,
                StartsWith("# Tenis: η λύση\n"));
}

TEST(StatementCommand, EmbedsHopsPictureOrLinksToIt) {
    const Scratch scratch;
    EXPECT_THAT(run_trojka({"statement", "hop"}).output, HasSubstr("](data:image/svg+xml,%3csvg"));
    EXPECT_THAT(run_trojka({"statement", "hop", "--svg", scratch.path("a (1).svg")}).output,
                HasSubstr("/a%20%281%29.svg)\n"));
    EXPECT_THAT(read_file(scratch.path("a (1).svg")), HasSubstr("frog 3 (red)"));
    EXPECT_EQ(run_trojka({"statement", "tenis", "--svg", scratch.path("b.svg")}).code, 2);
}

}  // namespace
}  // namespace trojka::testing
