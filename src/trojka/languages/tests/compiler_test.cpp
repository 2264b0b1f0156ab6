#include <sys/stat.h>

#include <array>

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/languages/java.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;

std::string output_of(const languages::Program& program) {
    constexpr sandbox::Limits ample{10, 20, 512 * sandbox::mebibyte, 1000};
    return shared_sandbox().run(languages::job_of(program, ample)).output;
}

TEST(Compiler, TakesSourcesAsWindowsSavesThem) {
    const std::string greek = "\xeb\xfd\xf3\xe7\r\n";  // in Windows-1253
    const std::vector<std::pair<std::string, std::string>> sources{
        {"x.CPP", "#include <cstdio>\r\nint main() { puts(\"1\"); } // "},
        {"x.c", "#include <stdio.h>\r\nint main(void) { puts(\"1\"); } // "},
        {"x.py", "print(1)\r\n# "},
        {"x.java",
         "class A { public static void main(String[] a) { System.out.println(1); } } // "},
        {"x.pas", "begin writeln(1) end. // "}};
    for (const auto& [name, source] : sources) {
        EXPECT_EQ(
            output_of(compiled(name, std::string("\xef\xbb\xbf").append(source).append(greek))),
            "1\n")
            << name;
    }
}

TEST(Compiler, AcceptsTheOldCThatJudgesDo) {
    EXPECT_EQ(output_of(compiled("x.c", R"(#include <stdlib.h>
        int by_size(const int* a, const int* b) { return *a - *b; }
        main() { int x[] = {2, 1}; qsort(x, 2, sizeof *x, by_size); printf("%d", x[0]); })")),
              "1");
}

TEST(Compiler, GivesObjectPascalLongStrings) {
    EXPECT_EQ(output_of(compiled("x.pas",
                                 "type T = class end; var s: string; i: integer;\n"
                                 "begin for i := 1 to 300 do s := s + 'x'; write(length(s)) end.")),
              "300");
}

TEST(Compiler, RunsJavaWhateverItsClassIsCalled) {
    const std::string main = " { public static void main(String... a) { System.out.print(";
    EXPECT_EQ(output_of(compiled("lysi.java", "package school.b; // public class Old\nclass Draft" +
                                                  main +
                                                  "0); } }\n"
                                                  "public class Λύση" +
                                                  main + "1); } }")),
              "1");
    EXPECT_THAT(
        shared_compiler().compile(*languages::toolchain_for("x.java"), "class A {}").error.text(),
        HasSubstr("no main program"));
}

TEST(Compiler, SaysWhichOfSeveralMainsRuns) {
    const std::string main = " { public static void main(String[] a) { System.out.print(";
    const languages::Program program = shared_compiler().compile(
        *languages::toolchain_for("x.java"),
        "class Draft" + main + "0); } } class Hop" + main + "1); } }", "Hop");
    EXPECT_EQ(output_of(program), "1");
    EXPECT_THAT(program.description.text(), HasSubstr("Hop is run"));
}

// The version in a class file decides, so the class need not come from Java 25's compiler.
TEST(Compiler, FindsAnInstanceMainFromJava25On) {
    sandbox::Files classes =
        compiled(
            "x.java",
            "class Main { public static void main(String[] a) {} } class New { void main() {} }")
            .files;
    constexpr std::size_t version_byte = 7;
    classes["New.class"][version_byte] = 68;
    EXPECT_THAT(languages::main_classes(classes, {}), ElementsAre("Main"));
    classes["New.class"][version_byte] = 69;
    EXPECT_THAT(languages::main_classes(classes, {"New"}), ElementsAre("New", "Main"));
}

TEST(Compiler, ShowsTheNewestStandardsErrorsIfNoneServes) {
    const languages::Program program =
        shared_compiler().compile(*languages::toolchain_for("x.cpp"),
                                  "int main() { auto one = [](auto x) { return x; }; lost; }");
    EXPECT_THAT(program.error.text(), AllOf(HasSubstr("lost"), Not(HasSubstr("C++11"))));
}

TEST(Compiler, QuotesTheCompilerSafely) {
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        const std::string message =
            shared_compiler().compile(toolchain, "what \x1b[2J \xff ?\n").error.text();
        EXPECT_THAT(message, AllOf(StartsWith("the program does not compile:\n"),
                                   Not(HasSubstr("\x1b")), Not(HasSubstr("\xff"))));
    }
}

TEST(Compiler, BlamesABrokenCompilerOnTheMachine) {
    languages::Toolchain broken = *languages::toolchain_for("x.c");
    broken.compile.emplace_back("-lmissing-library");
    EXPECT_THROW(std::ignore = shared_compiler().compile(broken, "int main(void) {}"),
                 sandbox::MachineFault);
}

TEST(Compiler, NamesAMissingPackageInGreekToo) {
    languages::Toolchain missing = languages::c_toolchain();
    missing.compile[0] = "no-such-compiler";
    try {
        std::ignore = shared_compiler().compile(missing, "");
        FAIL();
    } catch (const sandbox::MachineFault& fault) {
        EXPECT_THAT(fault.message().text(Language::greek), HasSubstr("το πακέτο gcc"));
    }
}

