// Tasks whose grader is built with the student's source.
#include "trojka/judge/grader.hpp"

#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* c_grader = R"(#include <stdio.h>
int add(int a, int b);
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b)); } /* JURY */
)";
constexpr const char* c_solution = "int add(int a, int b) { return a + b; }\n";
constexpr const char* python_solution = "def add(a, b):\n    return a + b\n";

std::string pascal_unit(const std::string& name, const std::string& value) {
    const std::string head = "function " + name + "(a, b: longint): longint;\n";
    return "unit sums;\ninterface\n" + head + "implementation\n" + head + "begin " + name +
           " := " + value + " end;\nend.\n";
}

class GraderTask : public ::testing::Test {
protected:
    GraderTask() {
        write("1.in", "5 6\n");
        write("1.out", "11\n");
        write("sums.h", "int add(int a, int b); /* JURY */\n");
        write("grader.c", c_grader);
        write("grader.cpp", c_grader);
        write("grader.py", "import sums\nprint(sums.add(*map(int, input().split())))\n");
        write("grader.pas",
              "uses sums; var a, b: longint;\nbegin read(a, b); writeln(add(a, b)) end.\n");
        write("grader.java", R"(public class grader { public static void main(String[] words) {
java.util.Scanner in = new java.util.Scanner(System.in);
System.out.println(sums.add(in.nextInt(), in.nextInt())); /* JURY */ } })");
        include("grader.c, grader.cpp, grader.py, grader.pas, grader.java, sums.h");
    }

    void write(const std::string& name, const std::string& text) {
        workspace_.write("sums/" + name, text);
    }

    void include(const std::string& files, const std::string& more = "") {
        write("trojka.yaml", "seconds: 1\ninclude: [" + files + "]\n" + more);
    }

    Finished judge(const std::string& name, const std::string& source) {
        return workspace_.run({"judge", task_, workspace_.write(name, source)});
    }

    json notes_of(const std::string& name, const std::string& source) {
        return json::parse(
            workspace_.run({"judge", task_, workspace_.write(name, source), "--json"})
                .output)["notes"];
    }

    Workspace workspace_;
    std::string task_ = workspace_.path("sums");
};

TEST_F(GraderTask, BuildsEachLanguage) {
    for (const auto& [name, source] : std::map<std::string, std::string>{
             {"a.c", c_solution},
             {"a.cpp", c_solution},
             {"a.py", python_solution},
             {"a.pas", pascal_unit("add", "a + b")},
             {"a.java", "public class sums { static int add(int a, int b) { return a + b; } }"}})
        EXPECT_EQ(judge(name, source).code, 0) << name;
}

TEST_F(GraderTask, SaysHowASourceDoesNotFit) {
    for (const auto& [name, source, words] : std::vector<std::array<std::string, 3>>{
             {"a.c", "int main(void) {}", "must have no main"},
             {"a.cpp", "int add(long a, long b) { return 0; }", "calls add(int, int)"},
             {"a.cpp", "#include \"sums.h\"\nlong add(int, int);", "a.cpp:2:"},
             {"a.c", "#include \"grader.c\"", "Remove this line"},
             {"a.py", "def ad(a, b):\n    return a + b\n", "calls add,"},
             {"a.py", "print(sum(map(int, input().split())))", "no main program"},
             {"a.pas", "begin end.", "unit sums;"},
             {"a.pas", pascal_unit("ad", "a + b"), "calls add,"},
             {"a.java", "class sums {}", "calls add(int,int)"},
             {"a.java", "public class grader { public static void main(String[] a) {} }",
              "a.java"}}) {
        const Finished judged = judge(name, source);
        EXPECT_EQ(judged.code, 1) << source;
        EXPECT_THAT(judged.output, HasSubstr(words)) << source;
        EXPECT_THAT(judged.output, Not(HasSubstr("JURY"))) << source;
    }
}

TEST_F(GraderTask, NotesBlameOnlyTheStudentsLines) {
    EXPECT_EQ(notes_of("a.c", "int t[2];\nint add(int a, int b) {\nreturn t[a]; }")[0]["line"], 3);
    EXPECT_EQ(notes_of("a.py", "def add(a, b):\n    return [][a]\n")[0]["line"], 2);
    EXPECT_EQ(notes_of("a.pas", pascal_unit("add", "a div (b - 6)"))[0]["line"], 6);
    EXPECT_EQ(notes_of("a.py", "def add(a, b):\n    return [a, b]\n"), json::array());
    write("grader.py", "import sums\ndef ask(): return [][0]\nsums.add(ask)\n");
    EXPECT_EQ(notes_of("a.py", "def add(ask):\n    ask()\n"), json::array());
}

TEST_F(GraderTask, ABrokenGraderIsTheTasksFault) {
    EXPECT_EQ(judge("a.c", c_solution).code, 0);
    write("grader.c", "int main(void) { return }");
    write("grader.py", "import sums\nprint(");
    write("grader.pas", "uses sums; begin writeln( end.");
    write("grader.java", "public class grader { int x = ; }");
    EXPECT_EQ(judge("a.c", c_solution).code, 3);
    EXPECT_EQ(judge("a.py", python_solution).code, 3);
    EXPECT_EQ(judge("a.pas", pascal_unit("add", "a + b")).code, 3);
    EXPECT_EQ(judge("a.java", "class sums {}").code, 3);
    // Only a right solution can show that this function is not the student's to write.
    write("grader.c", "int lost(void); int main(void) { return lost(); }");
    write("right.c", c_solution);
    include("grader.c", "solution: right.c");
    EXPECT_EQ(judge("a.c", c_solution).code, 3);
}

