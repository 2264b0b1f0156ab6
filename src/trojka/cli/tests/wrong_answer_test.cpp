// What `judge` says of a plain wrong answer, and of a source that does not compile.
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

/// The task is to add up the numbers from 10 to 99, among those before the first 0.
class WrongAnswer : public ::testing::Test {
protected:
    WrongAnswer() {
        write_tests({{"4\n10 3 25 99\n", "134\n"},
                     {"5\n100 12 9 40 17\n", "69\n"},
                     {"6\n31 7 58 0 44 2\n", "89\n"},
                     {"3\n11 70 64\n", "145\n"}});
    }

    void write_tests(const std::vector<std::pair<std::string, std::string>>& tests) {
        std::filesystem::remove_all(workspace_.path("sums"));
        for (int number = 0; const auto& [input, answer] : tests) {
            const std::string stem = "sums/" + std::to_string(++number);
            workspace_.write(stem + ".in", input);
            workspace_.write(stem + ".out", answer);
        }
    }

    void write(const std::string& name, const std::string& text) {
        workspace_.write("sums/" + name, text);
    }

    void set(const std::string& keys) { write("trojka.yaml", keys); }

    std::string judge(const std::string& name, const std::string& source,
                      const std::string& option) {
        return workspace_
            .run({"judge", workspace_.path("sums"), workspace_.write(name, source), option})
            .output;
    }

    json notes_of(const std::string& name, const std::string& source) {
        return json::parse(judge(name, source, "--json"))["notes"];
    }

    /// Expects one note that has a line, at the first line with this text.
    void expect_note(const std::string& name, const std::string& source, const std::string& text,
                     const std::string& words) {
        const json notes = notes_of(name, source);
        const auto has_line = [](const json& note) { return note["line"].is_number(); };
        ASSERT_EQ(std::ranges::count_if(notes, has_line), 1) << source << notes;
        const json& note = *std::ranges::find_if(notes, has_line);
        const std::string before = source.substr(0, source.find(text));
        EXPECT_EQ(note["line"], std::ranges::count(before, '\n') + 1) << source << note;
        EXPECT_THAT(note["message"].get<std::string>(), HasSubstr(words)) << source;
    }

private:
    Workspace workspace_;
};

std::string with(std::string source, const std::string& right, const std::string& wrong) {
    return source.replace(source.find(right), right.size(), wrong);
}

constexpr const char* sums_in_c = R"(#include <stdio.h>
int main(void) {
    int count, value, sum = 0;
    scanf("%d", &count);
    for (int at = 0;
         at < count; ++at) {
        scanf("%d", &value);
        if (value == 0) break;
        if (value >= 10 && value < 100)
            sum += value;
    }
    printf("%d\n", sum);
}
)";

constexpr const char* sums_in_python = R"(count = int(input())
values = [int(word) for word in input().split()]
total = 0
for at in range(count):
    if values[at] == 0: break
    if 10 <= values[at] < 100:
        total += values[at]
print(total)
)";

struct SlipOfKind {
    const char* kind;
    const char* right;
    const char* wrong;
    const char* words;
};

class EditKind : public WrongAnswer, public ::testing::WithParamInterface<SlipOfKind> {};
INSTANTIATE_TEST_SUITE_P(
    Submissions, EditKind,
    ::testing::Values(SlipOfKind{"comparison", "value >= 10", "value > 10", "comparisons"},
                      SlipOfKind{"logic", "10 && value", "10 || value", "logic"},
                      SlipOfKind{"arithmetic", "sum += value", "sum = value", "arithmetic"},
                      SlipOfKind{"constant", "sum = 0", "sum = 1", "constants"},
                      SlipOfKind{"bound", "sum += value", "sum += -~value", "counting"},
                      SlipOfKind{"variable", "sum += value", "sum += count", "variable"},
                      SlipOfKind{"jump", "0) break", "0) continue", "should do next"},
                      SlipOfKind{"reading", "\"%d\", &value", "\",%d\", &value", "it reads"}),
    [](const auto& one) { return one.param.kind; });

