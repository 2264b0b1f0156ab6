// `grade` finds each solution, with all its files, or says that it cannot.
#include "trojka/cli/tests/graded_class.hpp"

namespace trojka::testing {
namespace {

TEST_F(GradedClass, DoubtsAChoiceThatAnotherProgramBeats) {
    workspace.write("class/a/echo.py", wrong);
    workspace.write("class/a/work/final.py", right);
    EXPECT_THAT(
        grade({"--csv", "-"}).output,
        HasSubstr("\na,33.33,33.33,33.33,,yes,\"work/final.py: it scores more than echo.py"));
    EXPECT_THAT(grade({"--pick", "best", "--csv", "-"}).output, HasSubstr("\na,100,100,100,,,"));
}

TEST_F(GradedClass, NeverMergesNamesakesFromGoogleFormsInSilence) {
    workspace.write("class/echo - Maria Papa.py", right);
    workspace.write("class/main - Maria Papa.py", wrong);
    const Finished finished = grade();
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.errors, HasSubstr("two students of one name"));
}

TEST_F(GradedClass, BuildsASourceWithItsOwnHeadersAndModules) {
    const std::string calls = R"(int main() { int n; scanf("%d", &n); printf("%d", same(n)); })";
    for (const auto& [path, text] : std::map<std::string, std::string>{
             {"a/echo.py", "from tools import same\nprint(same(input()))"},
             {"a/tools.py", "def same(n): return n"},
             {"b/main.py", "import echo\nprint(echo.same(input()))"},
             {"b/echo.py", "def same(n): return n"},
             {"c/main.c", "#include <stdio.h>\n#include \"lib/same.h\"\n" + calls},
             {"c/lib/same.h", "int same(int);"},
             {"c/lib/same.c", "int same(int n) { return n; }"},
             {"d/Echo.java",
              "public class Echo { public static void main(String[] a) { Tools.echo(); } }"},
             {"d/Tools.java",
              "class Tools { static void echo() { System.out.print(new "
              "java.util.Scanner(System.in).next()); } }"},
             {"e/echo.pas", "uses tools; begin echo end."},
             {"e/tools.pas",
              "unit tools; interface procedure echo; implementation\n"
              "procedure echo; var n: longint; begin read(n); write(n) end; end."},
             {"f/main.c", "#include <stdio.h>\n#include \"Same.h\"\n" + calls},
             {"f/same-1.h", "int same(int n) { return n; }"}})
        workspace.write("class/" + path, text);
    EXPECT_THAT(grade({"--csv", "-"}).output,
                HasSubstr("\na,100,100,100,,,\r\nb,100,100,100,,,\r\nc,100,100,100,,,\r\n"
                          "d,100,100,100,,,\r\ne,100,100,100,,,\r\nf,0,compile-error,,,yes,"));
}

TEST_F(GradedClass, RefusesTheWorksheetOfTeams) {
    workspace.write("class/Group A_12_assignsubmission_file/echo.py", right);
    const std::string sheet = workspace.write(
        "sheet.csv",
        "a,b,Group,Grade,Maximum Grade\nP 11,Eleni,Group A,,20\nP 12,Nikos,Group B,,20\n");
    EXPECT_THAT(grade({"--worksheet", sheet, "-"}).errors, HasSubstr("may be teams'"));
}

TEST_F(GradedClass, ReadsTheUnicodeNameThatAZipGivesBesideItsOwn) {
    const std::string script = R"py(
import struct, sys, zipfile, zlib
entry, name = zipfile.ZipInfo("_____/echo.py"), "Ελένη/echo.py".encode()
entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"_____/echo.py")) + name
with zipfile.ZipFile(sys.argv[1], "w") as archive: archive.writestr(entry, "print(input())")
)py";
    ASSERT_EQ(run_program({"python3", "-c", script, workspace.path("class.zip")}).errors, "");
    EXPECT_THAT(workspace.run(call("class.zip", {"--csv", "-"})).output, HasSubstr("\nΕλένη,100,"));
}

TEST_F(GradedClass, KeepsItsFeedbackApartFromTheStudentsAndUpToDate) {
    namespace fs = std::filesystem;
    for (const std::string name : {"Ana", "Bob", "Cleo"})
        workspace.write("class/" + name + "/echo.py", right);
    const std::string pages = workspace.path("class/Pages");
    EXPECT_EQ(grade({"--feedback", pages}).code, 0);
    workspace.write("class/Pages/Cleo.html", "with the teacher's own words");
    fs::rename(workspace.path("class/Ana"), workspace.path("class/Anna"));
    fs::remove_all(workspace.path("class/Cleo"));
    EXPECT_THAT(grade({"--feedback", pages}).errors,
                AllOf(HasSubstr("students: 2"), HasSubstr("Ana.html is removed")));
    EXPECT_FALSE(fs::exists(pages + "/Ana.html"));
    EXPECT_TRUE(fs::exists(pages + "/Anna.html") && fs::exists(pages + "/Cleo.html"));
}

}  // namespace
}  // namespace trojka::testing
