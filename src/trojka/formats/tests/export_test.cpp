// tools/test-judges runs the exported packages on the judges themselves.
#include "trojka/formats/export.hpp"

#include "trojka/formats/batches.hpp"
#include "trojka/formats/tests/made_up.hpp"
#include "trojka/portable/programs/comparisons.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::testing {
namespace {

template <class Item>
Item one_of(portable::Random& random, std::vector<Item> items) {
    return random.pick(items);
}

std::string random_output(portable::Random& random) {
    std::string text;
    for (int left = one_of<int>(random, {0, 1, 1, 2, 3}); left > 0; --left)
        text += one_of<std::string>(random, {" ", "\n", "\n", "\r\n", "\r", "\t", "a", "A", "1",
                                             "1.1", "0x1", "1_0", "10", "nan", "inf", "-"});
    return text;
}

void expect_the_same_shares(const std::string& output, const std::string& answer) {
    using namespace portable;
    SCOPED_TRACE(quotation(output) + " for " + quotation(answer));
    const auto expect = [&](const auto& ours, const auto& exported) {
        EXPECT_NEAR(judge::compare(ours, output, answer).score.value(), exported(output, answer),
                    1e-9);
    };
    for (int kind = 0; kind < 6; ++kind) {
        const auto gaps = static_cast<task::Words::Gaps>(kind);
        const auto same = static_cast<SameWords::Gaps>(kind);
        expect(task::Words{gaps}, SameWords{same, false, -1, -1, false});
        // No task has exact lines with either of these.
        if (gaps != task::Words::Gaps::exact_lines) {
            expect(task::Words{gaps, task::Words::Case::ignored_in_ascii, {}, 0.1},
                   SameWords{same, true, -1, 0.1, false});
            expect(task::Words{gaps, {}, 0.1, {}, true}, SameWords{same, false, 0.1, -1, true});
        }
        expect(task::Floats{0.1, static_cast<task::Floats::Error>(kind % 3)},
               SameFloats{0.1, static_cast<SameFloats::Error>(kind % 3)});
        expect(static_cast<task::Form>(kind % 5), SameForm{static_cast<SameForm::Form>(kind % 5)});
        if (judge::dmoj_lines(answer).size() == 2)
            expect(task::LineWeights{{1, 2}, kind == 0}, WeighedLines{{1, 2}, kind == 0});
    }
}

TEST(Export, ComparesAsTrojkaDoes) {
    portable::Random random(1);
    for (int round = 0; round < 3000 && !HasFailure(); ++round) {
        const std::string start = random_output(random);
        const std::string end = random_output(random);
        const std::string output = std::string(start).append(random_output(random)).append(end);
        expect_the_same_shares(output,
                               std::string(start).append(random_output(random)).append(end));
    }
}

/// A random task, whose tests either all can earn a part or none can.
struct RandomScoring {
    portable::Random& random;
    bool has_parts = one_of<int>(random, {0, 1}) == 1;
    task::Task task{};

    task::Test test() const {
        return {.comparison = std::make_shared<const task::Comparison>(
                    has_parts ? task::Comparison(task::LineWeights{}) : task::Words{})};
    }

    task::Group group(const std::string& path, std::size_t subtask, int depth) {
        task::Group made{
            path,
            {one_of<double>(random, {0, 5, 5, 20}),
             0,
             INFINITY,
             one_of<int>(random, {0, 0, 1}) == 1,
             false,
             {one_of<std::string>(random, {"sum", "sum", "min", "min", "avg", "max"}),
              one_of<std::string>(random, {"", "", "always_accept", "accept_if_any_accepted"})}}};
        std::vector<task::Test>& tests = subtask == 0 ? task.samples : task.subtasks[0].tests;
        for (int left = one_of<int>(random, {1, 2, 2}); left > 0; --left) {
            if (depth > 0) {
                made.children.push_back(group(path + "/x", subtask, depth - 1));
                continue;
            }
            made.children.push_back({path + "/test", made.grading, {}, subtask, tests.size()});
            tests.push_back(test());
        }
        return made;
    }

    void add_tree() {
        has_parts = false;
        task.total = one_of<task::Total>(random, {task::Total::by_groups, task::Total::by_groups,
                                                  task::Total::passed_by_groups});
        task.subtasks = {{100}};
        task::Group root{"", group("", 1, 0).grading};
        task.subtasks[0].tests.clear();
        root.grading.flags.push_back(one_of<std::string>(random, {"", "ignore_sample"}));
        root.children.push_back(group("sample", 0, 0));
        root.children.push_back(group("secret", 1, one_of<int>(random, {0, 1, 2})));
        task.groups = root;
    }