TEST_P(EditKind, NamesItsLineButNotWhileASecondFaultRemains) {
    const auto& [kind, right, wrong, words] = GetParam();
    const std::string source = with(sums_in_c, right, wrong);
    expect_note("a.c", source, wrong, words);
    for (const json& note : notes_of("a.c", with(source, "value < 100", "value < 47")))
        EXPECT_NE(note["kind"], "suspect") << note;
}

using WrongSubmissions = WrongAnswer;

TEST_F(WrongSubmissions, GetItsLineInEachLanguage) {
    expect_note("a.py", with(sums_in_python, "10 <=", "10 <"), "10 <", "comparisons");
    expect_note("a.cpp", R"(#include <iostream>
#include <vector>
int main() {
    int count, sum = 0;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;
    const auto fits = [](int value) { return value > 10 and value < 100; };
    for (int at = 0; at < count && values[at] != 0; ++at) sum += fits(values[at]) ? values[at] : 0;
    std::cout << sum;
})",
                "value > 10", "comparisons");
    expect_note("A.java", R"(public class A { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int sum = 0;
    for (int left = in.nextInt(); left > 0; left--) {
        int value = in.nextInt();
        if (value == 0) break;
        if (value > 10 && value < 100) sum += value;
    }
    System.out.println(sum);
} })",
                "value > 10", "comparisons");
    expect_note("a.pas", R"(var count, at, value, sum: longint;
begin read(count); sum := 0;
  for at := 1 to count do begin
    read(value); if value = 0 then break;
    if (value > 10) and (value < 100) then sum := sum + value
  end;
  writeln(sum)
end.)",
                "value > 10", "comparisons");
}

TEST_F(WrongSubmissions, GetNoLineIfOneTestCouldPassByChance) {
    write_tests({{"1\n10\n", "10\n"}});
    EXPECT_THAT(notes_of("a.py", with(sums_in_python, "10 <=", "10 <")), IsEmpty());
}

TEST_F(WrongSubmissions, InTheOutputsFormGetTheLineThatPrintsIt) {
    set("compare: exact\n");
    expect_note("a.c", with(sums_in_c, "%d\\n", "%d \\n"), "printf", "at the end of a line");
    expect_note("a.py", with(sums_in_python, "print(total)", "print(float(total))"), "print",
                "another form");
    expect_note("a.c", with(sums_in_c, "if (value == 0)", "printf(\"%d \", at);\nif (!value)"),
                "printf", "the whole answer, and more");
}

TEST_F(WrongSubmissions, AreToldOfAPromptOrAnExitCodeThoughNoStringAloneIsToBlame) {
    const std::string source = with(sums_in_c, "scanf", "printf(\"How many? \");\nscanf");
    expect_note("a.c", with(source, ">= 10", "> 50"), "printf", "How many?");
    EXPECT_THAT(notes_of("a.c", with(sums_in_c, "printf", "return printf")).dump(),
                HasSubstr("ends with the code"));
}

TEST_F(WrongAnswer, ShowsTheSmallestFailingTestWithItsDifferenceMarked) {
    write_tests({{"1 2 3 4 5\n", "long\n"}, {"1\n", "a b\nΝΑΙ\n"}});
    const std::string shown = judge("a.py", "print('a b\\nΝAΙ')", "--no-diagnosis");
    EXPECT_THAT(shown, ContainsRegex("ΝAΙ↵\n +\\^\n"));
    EXPECT_THAT(shown, AllOf(HasSubstr("U+0041"), HasSubstr("U+0391"), Not(HasSubstr("1 2 3"))));
    set("compare: exact\n");
    EXPECT_THAT(judge("a.py", "print('a b\\t\\nΝΑΙ')", "--no-diagnosis"), HasSubstr("a·b→↵"));
}

