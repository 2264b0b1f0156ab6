// No command loses a user's file, leaks the jury's words, or blames a student for the machine.
#include "trojka/cli/tests/graded_class.hpp"

namespace trojka::testing {
namespace {

TEST_F(GradedClass, GivesStudentsOnlyTheCheckersMessageForThem) {
    for (const auto& [path, text] : std::map<std::string, std::string>{
             {"echo/trojka.yaml", "checker: {source: check.py, protocol: kattis}"},
             {"echo/check.py",
              "import sys\nword = input()\nopen('feedback/judgemessage.txt', 'w').write('JUDGES')\n"
              "if word == 'b': open('feedback/teammessage.txt', 'w').write('TEAM')\nexit(43)"},
             {"class/a/echo.py", "print('a')"},
             {"class/b/echo.py", "print('b')"}})
        workspace.write(path, text);
    EXPECT_THAT(grade({"--feedback", workspace.path("pages"), "--json"}).output,
                HasSubstr("JUDGES"));
    EXPECT_THAT(read_file(workspace.path("pages/a.html")), Not(HasSubstr("JUDGES")));
    EXPECT_THAT(read_file(workspace.path("pages/b.html")), HasSubstr("TEAM"));
}

TEST_F(GradedClass, NoCommandWritesOverAnInputOrAnotherOutput) {
    const std::string task = workspace.path("echo");
    const std::string source = workspace.write("class/A_1_assignsubmission_file/echo.py", wrong);
    const std::string input = workspace.write("vrtic.in", "1\n1\n1\n");
    const std::string sheet = workspace.write("sheet.csv", "a,b,Grade,Maximum Grade\nP 1,A,,20\n");
    const std::string other = workspace.path("other");
    std::filesystem::create_symlink(source, workspace.path("link"));
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"judge", task, source, "--html", source},
             {"judge", task, source, "--html", workspace.path("link")},
             {"stress", task, source, "-o", source},
             {"stress", task, source, "-o", task + "/1.in"},
             {"tests", task, "-o", task + "/"},
             {"solve", "vrtic", input, "--certificate", input},
             {"solve", "vrtic", input, "-o", other, "--certificate", other},
             {"explain", "vrtic", input, "--svg", input},
             {"statement", "hop", "--html", other, "--svg", other},
             call("class", {"--csv", source}),
             call("class", {"--feedback", task}),
             call("class", {"--csv", other, "--html", other}),
             call("class", {"--worksheet", sheet, other, "--csv", sheet})}) {
        const Finished finished = workspace.run(arguments);
        EXPECT_EQ(finished.code, 2) << arguments[0];
        EXPECT_THAT(finished.errors, ContainsRegex("would be lost|two outputs"));
    }
    EXPECT_EQ(read_file(source) + read_file(input) + read_file(task + "/1.in"),
              wrong + "1\n1\n1\n1");
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(
            grade({"--csv", workspace.path("class/marks.csv"), "--html", task + "/class.html"})
                .code,
            0);
}

TEST_F(GradedClass, NotesDoNotTellWhetherAFileExistsOutsideTheSandbox) {
    const auto notes_on = [&](const std::string& path) {
        const std::string source = workspace.write("a.c", "#include <" + path + ">\n");
        return workspace.json_of({"judge", workspace.path("echo"), source})["notes"];
    };
    const nlohmann::json with_the_file = notes_on(workspace.write("header.h", "int marks;"));
    std::filesystem::remove(workspace.path("header.h"));
    EXPECT_EQ(notes_on(workspace.path("header.h")), with_the_file);
}

TEST_F(GradedClass, ATinyProgramFitsInTwoMebibytes) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a program's peak memory starts from that of its supervisor";
#endif
    workspace.write("class/a/echo.cpp",
                    "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }");
    EXPECT_THAT(grade({"--memory-limit", "2", "--csv", "-"}).output, HasSubstr("\na,100,"));
}

}  // namespace
}  // namespace trojka::testing