TEST(Compiler, PassesOnTheSupervisorsFailureInGreekToo) {
    try {
        std::ignore = shared_compiler().compile(languages::c_toolchain(), "", "",
                                                {.files = {{std::string(300, 'x'), ""}}});
        FAIL();
    } catch (const sandbox::MachineFault& fault) {
        EXPECT_THAT(fault.message().text(Language::greek),
                    AllOf(HasSubstr(os::system_error(ENAMETOOLONG).text(Language::greek)),
                          HasSubstr("χρειάζεται το bubblewrap")));
    }
}

TEST(Compiler, BuildsPartsFromAnotherFolderInEveryLanguage) {
    const std::vector<std::array<std::string, 3>> programs{
        {"one.cpp", "int one() { return 1; }", R"(int one(); int main() { printf("%d", one()); })"},
        {"one.c", "int one() { return 1; }", R"(int main() { printf("%d", one()); })"},
        {"one.py", "value = 1", "import one\nprint(one.value, end='')"},
        {"One.java", "class One { static int value = 1; }",
         "class A { public static void main(String[] a) { System.out.print(One.value); } }"},
        {"one.pas", "unit one; interface const value = 1; implementation end.",
         "uses one; begin write(value) end."}};
    for (const auto& [name, part, source] : programs) {
        const languages::Toolchain& toolchain = *languages::toolchain_for(name);
        EXPECT_TRUE(toolchain.main_sign.is_in(source) && !toolchain.main_sign.is_in(part)) << name;
        const languages::Program program = shared_compiler().compile_leniently(
            toolchain, source, "", {.files = {{"task/" + name, part}}, .parts = {"task/" + name}});
        ASSERT_EQ(program.error.text(), "");
        EXPECT_EQ(output_of(program), "1") << name;
    }
}

class CompileCache : public ::testing::Test {
protected:
    /// Compiles a source and counts the cache's entries, which go up by one with each miss.
    std::size_t entries_after(const languages::Toolchain& toolchain, int number) {
        const std::string text = std::to_string(number);
        EXPECT_EQ(output_of(compiler_.compile(toolchain, c_program("printf(\"" + text + "\");"))),
                  text);
        return folder().names().size();
    }

    Scratch& folder() { return folder_; }

private:
    Scratch folder_;
    languages::Compiler compiler_{shared_sandbox(), languages::Cache(folder_.path())};
};

TEST_F(CompileCache, MissesWhenTheSourceOrTheFlagsChange) {
    languages::Toolchain toolchain = *languages::toolchain_for("x.c");
    EXPECT_EQ(entries_after(toolchain, 1), 1U);
    const std::string entry = folder().path(folder().names()[0]);
    const Scratch elsewhere;
    fs::create_hard_link(entry, elsewhere.path("entry"));
    EXPECT_EQ(entries_after(toolchain, 1), 1U);
    EXPECT_TRUE(fs::equivalent(entry, elsewhere.path("entry"))) << "a hit compiles nothing";

    EXPECT_EQ(entries_after(toolchain, 2), 2U);
    toolchain.compile.emplace_back("-O1");
    EXPECT_EQ(entries_after(toolchain, 2), 3U);
}

TEST_F(CompileCache, KeepsNoHugeProgram) {
    const languages::Compiler compiler(shared_sandbox(), languages::Cache(folder().path()));
    const std::string source =
        c_program("printf(\"%d\", table[rand() % 1]);", "int table[5000000] = {7};");
    EXPECT_EQ(output_of(compiler.build_source("x.c", source, "")), "7");
    EXPECT_THAT(folder().names(), IsEmpty());
}

TEST_F(CompileCache, StaysWithinItsSizeAndDropsLargeEntriesFirst) {
    constexpr std::uint64_t most = 4 * sandbox::mebibyte;
    const languages::Cache cache(folder().path(), most);
    cache.store("small", {{"result", "1"}});
    for (int count = 0; count < 100; ++count) {
        cache.store(std::to_string(count), {{"program", std::string(200'000, 'x')}});
        std::uint64_t bytes = 0;
        for (const std::string& name : folder().names())
            bytes += fs::file_size(folder().path(name));
        ASSERT_LE(bytes, most);
        ASSERT_TRUE(cache.find("small"));
    }
    EXPECT_TRUE(cache.find("99"));
}

TEST_F(CompileCache, SurvivesADamagedOrMisplacedEntry) {
    const languages::Toolchain& toolchain = *languages::toolchain_for("x.c");
    entries_after(toolchain, 1);
    const std::string name = folder().names()[0];
    const std::string entry = read_file(folder().path(name));
    std::string zeroed = entry;
    zeroed.replace(entry.size() / 4, entry.size() / 2, entry.size() / 2, '\0');
    for (const std::string& damaged : {std::string(), entry.substr(0, entry.size() / 2), zeroed}) {
        folder().write(name, damaged);
        EXPECT_EQ(entries_after(toolchain, 1), 1U);
    }
    entries_after(toolchain, 2);
    for (const std::string& other : folder().names()) folder().write(other, entry);
    EXPECT_EQ(entries_after(toolchain, 2), 2U);
}

TEST_F(CompileCache, ReplacesAFifoThatHasAnEntrysName) {
    const languages::Toolchain& toolchain = *languages::toolchain_for("x.c");
    entries_after(toolchain, 1);
    const std::string entry = folder().path(folder().names()[0]);
    fs::remove(entry);
    ASSERT_EQ(mkfifo(entry.c_str(), S_IRUSR | S_IWUSR), 0);
    EXPECT_EQ(entries_after(toolchain, 1), 1U);
    EXPECT_TRUE(fs::is_regular_file(entry));
}

}  // namespace
}  // namespace trojka::testing