TEST_F(GraderTask, TheTasksOwnSolutionIsBuiltWithIt) {
    write("2.in", "20 22\n");
    write("right.c", c_solution);
    include("grader.c, grader.py", "solution: right.c");
    EXPECT_EQ(workspace_.run({"selftest", task_}).code, 0);
    const Finished stressed = workspace_.run(
        {"stress", task_, workspace_.write("a.py", "def add(a, b):\n    return 11\n"), "--input",
         workspace_.write("new.in", "300 400\n")});
    EXPECT_EQ(stressed.code, 1);
    EXPECT_THAT(stressed.output, HasSubstr("700"));
}

TEST_F(GraderTask, RefusesAnotherLanguage) {
    include("grader.c, grader.cpp");
    const Finished judged = judge("a.py", python_solution);
    EXPECT_EQ(judged.code, 2);
    EXPECT_THAT(judged.errors, HasSubstr("C, C++"));
    for (const char* files : {"sums.h", "none.c", "grader.c, grader.c"}) {
        include(files);
        EXPECT_EQ(workspace_.run({"info", task_}).code, 2) << files;
    }
}

TEST_F(GraderTask, GradeTakesTheSourceThatHasNoMain) {
    include("grader.c, sums.h");
    workspace_.write("class/anna/solution.c", c_solution);
    workspace_.write("class/anna/grader.c", c_grader);
    workspace_.write("class/anna/sums.h", "");
    workspace_.write("class/bob/solution.c", c_solution);
    workspace_.write("class/bob/main.c", c_grader);
    workspace_.write("class/bob/sums.py", python_solution);
    workspace_.write("class/cleo/sums.py", python_solution);
    const auto students = [&] {
        const Finished graded =
            workspace_.run({"grade", workspace_.path("class"), "--task", task_, "--json"});
        EXPECT_NE(graded.code, 3);
        return json::parse(graded.output)["students"];
    };
    const json marks = students();
    EXPECT_EQ(marks[0]["total"], 100);
    EXPECT_EQ(marks[1]["total"], 100);
    EXPECT_THAT(marks[2].dump(), HasSubstr("ungraded"));
    EXPECT_THAT(marks[2].dump(), HasSubstr("no grader for Python"));
    write("grader.c", "int main(void) {}");
    EXPECT_EQ(students()[0]["total"], 0);
}

/// Builds a source by a judge's rules, and gives what it prints.
std::string printed_under(task::Grader grader, const std::string& entry,
                          const sandbox::Files& files, const std::string& name,
                          const std::string& source) {
    task::Task task{.facts = {.name = "sums"}};
    task::Grader::Build& build = grader.by_language[languages::toolchain_for(name)->name];
    build.entry = entry;
    for (const auto& [path, text] : files) {
        task.folder.files[path] = files::file_with(text);
        build.files[path] = path;
    }
    task.grader = grader;
    const languages::Program program = judge::build_for(task, shared_compiler(), name, source);
    if (!program.error.empty()) return program.error.text();
    return shared_sandbox().run(languages::job_of(program, {5, 10, 256 << 20, 1 << 20})).output;
}

TEST(GraderRules, KattisBuildsAllThatIsIncluded) {
    const task::Grader kattis{task::Grader::Rules::kattis};
    const std::string runner = R"(#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
__attribute__((constructor)) static void run(void) { if (fork() > 0) wait(NULL); })";
    EXPECT_EQ(
        printed_under(kattis, "", {{"deep/runner.c", runner}}, "a.c", c_program("puts(\"a\");")),
        "a\na\n");
    EXPECT_EQ(printed_under(kattis, "main.py", {{"main.py", "import mine\nprint(mine.add(1, 2))"}},
                            "mine.py", python_solution),
              "3\n");
    EXPECT_EQ(
        printed_under(kattis, "main.c",
                      {{"main.c", c_program("printf(\"%d\", add(1, 2));", "int add(int, int);")}},
                      "main.c", c_solution),
        "3");
}

TEST(GraderRules, DmojIncludesItsHeaderAndRenamesMain) {
    const sandbox::Files files{
        {"sums.h", "#ifdef SIGNATURE_GRADER\n#define MORE 4\n#endif\nint add(int, int);"},
        {"entry.c",
         "#include \"sums.h\"\n#include <stdio.h>\n"
         "int main() { printf(\"%d\", add(1, MORE)); }"}};
    task::Grader dmoj{.rules = task::Grader::Rules::dmoj, .header = "sums.h"};
    const std::string source = "int add(int a, int b) { return a + b + MORE; }\nint main() {}";
    EXPECT_EQ(printed_under(dmoj, "entry.c", files, "a.cpp", source), "9");
    dmoj.allows_main = true;
    EXPECT_THAT(printed_under(dmoj, "entry.c", files, "a.cpp", source), HasSubstr("no main"));
}

}  // namespace
}  // namespace trojka::testing
