// A Polygon package scores as on its own judge.
#include "trojka/formats/tests/made_up.hpp"

namespace trojka::testing {
namespace {

TEST(Polygon, GeneratesItsTestsAndScoresItsGroups) {
    const MadeUpTask made(
        {{"problem.xml", R"(<problem short-name="add"><judging><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test group="a" points="10"/><test cmd="gen 2" group="a" points="10"/>
<test cmd="gen 3" group="b" points="30"/><test cmd="gen 4" group="b" points="50"/></tests>
<groups><group name="a" points-policy="complete-group"/>
<group name="b" points-policy="each-test"><dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
<files><executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker><source path="files/check.py"/></checker><solutions>
<solution tag="wrong-answer"><source path="b.py"/></solution><solution tag="main"><source path="a.py"/></solution>
<solution tag="time-limit-exceeded"><source path="b.py"/></solution></solutions></assets></problem>)"},
         {"tests/01", "1\r\n1\r\n"},
         {"files/gen.py", "import sys\nprint(1)\nprint(sys.argv[1])"},
         {"a.py", summing()},
         {"b.py", wrong_on(3)},
         {"files/check.py",
          "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"}});
    EXPECT_EQ(made.open().facts.seconds, 1.5);
    EXPECT_EQ(made.score(wrong_on(3)), 70);
    EXPECT_EQ(made.score(wrong_on(2)), 0);
    EXPECT_THAT(made.findings(),
                ElementsAre(Finding::as_declared, Finding::as_declared, Finding::differs));
}

/// The checker gives the points that the output names. Each test's input is what the program
/// prints.
Files scored_package(const std::string& attribute, const std::vector<std::string>& outputs,
                     const std::string& tests, const std::string& groups = "") {
    Files files{{"problem.xml", "<problem><judging " + attribute + R"(><testset name="tests">
<input-path-pattern>%d</input-path-pattern><answer-path-pattern>%d.a</answer-path-pattern><tests>)" +
                                    tests + "</tests><groups>" + groups +
                                    R"(</groups></testset></judging>
<assets><checker><source path="check.py"/></checker></assets></problem>)"},
                {"check.py", R"(import sys
said = open(sys.argv[2]).read().strip()
if said == 'group': sys.exit(sys.argv[sys.argv.index('--group') + 1] != 'easy')
if said == 'pc': print('partially correct (0) none', file=sys.stderr)
elif said != 'ok': print('points', said, file=sys.stderr); sys.exit(7))"}};
    for (std::size_t number = 1; number <= outputs.size(); ++number) {
        files[std::to_string(number)] = outputs[number - 1];
        files[std::to_string(number) + ".a"] = "10";
    }
    return files;
}

TEST(Polygon, GivesPartialScores) {
    const std::string percent = "treat-points-from-checker-as-percent='true'";
    const auto whole = [](const std::string& name, const std::string& more = ">") {
        return "<group name='" + name + "' points-policy='complete-group' " + more + "</group>";
    };
    const std::string needs_a = "><dependencies><dependency group='a'/></dependencies>";
    for (const auto& [files, words] : std::vector<std::pair<Files, std::string>>{
             {scored_package(percent, {"50"}, "<test points='60'/>"), "score 30"},
             {scored_package("", {"50"}, "<test points='60'/>"), "score 50"},
             {scored_package(percent, {"ok", "20"},
                             "<test points='100' group='a'/><test group='a'/>", whole("a")),
              "score 20"},
             {scored_package(percent, {"50", "ok"},
                             "<test points='10' group='a'/><test points='10' group='b'/>",
                             whole("a") + whole("b", needs_a)),
              "score 10"},
             {scored_package("", {"ok"}, "<test group='a'/>", whole("a", "points='30'>")),
              "score 30"},
             {scored_package("", {"group"}, "<test points='9' group='easy'/>"), "score 9"},
             {scored_package("", {"7.5", "10"}, "<test points='0.0'/><test points='0.0'/>"),
              "score 17.5"},
             {scored_package("", {"0"}, "<test/>"), "where the task allows none"},
             {scored_package("", {"pc"}, "<test points='9'/>"), "testlib's _pc"},
             {scored_package("percents='true'", {"ok"}, "<test/>"), "the attribute \"percents\""},
             {scored_package("", {"ok"}, "<test points='1,5'/>"), "\"1,5\" for a number"},
             {scored_package("", {"ok"}, "<test points='5' group='a'/>",
                             whole("a", "points='30'>")),
              "other points than its tests"}})
        EXPECT_THAT(MadeUpTask(files).fault("print(input())"), HasSubstr(words));
}

}  // namespace
}  // namespace trojka::testing
