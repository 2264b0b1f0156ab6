#include <nlohmann/json.hpp>

#include "support/command.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

Finished check_tenis(std::string_view output, std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), {"check", "tenis", sample_path("tenis", "1.in"), "-"});
    return run_trojka(arguments, output);
}

TEST(CheckCommand, ExitsWithZeroOnlyForFullMarks) {
    const Finished right = check_tenis("1 2 0\n2 0 1\n");
    EXPECT_EQ(right.code, 0);
    EXPECT_THAT(right.output, StartsWith("accepted, score 1: "));
    const Finished half = check_tenis("2 0 1\n");
    EXPECT_EQ(half.code, 1);
    EXPECT_THAT(half.output, StartsWith("partial, score 0.5: "));
    EXPECT_EQ(check_tenis("").code, 1);
}

TEST(CheckCommand, StopsReadingAnEndlessOutput) {
    for (const char* task : {"vrtic", "tenis", "hop"}) {
        for (const char* line : {" ", "0"}) {
            // The outputs are blank lines, and one number that never ends.
            const Finished finished = run_program(
                {"sh", "-c", R"(yes "$1" | tr -d "$2" | timeout 100 "$0" check "$3" "$4" -)",
                 TROJKA_COMMAND, line, line[0] == '0' ? "\n" : "x", task,
                 sample_path(task, "1.in")});
            EXPECT_EQ(finished.code, 1) << task;
            EXPECT_THAT(finished.output, StartsWith("wrong")) << task;
        }
    }
}

TEST(CheckCommand, NeverCallsAnUnusableFileAWrongAnswer) {
    const Scratch scratch;
    const std::string sample = sample_path("tenis", "1.in");
    for (const Finished& finished :
         {run_trojka({"check", "tenis", "-", sample, "--json"}, "2 1 1"),
          run_trojka({"check", "tenis", sample, scratch.path("none"), "--json"})}) {
        EXPECT_EQ(finished.code, 2);
        EXPECT_EQ(finished.output, "");
    }
}

TEST(CheckCommand, KeepsJsonKeysAndVerdictsInEveryLanguage) {
    EXPECT_THAT(check_tenis("1 2 0\n2 0 1", {"--json"}).output,
                StartsWith(R"({"verdict":"accepted","score":1,"message":"the )"));
    EXPECT_THAT(check_tenis("1 2 0", {"--json", "--lang", "el"}).output,
                StartsWith(R"({"verdict":"partial","score":0.5,"message":"οι )"));
}

TEST(CheckCommand, PrintsValidJsonWhateverTheOutput) {
    for (const std::string& junk : junk_outputs()) {
        for (const char* language : {"en", "el"}) {
            const auto object =
                nlohmann::json::parse(check_tenis(junk, {"--json", "--lang", language}).output);
            EXPECT_EQ(object.at("verdict"), "wrong");
            EXPECT_EQ(object.at("score"), 0);
        }
    }
}

TEST(CheckCommand, KeepsTheDecimalPointInAGreekLocale) {
    const Scratch locales;
    ASSERT_EQ(
        run_program({"localedef", "-i", "el_GR", "-f", "UTF-8", locales.path("el_GR.UTF-8")}).code,
        0);
    const auto in_greek = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"env", "LOCPATH=" + locales.path(), "LC_ALL=el_GR.UTF-8"});
        return run_program(arguments, "2 0 1").output;
    };
    ASSERT_EQ(in_greek({"locale", "decimal_point"}), ",\n");
    EXPECT_THAT(in_greek({TROJKA_COMMAND, "check", "tenis", sample_path("tenis", "1.in"), "-",
                          "--json", "--lang", "el"}),
                HasSubstr(R"("score":0.5,)"));
}

}  // namespace
}  // namespace trojka::testing