    void add_subtasks() {
        task.total =
            one_of<task::Total>(random, {task::Total::sum, task::Total::lowest,
                                         task::Total::all_or_nothing, task::Total::sum_of_shares});
        task.samples = {test()};
        for (std::size_t number = 1; number <= 3; ++number) {
            task::Subtask subtask{one_of<double>(random, {0, 10, 10, 25}),
                                  {},
                                  one_of<task::Scoring>(random, {task::Scoring::lowest_test,
                                                                 task::Scoring::each_test}),
                                  {},
                                  {test(), test()}};
            const std::size_t first = task.total == task::Total::sum_of_shares ? 1 : 0;
            for (std::size_t needed = first; needed < number; ++needed) {
                if (one_of<int>(random, {0, 0, 1}) == 1) subtask.needs.push_back(needed);
            }
            if (first == 1) subtask.tests[0].points = subtask.tests[1].points = subtask.points / 2;
            task.subtasks.push_back(subtask);
        }
    }

    task::Marks marks(const std::vector<int>& halves) {
        task::Marks all(task.subtasks.size() + 1);
        for (std::size_t number = 0; number < all.size(); ++number) {
            for (const task::Test& one : task.tests_of(number)) {
                const int half = one_of(random, halves);
                shares[&one] = half / 2.0;
                all[number].push_back({static_cast<task::TestOutcome>(2 - half), Score(half, 2)});
            }
        }
        return all;
    }

    double points_of(const std::vector<formats::Batch>& batches) {
        double sum = 0;
        for (const formats::Batch& batch : batches) {
            double share = 1;
            for (const task::Test* const one : batch.tests) share = std::min(share, shares[one]);
            for (const task::Test* const one : batch.gates) share *= shares[one] > 0 ? 1 : 0;
            sum += share * batch.points;
        }
        return sum;
    }

    std::map<const task::Test*, double> shares{};
};

TEST(Export, BatchesScoreAsTheTaskDoesOrAreRefused) {
    portable::Random random(1);
    int expressed = 0;
    for (int round = 0; round < 4000; ++round) {
        RandomScoring made{random};
        round % 4 == 0 ? made.add_subtasks() : made.add_tree();
        made.task.full_score = task::points_of(made.task, made.marks({2})).total;
        if (made.task.full_score == 0) continue;
        std::vector<formats::Batch> batches;
        try {
            batches = formats::batches_of(made.task);
        } catch (const UsageError&) {
            continue;
        }
        ++expressed;
        for (int trial = 0; trial < 20; ++trial) {
            const task::Marks marks = made.marks({0, made.has_parts ? 1 : 2, 2, 2, 2});
            ASSERT_NEAR(made.points_of(batches), task::points_of(made.task, marks).total, 1e-5)
                << round;
        }
    }
    EXPECT_GT(expressed, 1000);
}

Files two_subtasks(const std::string& more_keys) {
    return sums("#.in", "#.out", 1, 3) +
           Files{{"trojka.yaml",
                  "subtasks: [{points: 12.5, tests: [1.in]}, {points: 30, tests: ['*']}]\n" +
                      more_keys}};
}

TEST(Export, KeepsATitleAsTextAndFoldsGreekLetters) {
    const MadeUpTask made(two_subtasks("title: 'no: \"a\" \\ #'\ncompare: ignore-case\n") +
                          Files{{"2.out", "Ναί Ίσως\n"}});
    formats::write_folder(formats::cms_export({made.open()}).entries, made.folder.path("out"));
    const judge::RunnableTask back = made.open("out");
    EXPECT_EQ(back.facts.title, "no: \"a\" \\ #");
    for (const auto& [words, points] :
         std::map<std::string, double>{{"ΝΑΊ ίσωΣ", 42.5}, {"ΝΑΙ ίσως", 12.5}}) {
        const auto program = compiled("x.py", summing("if s == 2: s = '" + words + "'"));
        EXPECT_EQ(judge::judge(back, program, {}).points, points);
    }
}

TEST(Export, RefusesByNameWhatAJudgeLacks) {
    const MadeUpTask files(two_subtasks("files: {input: sums.in, output: sums.out}\n"));
    EXPECT_THAT([&] { formats::kattis_export({files.open()}); },
                ::testing::ThrowsMessage<UsageError>(HasSubstr("files such as sums.in")));
    EXPECT_THAT(formats::cms_export({files.open()}).entries.at("task.yaml").contents,
                HasSubstr("infile: \"sums.in\""));
    const MadeUpTask java(two_subtasks("checker: {source: Check.java, protocol: cms}\n") +
                          Files{{"Check.java", ""}});
    EXPECT_THAT([&] { formats::dmoj_export({java.open()}); },
                ::testing::ThrowsMessage<UsageError>(HasSubstr("the checker Check.java")));
}

}  // namespace
}  // namespace trojka::testing
