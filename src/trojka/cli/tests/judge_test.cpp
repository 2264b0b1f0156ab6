#include <csignal>

#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

std::vector<std::string> keys_of(const json& object) {
    std::vector<std::string> keys;
    for (const auto& item : object.items()) keys.push_back(item.key());
    return keys;
}

TEST(JudgeCommand, PrintsATableWithTheFirstReasonForLostPoints) {
    Workspace workspace;
    const std::string path =
        workspace.hand_in("Τάξη Β/λύση d'Vrtić $(x).cpp", "hop", "base_five.cpp");
    const Finished finished = workspace.run({"judge", "hop", path});
    EXPECT_EQ(finished.code, 1);
    EXPECT_EQ(finished.errors, "");
    EXPECT_THAT(finished.output, AllOf(HasSubstr(" 70 / 100 "), HasSubstr(" 77 / 110\n"),
                                       HasSubstr("partial: frog 1 can make 4 hops")));
    EXPECT_THAT(workspace.run({"judge", "hop", path, "--lang", "el"}).output, HasSubstr("Σύνολο"));
}

TEST(JudgeCommand, PrintsJson) {
    const Workspace workspace;
    const Finished finished =
        workspace.run({"judge", "hop", submission_path("hop", "right.c"), "--json", "--time-limit",
                       "2.5", "--memory-limit", "299"});
    EXPECT_EQ(finished.code, 0);
    const json object = json::parse(finished.output);
    EXPECT_THAT(keys_of(object), ElementsAre("max_score", "message", "notes", "samples", "score",
                                             "status", "subtasks"));
    EXPECT_EQ(object["message"], "C, with 2.5 s and 299 MiB for each test");
    EXPECT_EQ(object["score"], 110);
    EXPECT_EQ(object["notes"], json::array());
    EXPECT_EQ(object["samples"].size(), 2U);
    EXPECT_THAT(keys_of(object["subtasks"][1]), ElementsAre("max_score", "score", "tests"));
    EXPECT_THAT(keys_of(object["subtasks"][1]["tests"][0]),
                ElementsAre("cpu_seconds", "message", "name", "peak_mib", "score", "verdict"));
}

TEST(JudgeCommand, SaysThatPythonGetsLongerAndScoresACompileErrorZero) {
    Workspace workspace;
    EXPECT_THAT(
        workspace.run({"judge", "hop", workspace.write("a.py", "print(0)")}).output,
        StartsWith(
            "Python, with 3 s and 512 MiB for each test (Python gets 3 times the time limit)"));
    const Finished broken =
        workspace.run({"judge", "hop", workspace.write("b.py", "print("), "--json"});
    EXPECT_EQ(broken.code, 1);
    EXPECT_EQ(json::parse(broken.output)["status"], "compile-error");
    EXPECT_EQ(json::parse(broken.output)["score"], 0);
}

TEST(JudgeCommand, TakesAnExecutableAndRefusesWhatIsNone) {
    Workspace workspace;
    const std::string program = workspace.write(
        "a.out", shared_compiler().build(submission_path("hop", "right.c")).files.at("program"));
    EXPECT_EQ(workspace.run({"judge", "hop", program}).code, 2);
    fs::permissions(program, fs::perms::owner_all);
    EXPECT_EQ(workspace.run({"judge", "hop", program}).code, 0);

    const std::string windows = workspace.write("a.exe", "MZ");
    fs::permissions(windows, fs::perms::owner_all);
    for (const std::string& path : {windows, workspace.path("none.cpp"), workspace.path()}) {
        EXPECT_EQ(workspace.run({"judge", "hop", path}).code, 2) << path;
    }
}

TEST(JudgeCommand, NamesThePackageOfAMissingCompiler) {
    Workspace workspace;
    workspace.install_only({"bwrap"});
    const Finished finished = workspace.run({"judge", "hop", submission_path("hop", "right.pas")});
    EXPECT_EQ(finished.code, 3);
    EXPECT_EQ(finished.output, "");
    EXPECT_THAT(finished.errors, HasSubstr("package fp-compiler"));
}

TEST(JudgeCommand, CompilesAgainWhenTheCompilerChanges) {
    Workspace workspace;
    workspace.install_only({"bwrap", "gcc"});
    const std::string source = workspace.write(
        "x.c", "#ifdef __cplusplus\n#error another compiler\n#endif\nint main(void) {}");
    EXPECT_THAT(workspace.run({"judge", "hop", source}).output, StartsWith("C, with"));
    fs::remove(workspace.path("bin/gcc"));
    fs::create_symlink("/usr/bin/g++", workspace.path("bin/gcc"));
    EXPECT_THAT(workspace.run({"judge", "hop", source}).output, HasSubstr("another compiler"));
}

