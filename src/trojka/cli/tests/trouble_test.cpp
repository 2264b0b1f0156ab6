// What the commands do on a machine that lacks room, memory or rights.
#include <fcntl.h>
#include <unistd.h>

#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class Trouble : public ::testing::Test {
protected:
    /// Gives command lines that each write the file whose path is appended to them.
    [[nodiscard]] std::vector<Words> writers() const {
        return {{"solve", "hop", input, "-o"},
                {"gen", "tenis", "-o"},
                {"explain", "hop", input, "--svg"},
                {"statement", "hop", "--svg"},
                {"judge", "hop", source, "--html"},
                {"stress", "hop", source, "-o"},
                {"grade", workspace.path("class"), "--csv"}};
    }

    Workspace workspace;
    std::string input = sample_path("hop", "1.in");
    std::string source = workspace.write("class/Ελένη/hop.c", "int main(void) {}");
};

TEST_F(Trouble, AFullDiskIsNamed) {
    for (const Words& writer : writers()) {
        const Finished finished = workspace.run(joined(writer, {"/dev/full"}));
        EXPECT_EQ(finished.code, 2) << writer[0];
        EXPECT_THAT(finished.errors, HasSubstr("cannot write /dev/full: No space left"));
    }
}

TEST_F(Trouble, AWriteThatFailsHalfwayLeavesTheOldFile) {
    const std::string path = workspace.write("out/old", "old");
    const Finished finished =
        run_program({"prlimit", "--fsize=100000", TROJKA_COMMAND, "gen", "tenis", "-o", path});
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(workspace.path("out")), {}), 1);
}

TEST_F(Trouble, AnUnwritablePathIsNamed) {
    std::vector<Words> all = writers();
    all.push_back({"tests", "hop", "-o"});
    all.push_back({"export", "hop", "--format", "dmoj", "-o"});
    for (const Words& writer : all) {
        const Finished finished = workspace.run(joined(writer, {source + "/below"}));
        EXPECT_EQ(finished.code, 2) << writer[0];
        EXPECT_THAT(finished.errors, AllOf(HasSubstr("cannot write " + source + "/below"),
                                           HasSubstr("Not a directory")));
    }
}

TEST_F(Trouble, AFolderGivenAsAFileIsNamed) {
    const std::string folder = fs::path(workspace.write("folder.cpp/file", "")).parent_path();
    std::vector<Words> all = writers();
    all.insert(all.end(), {{"solve", "hop"},
                           {"validate", "hop"},
                           {"check", "hop", input},
                           {"explain", "hop", input},
                           {"judge", "hop"},
                           {"stress", "hop", source, "--input"}});
    for (const Words& words : all) {
        const Finished finished = workspace.run(joined(words, {folder}));
        EXPECT_EQ(finished.code, 2) << words[0];
        EXPECT_THAT(finished.errors, HasSubstr(folder + ": Is a directory"));
    }
}

TEST_F(Trouble, AClosedPipeIsSilentAndLosesNoMarks) {
    const std::string path = workspace.path("marks");
    for (const Words& writer : writers()) {
        if (writer[0] != "judge" && writer[0] != "grade" && writer[0] != "stress") continue;
        sandbox::Pipe pipe;
        pipe.reading_end.close();
        const Finished finished =
            Process(workspace.command(joined(writer, {path})), pipe.writing_end.number()).finish();
        EXPECT_EQ(finished.code, 2) << writer[0];
        EXPECT_THAT(finished.errors, ::testing::Not(HasSubstr("cannot write")));
        EXPECT_TRUE(fs::remove(path)) << writer[0];
    }
}

TEST_F(Trouble, JudgesThatShareACacheEachGetTheirOwnProgram) {
    const std::string right = workspace.hand_in("right/hop.c", "hop", "right.c");
    for (int round = 0; round < 2; ++round) {
        Process first(workspace.command({"judge", "hop", right}));
        Process second(workspace.command({"judge", "hop", right}));
        Process third(workspace.command({"judge", "hop", source}));
        EXPECT_EQ(first.finish().code, 0);
        EXPECT_EQ(second.finish().code, 0);
        EXPECT_EQ(third.finish().code, 1);
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(workspace.path("cache/trojka")), {}), 3)
        << "two programs, and the folder of headers";
}

TEST_F(Trouble, ABadTemporaryFolderIsNamed) {
    const Finished finished = run_program({"env", "TMPDIR=" + workspace.path("gone"),
                                           TROJKA_COMMAND, "judge", "hop", source, "--no-sandbox"});
    EXPECT_EQ(finished.code, 3);
    EXPECT_THAT(finished.errors, AllOf(HasSubstr("gone for temporary files (see TMPDIR)"),
                                       Not(HasSubstr("internal"))));
}

TEST_F(Trouble, AUmaskThatForbidsEverythingChangesNoMark) {
    const Words judge = workspace.command({"judge", "hop", submission_path("hop", "right.c")});
    const Finished finished =
        run_program(joined({"sh", "-c", R"(umask 777; exec "$@")", "sh"}, judge));
    EXPECT_EQ(finished.code, 0) << finished.errors;
}

// A sanitizer reserves more address space than any such limit allows.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(Trouble, TooLittleMemoryIsNamedAndLeavesTheOldFile) {
    const std::string path = workspace.write("old", "old");
    const Finished finished = run_program({"prlimit", "--as=300000000", TROJKA_COMMAND, "gen",
                                           "tenis", "-n", "100000000", "-o", path});
    EXPECT_EQ(finished.code, 3);
    EXPECT_THAT(finished.errors, HasSubstr("not enough memory"));
    EXPECT_EQ(read_file(path), "old");
}

TEST_F(Trouble, TheShellsLimitOnMemoryIsNeverAStudentsFault) {
    const std::string hungry =
        workspace.write("hungry.c", c_program(R"(if (!malloc(450 << 20)) abort(); puts("1");)"));
    const Words stress = workspace.command(
        {"stress", "hop", hungry, "--input", workspace.write("two.in", "2\n1 2\n"), "--jobs", "1"});
    const Finished soft = run_program(joined({"prlimit", "--as=400000000:"}, stress));
    EXPECT_EQ(soft.code, 0) << soft.errors << soft.output;

    Words capped{"prlimit", "--as=400000000"};
    if (geteuid() == 0) capped = joined({"setpriv", "--bounding-set=-sys_resource"}, capped);
    const Finished hard = run_program(joined(capped, stress));
    EXPECT_EQ(hard.code, 3);
    EXPECT_THAT(hard.errors, HasSubstr("hard limit on memory"));
}
#endif

}  // namespace
}  // namespace trojka::testing
