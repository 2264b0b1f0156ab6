#include <unistd.h>

#include <array>
#include <csignal>

#include "support/command.hpp"
#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::testing {
namespace {

TEST(SolveCommand, ReadsFilesAndPipesAlikeOnEveryEngine) {
    constexpr std::size_t size = 650'000;  // enough for threads
    portable::Random random(1);
    std::string input = std::to_string(size) + "\n";
    for (int court = 0; court < 3; ++court) input += line_of(random.permutation(size));
    Scratch scratch;
    const std::string path = scratch.write("Τάξη Β/d'input.txt", input);

    const Finished expected = run_trojka({"solve", "tenis", path, "--engine", "portable"});
    ASSERT_EQ(expected.code, 0);
    EXPECT_EQ(expected.errors, "");
    EXPECT_TRUE(run_trojka({"solve", "tenis"}, input).output == expected.output);
    for (const fastio::Engine& engine : fastio::supported_engines()) {
        const std::string name(engine.name);
        EXPECT_TRUE(
            run_trojka({"solve", "tenis", path, "--engine", name, "--threads", "3"}).output ==
            expected.output)
            << name;
    }
}

TEST(SolveCommand, NamesTheFileLineColumnAndCauseOfABadInput) {
    Scratch scratch;
    const std::string path = scratch.write("bad.in", "2\n4 x\n");
    const Finished finished = run_trojka({"solve", "hop", path});
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(finished.output, "");
    EXPECT_THAT(finished.errors,
                StartsWith("trojka: " + path + ": line 2, column 3: \"x\" is not"));
    EXPECT_THAT(run_trojka({"solve", "hop", "-", "--lang", "el"}).errors,
                HasSubstr("η είσοδος είναι κενή"));
    EXPECT_THAT(run_trojka({"solve", "hop", scratch.path("none")}).errors, HasSubstr("No such"));
    EXPECT_THAT(run_trojka({"solve", "hop", scratch.path()}).errors, HasSubstr("Is a directory"));
}

TEST(SolveCommand, RefusesASizePastTheLimitWithoutWaitingForMore) {
    Process process({TROJKA_COMMAND, "solve", "tenis"});
    process.feed("100000001\n");
    EXPECT_EQ(process.wait().code, 2);
}

TEST(SolveCommand, ReplacesAFileOnlyOnSuccess) {
    Scratch scratch;
    const std::string path = scratch.write("answer", "old");
    EXPECT_EQ(run_trojka({"solve", "hop", "-o", path}, "2 3 3").code, 2);
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(run_trojka({"solve", "hop", "-o", path}, "2 2 3").code, 0);
    EXPECT_EQ(read_file(path), "1\n");
    EXPECT_THAT(scratch.names(), ElementsAre("answer"));
}

TEST(SolveCommand, LeavesNoDraftWhenItIsEnded) {
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        Scratch scratch;
        const std::string path = scratch.write("answer", "old");
        Process process({"prlimit", "--core=0", TROJKA_COMMAND, "solve", "hop", "-o", path});
        process.feed(std::string(1 << 20, ' '));  // more than a pipe holds, so it has begun to read
        ASSERT_EQ(scratch.names().size(), 2U);
        process.signal(signal);
        EXPECT_EQ(process.wait().code, 128 + signal);
        EXPECT_THAT(scratch.names(), ElementsAre("answer"));
        EXPECT_EQ(read_file(path), "old");
    }
}

TEST(SolveCommand, ExitsWithTwoIfTheAnswerCannotBeWritten) {
    const Finished full = run_trojka({"solve", "hop", "-o", "/dev/full"}, "2 2 3");
    EXPECT_EQ(full.code, 2);
    EXPECT_THAT(full.errors, HasSubstr("No space left"));

    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    close(ends[0]);
    const os::Descriptor closed_pipe(ends[1]);
    Process process({TROJKA_COMMAND, "solve", "hop"}, closed_pipe.number());
    process.feed("2 2 3");
    EXPECT_EQ(process.finish().code, 2);
}

TEST(SolveCommand, ProvesAMinimalAnswerOnStandardError) {
    const Finished finished = run_trojka({"solve", "hop", "--minimal"}, "4\n2 3 6 12\n");
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.output, "1\n1 1\n2 2 2\n");
    EXPECT_THAT(finished.errors, AllOf(HasSubstr("row: 1."), HasSubstr("2 -> 6 -> 12")));
}

}  // namespace
}  // namespace trojka::testing