TEST(JudgeCommand, RunsWithoutASandboxOnlyWhenTold) {
    Workspace workspace;
    workspace.install_only({"gcc"});
    const std::string source = submission_path("hop", "right.c");
    for (const char* cause : {"not installed", "no namespaces here"}) {
        const Finished refused = workspace.run({"judge", "hop", source});
        EXPECT_EQ(refused.code, 3);
        EXPECT_THAT(refused.errors,
                    AllOf(HasSubstr(cause), HasSubstr("AppArmor"), HasSubstr("--no-sandbox")));
        fs::permissions(
            workspace.write("bin/bwrap", "#!/bin/sh\necho no namespaces here >&2\nexit 1\n"),
            fs::perms::all);
        fs::permissions(workspace.path(), fs::perms::all);
    }
    EXPECT_EQ(workspace.run({"judge", "hop", source, "--no-sandbox"}).code, 0);
}

TEST(JudgeCommand, PinsAStandard) {
    Workspace workspace;
    const std::string source = workspace.write(
        "x.cpp", "#include <vector>\nusing namespace std;\nint size;\nint main() { size = 0; }");
    const auto output_as = [&](const char* standard) {
        return workspace.run({"judge", "hop", source, "--std", standard}).output;
    };
    EXPECT_THAT(output_as("c++11"), StartsWith("C++11, with"));
    EXPECT_THAT(output_as("c++17"), HasSubstr("does not compile"));
    const Finished unknown = workspace.run({"judge", "hop", source, "--std", "c++15"});
    EXPECT_EQ(unknown.code, 2);
    EXPECT_THAT(unknown.errors, HasSubstr("c++14"));
}

TEST(JudgeCommand, TakesFilesOrStreamsUnderFileIo) {
    const Workspace workspace;
    for (const std::string& source :
         {std::string(TROJKA_SOURCE_DIR "/tests/cases/programs/freopen.cpp"),
          submission_path("hop", "right.c")}) {
        EXPECT_EQ(workspace.run({"judge", "hop", source, "--file-io"}).code, 0) << source;
    }
}

TEST(JudgeCommand, NeverCachesWhatSawTheUsersFiles) {
    Workspace workspace;
    const std::string header = workspace.hand_in("mine.h", "hop", "right.c");
    const std::string source = workspace.write("x.c", "#include \"" + header + "\"\n");
    EXPECT_EQ(workspace.run({"judge", "hop", source, "--no-sandbox"}).code, 0);
    EXPECT_THAT(workspace.run({"judge", "hop", source}).output, HasSubstr("No such file"));
    workspace.write("mine.h", "int main(void) {}");
    EXPECT_EQ(workspace.run({"judge", "hop", source, "--no-sandbox"}).code, 1);
}

TEST(JudgeCommand, WorksWithABubblewrapThatCannotBoundAFolder) {
    Workspace workspace;
    workspace.install_only({"gcc"});
    fs::permissions(workspace.write("bin/bwrap", R"(#!/bin/sh
for word; do [ "$word" != --size ] || { echo bwrap: Unknown option --size >&2; exit 1; }; done
exec /usr/bin/bwrap "$@"
)"),
                    fs::perms::all);
    fs::permissions(workspace.path(), fs::perms::all);
    EXPECT_EQ(workspace.run({"judge", "hop", submission_path("hop", "right.c")}).code, 0);
    const std::string filler = workspace.write("filler.c", c_program(R"(
        static char block[1 << 20];
        for (char name[] = "a"; name[0] < 'e'; ++name[0])
            for (int file = creat(name, 0600), i = 0; i < 40; ++i) write(file, block, sizeof block);
        sleep(1);)"));
    EXPECT_THAT(workspace.run({"judge", "hop", filler, "--memory-limit", "32", "--json"}).output,
                HasSubstr("memory-limit"));
}

TEST(JudgeCommand, LeavesNothingBehindAtCtrlC) {
    for (const char* option : {"--json", "--no-sandbox"}) {
        Workspace workspace;
        const std::string mark = unique_sleep();
        const std::string script =
            workspace.write("slow", "#!/bin/sh\ntouch file\nsleep " + mark + " &\nwait\n");
        fs::permissions(script, fs::perms::owner_all);
        Process process(workspace.command({"judge", "hop", script, "--time-limit", "100", option}));
        ASSERT_TRUE(eventually([&] { return is_running(mark); }));
        process.signal(SIGINT);
        EXPECT_EQ(process.wait().code, 128 + SIGINT);
        // The sleep would last 29 s by itself.
        EXPECT_TRUE(eventually(
            [&] { return !is_running(mark) && fs::is_empty(workspace.path("temporary")); }, 10));
    }
}

TEST(JudgeCommand, WorksForAnOrdinaryUser) {
    Workspace workspace;
    fs::permissions(workspace.path(), fs::perms::all);
    fs::copy_file(TROJKA_COMMAND, workspace.path("trojka"));
    const std::string source = workspace.hand_in("hop.c", "hop", "right.c");
    for (const std::string& path : {workspace.path("trojka"), source})
        fs::permissions(path, fs::perms::all);
    std::vector<std::string> command{
        "env",   "-i",  "-C",  workspace.path(), "HOME=" + workspace.path(), "./trojka",
        "judge", "hop", source};
    if (geteuid() == 0)
        command.insert(command.begin(),
                       {"setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"});
    const Finished finished = run_program(command);
    EXPECT_EQ(finished.code, 0) << finished.errors;
    EXPECT_TRUE(fs::exists(workspace.path(".cache/trojka")));
}

}  // namespace
}  // namespace trojka::testing