TEST_F(WrongSubmissions, ThatDoNotCompileAreToldTheCause) {
    const std::vector<std::array<const char*, 4>> in_c{
        {"&count);", "&count)", "&count", "semicolon"},
        {"sum += value", "sum += valeu", "valeu", "valeu"},
        {"count, value", "count value", "count", "side by side"},
        {"printf", "prinft", "prinft", "prinft is called"},
        {"stdio.h", "studio.h", "studio", "no header"},
        {"break;", "break\u037e", "break", "U+037E"},
        {"count, value", "count, v\u03b1lue", "count", "Greek letter"},
        {"value < 100)", "value < 100", "< 100", "brackets"}};
    for (const auto& [right, wrong, text, words] : in_c)
        expect_note("a.c", with(sums_in_c, right, wrong), text, words);
    expect_note("a.c", "#define MOST 9;\nint values[MOST];", "#define", "takes no semicolon");
    expect_note("a.py", with(sums_in_python, "100:", "100"), "100", "colon");
    expect_note("a.pas", "var a: longint;\nbegin\nread(b)\nend.", "read", "named b");
    expect_note("A.java", "public class A {\nint a = 1\n}", "int a", "semicolon");
    EXPECT_THAT(notes_of("a.c", with(sums_in_c, "main", "mian")).dump(), HasSubstr("named main"));
    EXPECT_THAT(notes_of("a.cpp", sums_in_python).dump(), HasSubstr("looks like Python"));
}

TEST_F(WrongSubmissions, AreNotBlamedForACharacterThatTheyOnlyCompare) {
    write_tests({{"1\n", "1\n"}});
    const json notes = notes_of("a.py", "print('10' if input() > '0' else 1)");
    EXPECT_THAT(notes.dump(), Not(HasSubstr("extra-output")));
}

TEST_F(WrongSubmissions, AreNotBlamedAtALineThatOnlyPrintsWhatOthersMade) {
    write_tests({{"a\n", "a\n"}, {"a,b\n", "a b\n"}});
    const json notes = notes_of("a.py", "text = input()\nprint(text)");
    EXPECT_EQ(notes.at(0)["kind"], "pattern");
    EXPECT_EQ(notes.at(0)["line"], nullptr);
}

TEST_F(WrongSubmissions, AreBlamedForAWordOnlyIfNoAnswerHasIt) {
    write_tests({{"1\n", "more\n"}, {"0\n", "equal\n"}});
    expect_note("a.py", "word = input()\nprint('more' if word == '1' else 'same')", "print",
                "word");
    const json notes = notes_of("a.py", "print('more')");
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0]["line"], nullptr);
}

TEST_F(WrongSubmissions, ThatNeverEndAreToldSoUnderALimitThatOnlyAnOptionGives) {
    write_tests({});
    write("problem.yaml", "name: Sums\n");
    write("data/secret/1.in", "1\n");
    write("data/secret/1.ans", "1\n");
    write("submissions/accepted/a.py", "print(1)");
    EXPECT_THAT(judge("a.py", "while True: pass", "--time-limit=0.1"), HasSubstr("tiny input"));
}

TEST_F(WrongSubmissions, ThatAreOnlySlowGetNoLine) {
    set("seconds: 0.1\n");
    const std::string source = "for step in range(2 ** int(input())): pass\nprint(1)";
    write_tests({{"3\n", "1\n"}, {"60\n", "1\n"}});
    EXPECT_EQ(notes_of("a.py", source).at(0)["line"], nullptr);
    write_tests({{"3\n", "1\n"}, {"60000\n", "1\n"}});
    EXPECT_THAT(notes_of("a.py", source), IsEmpty());
}

TEST_F(WrongSubmissions, ThatNeverStopPrintingAreToldSo) {
    set("output_mib: 1\n");
    EXPECT_THAT(notes_of("a.c", "int puts();\nint main() { for (;;) puts(\"a\"); }").dump(),
                HasSubstr("without end"));
}

}  // namespace
}  // namespace trojka::testing
