// tools/test-judges runs the packages on the judges themselves.
#include "support/command.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

Finished export_hop(const std::string& format, const std::string& folder,
                    const std::vector<std::string>& more = {}) {
    std::vector<std::string> arguments{"export", "hop", "--format", format, "-o", folder};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_trojka(arguments);
}

TEST(ExportCommand, GivesTheSameBytesTwiceInEveryFormat) {
    for (const char* format : {"dmoj", "kattis", "cms", "testlib", "domjudge"}) {
        const Scratch scratch;
        for (const char* folder : {"one/hop", "two/hop/"}) {
            const Finished finished = export_hop(format, scratch.path(folder), {"--zip"});
            EXPECT_EQ(finished.code, 0) << finished.errors;
            EXPECT_THAT(finished.output, HasSubstr("hop.zip. What is left to do:\n1. "));
        }
        EXPECT_THAT(read_file(scratch.path("one/hop.zip")), StartsWith("PK"));
        EXPECT_EQ(run_program({"diff", "-r", scratch.path("one"), scratch.path("two")}).code, 0);
    }
}

TEST(ExportCommand, OverwritesOnlyWhenForced) {
    Scratch scratch;
    const std::string settings = scratch.write("hop/init.yml", "mine");
    scratch.write("hop/notes.txt", "mine");
    const Finished refused = export_hop("dmoj", scratch.path("hop"));
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.errors, HasSubstr("--force"));
    EXPECT_EQ(read_file(settings), "mine");

    const Finished forced = export_hop("dmoj", scratch.path("hop"), {"--force"});
    EXPECT_THAT(forced.output, HasSubstr("partial points"));
    EXPECT_THAT(forced.errors, HasSubstr("notes.txt"));
    EXPECT_THAT(read_file(settings), HasSubstr("type: coci"));

    scratch.write("other.zip", "mine");
    EXPECT_EQ(export_hop("dmoj", scratch.path("other"), {"--zip"}).code, 2);
    EXPECT_EQ(export_hop("dmoj", scratch.path("other.zip"), {"--force"}).code, 2);
    EXPECT_EQ(read_file(scratch.path("other.zip")), "mine");
}

TEST(ExportCommand, LeavesNothingWhenAWriteFailsOrTheCompilerIsMissing) {
    const Scratch scratch;
    const Finished full = run_program({"prlimit", "--fsize=100000", TROJKA_COMMAND, "export", "hop",
                                       "--format", "kattis", "-o", scratch.path("a/hop")});
    EXPECT_EQ(full.code, 2);
    EXPECT_THAT(full.errors, HasSubstr("a/hop: File too large"));
    const Finished bare = run_program({"env", "PATH=/nowhere", TROJKA_COMMAND, "export", "hop",
                                       "--format", "cms", "-o", scratch.path("b/hop")});
    EXPECT_EQ(bare.code, 3);
    EXPECT_THAT(bare.errors, HasSubstr("g++"));
    EXPECT_THAT(scratch.names(), ElementsAre());
}

TEST(ExportCommand, AsksForAFolderNameThatTheJudgeTakes) {
    const Scratch scratch;
    EXPECT_THAT(export_hop("kattis", scratch.path("Hop-1")).output, HasSubstr("Rename"));
    EXPECT_THAT(export_hop("kattis", scratch.path("hop1")).output, Not(HasSubstr("Rename")));
}

}  // namespace
}  // namespace trojka::testing
