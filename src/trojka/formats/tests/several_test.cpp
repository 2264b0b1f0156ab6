// Tasks that lie among others: in the Greek olympiad's archive, and in a contest's folder.
#include "trojka/formats/tests/made_up.hpp"

namespace trojka::testing {
namespace {

Files archive_task(const std::string& name, const std::string& files_dir) {
    const std::string folder = "_includes/source_code/code/31-PDP/" + name;
    return {{folder + "/TASK",
             "TASK(name = \"" + name + "\", test_count = 2, files_dir = \"" + files_dir +
                 R"(", input_file = "a.in", output_file = "a.out", time_limit = 1, uses_stdio,
                  solutions = [SOLUTION(source = "right.py", passes_all)]))"},
            {folder + "/right.py", summing()},
            {"contests/_31-PDP/b-" + name + "-statement.md", "Άθροισμα"},
            {"_data/contests/31-PDP.yml", "add: {full_name: Πρόσθεση}"}};
}

std::vector<std::string> names_in(const MadeUpTask& made) {
    std::vector<std::string> names;
    for (const task::Task& task : formats::open_tasks({made.folder.path("sums")}, shared_sandbox(),
                                                      formats::Need::tests, {}))
        names.push_back(task.facts.name);
    return names;
}

TEST(GreekArchive, OpensATaskAsItIsCloned) {
    const std::string path = "sums/_includes/source_code/code/31-PDP/add";
    const std::string tests = "_includes/source_code/testdata/31-PDP/add/";
    const Files clone = archive_task("add", "testdata/31-PDP/add/");
    const MadeUpTask whole(clone + sums(tests + "a.in#", tests + "a.out#", 1, 2));
    const judge::RunnableTask task = whole.open(path);
    EXPECT_EQ(task.facts.title, "Πρόσθεση");
    EXPECT_EQ(task.folder.text(task.statement.at(Language::greek)), "Άθροισμα");
    EXPECT_EQ(judge::judge(task, judge::compiled(task, task.examples.at(0)), {}).points, 100);

    const auto fault_of = [&](const MadeUpTask& made) -> std::string {
        try {
            return made.open(path).facts.name;
        } catch (const UsageError& error) {
            return error.what();
        }
    };
    MadeUpTask bare(clone);
    EXPECT_THAT(fault_of(bare),
                AllOf(HasSubstr("a.in1"), HasSubstr(bare.folder.path("sums/" + tests))));
    EXPECT_FALSE(bare.open(path, formats::Need::statement).statement.empty());
    std::filesystem::create_symlink(whole.folder.path("sums/_includes/source_code/testdata"),
                                    bare.folder.path("sums/_includes/source_code/testdata"));
    EXPECT_THAT(fault_of(bare), HasSubstr("leads out"));
    EXPECT_THAT(fault_of(MadeUpTask(archive_task("add", "../../../other/"))),
                HasSubstr("leads out"));
}

TEST(SeveralTasks, AreAllMeantByTheirFolder) {
    const Files bare = sums("radio/#.in", "radio/#.out", 1, 2);
    const Files kattis = sums("day1/hats/data/secret/#.in", "day1/hats/data/secret/#.ans", 1, 1) +
                         Files{{"day1/hats/problem.yaml", ""}};
    const Files written = sums("day1/walk/#.in", "day1/walk/#.out", 1, 1) +
                          Files{{"day1/walk/trojka.yaml", ""}, {"notes/plan.md", ""}};
    EXPECT_THAT(names_in(MadeUpTask(bare + kattis + written)),
                ElementsAre("hats", "walk", "radio"));
    EXPECT_THAT(names_in(MadeUpTask(bare + sums("tree/#.in", "tree/#.out", 1, 2))),
                ElementsAre("radio", "tree"));
    EXPECT_THAT(names_in(MadeUpTask(sums("subtask1/#.in", "subtask1/#.out", 1, 2) +
                                    sums("subtask2/#.in", "subtask2/#.out", 1, 2))),
                ElementsAre("sums"));
}

}  // namespace
}  // namespace trojka::testing
