// The commands on a task from a folder or a zip.
#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

class OwnTask : public ::testing::Test {
protected:
    OwnTask() {
        std::string numbers;
        for (int index = 0; index < 2000; ++index)
            numbers += " " + std::to_string(2'000'000 + index);
        workspace_.write("my sums/sums.in1", "2\n1 2\n");
        workspace_.write("my sums/sums.out1", "3\n");
        workspace_.write("my sums/sums.in2", "2000\n" + numbers.substr(1) + "\n");
        workspace_.write("my sums/sums.out2", "4001999000\n");
    }

    static std::string adding_in(const std::string& type, const std::string& first = "") {
        return c_program(
            first + type +
            R"( sum = 0; long x; scanf("%*d"); while (scanf("%ld", &x) == 1) sum += x; printf("%ld\n", (long)sum);)");
    }

    void add_a_validator_and_a_solution() {
        workspace_.write("my sums/trojka.yaml", "validator: valid.c\nsolution: right.c\n");
        workspace_.write("my sums/right.c", adding_in("long"));
        workspace_.write("my sums/valid.c",
                         c_program(R"(long n, x; if (scanf("%ld", &n) != 1 || n < 1) return 1;
            while (scanf("%ld", &x) == 1) --n;
            return n != 0;)"));
    }

    Workspace workspace_;
    std::string task_ = workspace_.path("my sums");
};

TEST_F(OwnTask, BlamesASolutionThatFailsOnANewInput) {
    add_a_validator_and_a_solution();
    workspace_.write("my sums/right.c", c_program("return 1;"));
    const Finished replayed =
        workspace_.run({"stress", task_, workspace_.write("a.c", adding_in("long")), "--input",
                        workspace_.write("new.in", "3\n100000 200000 300000\n")});
    EXPECT_EQ(replayed.code, 3);
    EXPECT_THAT(replayed.errors, HasSubstr("solution"));
}

TEST_F(OwnTask, SaysWhatWasAssumed) {
    const json info = workspace_.json_of({"info", task_});
    EXPECT_EQ(info["name"], "sums");
    EXPECT_EQ(info["format"], "bare");
    EXPECT_EQ(info["subtasks"], json::parse(R"([{"max_score": 100, "tests": 2}])"));
    EXPECT_EQ(info["assumed"], json({"seconds", "memory_mib", "compare", "subtasks", "files"}));
    EXPECT_EQ(workspace_.json_of({"info", "hop"})["assumed"], json::array());
    EXPECT_THAT(
        workspace_
            .run({"judge", task_, workspace_.write("a.c", adding_in("long")), "--time-limit", "2"})
            .output,
        AllOf(HasSubstr("Assumed, since the task does not say: a memory limit of 256 MiB;"),
              HasSubstr("100 / 100")));
    EXPECT_EQ(workspace_.run({"info", workspace_.path("a.c")}).code, 2);
}

TEST_F(OwnTask, GetsItsNotes) {
    const auto first_note = [&](const std::string& source) {
        return workspace_.json_of(
            {"judge", task_, workspace_.write("a.c", source)})["notes"][0]["kind"];
    };
    EXPECT_EQ(first_note(adding_in("int")), "overflow");
    EXPECT_EQ(first_note(adding_in("long", R"(printf("Give n: ");)")), "extra-output");
    EXPECT_EQ(first_note(c_program(R"(puts("IMPOSSIBLE");)")), nullptr)
        << "a wrong idea is no prompt";
    workspace_.write("my sums/trojka.yaml", "files: {input: sums.in, output: sums.out}");
    EXPECT_EQ(first_note(adding_in("long")), "file-io");
}

TEST_F(OwnTask, IsShrunkOnlyWithAValidator) {
    const std::string wrong = workspace_.write(
        "a.c",
        c_program(
            R"(long n, x, sum = 0; scanf("%ld", &n); while (scanf("%ld", &x) == 1) sum += x % 1000; printf("%ld\n", sum);)"));
    EXPECT_THAT(workspace_.run({"stress", task_, wrong}).output,
                AllOf(HasSubstr("smallest test on which the program fails is 1/sums.2"),
                      HasSubstr("With a validator")));
    add_a_validator_and_a_solution();
    const std::string found = workspace_.path("found");
    EXPECT_THAT(workspace_.run({"stress", task_, wrong, "--seconds", "200", "-o", found}).output,
                HasSubstr("shrunk from"));
    EXPECT_EQ(read_file(found).size(), std::string("1\n1000\n").size());
    EXPECT_EQ(workspace_.run({"stress", task_, wrong, "--input", found}).code, 1);
    EXPECT_EQ(workspace_.run({"stress", task_, workspace_.path("my sums/right.c")}).code, 0);
}

TEST_F(OwnTask, ChecksValidatesAndExplains) {
    const std::string input = workspace_.write("in", "2\r\n1 2");
    const std::string other = workspace_.write("other", "2\n2 2\n");
    const std::string output = workspace_.write("out", "4\n");
    EXPECT_EQ(workspace_.json_of({"check", task_, input, output})["message"],
              R"(line 1: the answer has "3", and the output has "4")");
    EXPECT_THAT(workspace_.run({"explain", task_, input, output}).output,
                ContainsRegex("> +1 +3 +4\n"));
    EXPECT_EQ(workspace_.run({"check", task_, other, output}).code, 2)
        << "nothing knows this input's answer";
    add_a_validator_and_a_solution();
    EXPECT_EQ(workspace_.run({"check", task_, other, output}).code, 0);
    EXPECT_EQ(workspace_.run({"validate", task_, other}).code, 0);
    EXPECT_EQ(workspace_.run({"validate", task_, output}).code, 1);
    EXPECT_EQ(workspace_.run({"selftest", task_}).code, 0);
    workspace_.write("my sums/right.c", adding_in("int"));
    EXPECT_EQ(workspace_.run({"selftest", task_}).code, 1);
}

TEST_F(OwnTask, IsGradedAloneOrBesideOthers) {
    workspace_.write("class/a/main.c", adding_in("long"));
    workspace_.write("class/b/Sums.c", adding_in("int"));
    workspace_.hand_in("class/c/hop.c", "hop", "right.c");
    const std::string students = workspace_.path("class");
    const Finished alone = workspace_.run({"grade", "--task", task_, students, "--csv", "-"});
    EXPECT_THAT(alone.output,
                HasSubstr("student,total,sums,sums 1,id,incomplete,unused\r\na,100,100,100,,,\r\n"
                          "b,50,50,50,,,\r\nc,0,missing,,,,\"hop.c: it is for hop,"));
    EXPECT_THAT(alone.errors, HasSubstr("sums: Assumed"));
    EXPECT_THAT(
        workspace_.run({"grade", students, "--task", task_, "--task", "hop", "--csv", "-"}).output,
        AllOf(HasSubstr("\na,0,missing,missing,"), HasSubstr("\nc,110,missing,110,")));
}

class ExportedTask : public ::testing::TestWithParam<std::tuple<std::string, std::string>> {};
INSTANTIATE_TEST_SUITE_P(Submissions, ExportedTask,
                         ::testing::Combine(::testing::Values("vrtic", "tenis", "hop"),
                                            ::testing::Values("dmoj", "kattis", "cms")),
                         [](const auto& one) {
                             return std::get<0>(one.param) + "_" + std::get<1>(one.param);
                         });

TEST_P(ExportedTask, ReadsBackWithTheBuiltInScore) {
    const auto& [task, format] = GetParam();
    const std::map<std::string, std::string> examples{
        {"vrtic", "no_zigzag.cpp"}, {"tenis", "wins_only.cpp"}, {"hop", "base_five.cpp"}};
    const Workspace workspace;
    ASSERT_EQ(
        workspace.run({"export", task, "--format", format, "-o", workspace.path("out"), "--zip"})
            .code,
        0);
    std::vector<json> results;
    for (const std::string& given : {task, workspace.path("out.zip")})
        results.push_back(
            json::parse(workspace
                            .run({"judge", given, submission_path(task, examples.at(task)),
                                  "--json", "--no-diagnosis"})
                            .output));
    EXPECT_EQ(results[1]["score"], results[0]["score"]);
    EXPECT_EQ(results[1]["max_score"], results[0]["max_score"]);
}

}  // namespace
}  // namespace trojka::testing
