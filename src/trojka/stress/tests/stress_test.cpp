// The seconds allowed are never reached here, so no result depends on the machine's speed.
#include "trojka/stress/stress.hpp"

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/stress/inputs.hpp"

namespace trojka::testing {
namespace {

using judge::TestOutcome;
using Texts = std::vector<std::string>;

languages::Program example(std::string_view task, const std::string& name) {
    return shared_compiler().build(submission_path(task, name + ".cpp"));
}

/// Ends early when `enough` says so.
stress::Report stressed(std::string_view task, const languages::Program& program,
                        const std::function<bool(const stress::Report&)>& enough = {},
                        std::optional<double> time_limit = {}) {
    struct Enough : std::exception {
        explicit Enough(stress::Report so_far) : report(std::move(so_far)) {}
        stress::Report report;
    };
    try {
        return stress::stress(task_named(task), program, {{.seconds = time_limit, .jobs = 3}, 280},
                              [&](const stress::Report& report) {
                                  if (enough && enough(report)) throw Enough(report);
                              });
    } catch (const Enough& early) {
        return early.report;
    }
}

Texts every_tenis_input(std::size_t size) {
    Texts inputs{std::to_string(size) + "\n"};
    for (int court = 0; court < 3; ++court) {
        Texts longer;
        std::vector<std::size_t> ranking(size);
        std::iota(ranking.begin(), ranking.end(), 1);
        do {
            for (const std::string& start : inputs) longer.push_back(start + line_of(ranking));
        } while (std::next_permutation(ranking.begin(), ranking.end()));
        inputs = longer;
    }
    return inputs;
}

/// Gives every list of cycle lengths, with every pattern of gaps 0, 1 and 2 between the bags. From
/// five children on, it gives only the rising lists.
Texts every_kind_of_vrtic_input(std::size_t size) {
    std::vector<std::vector<std::size_t>> bag_lists{{1}};
    for (std::size_t next = 0; bag_lists[next].size() < size; ++next) {
        for (const std::size_t gap : {0U, 1U, 2U}) {
            std::vector<std::size_t> bags = bag_lists[next];
            bags.push_back(bags.back() + gap);
            bag_lists.push_back(bags);
        }
    }
    Texts inputs;
    for (std::size_t ends = std::size_t{1} << (size - 1); ends < std::size_t{1} << size; ++ends) {
        std::vector<std::size_t> friends;
        std::vector<std::size_t> lengths;
        for (std::size_t child = 1, first = 1; child <= size; ++child) {
            const bool last = (ends >> (child - 1) & 1U) != 0;
            friends.push_back(last ? first : child + 1);
            if (last) lengths.push_back(child + 1 - std::exchange(first, child + 1));
        }
        if (size >= 5 && !std::ranges::is_sorted(lengths)) continue;
        for (const auto& bags : bag_lists) {
            if (bags.size() == size)
                inputs.push_back(std::to_string(size) + "\n" + line_of(friends) + line_of(bags));
        }
    }
    return inputs;
}

struct Bug {
    std::string task;
    std::string program;
    /// The least n at which the bug shows.
    std::size_t size = 0;
};

std::ostream& operator<<(std::ostream& stream, const Bug& bug) {
    return stream << bug.task << '_' << bug.program;
}

class SmallBug : public ::testing::TestWithParam<Bug> {};
INSTANTIATE_TEST_SUITE_P(Submissions, SmallBug,
                         ::testing::ValuesIn(std::vector<Bug>{{"hop", "base_five", 5},
                                                              {"hop", "decimal_digits", 5},
                                                              {"hop", "low_bits", 5},
                                                              {"hop", "one_frog", 5},
                                                              {"hop", "trailing_zeros", 5},
                                                              {"hop", "two_frogs", 5},
                                                              {"tenis", "first_best_court", 3},
                                                              {"tenis", "last_court_on_ties", 2},
                                                              {"tenis", "pairs_only", 3},
                                                              {"tenis", "ties_ignore_loser", 3},
                                                              {"tenis", "wins_only", 3},
                                                              {"vrtic", "free_pairs", 2},
                                                              {"vrtic", "longest_that_fits", 6},
                                                              {"vrtic", "no_zigzag", 4},
                                                              {"vrtic", "one_circle", 2},
                                                              {"vrtic", "skips_last_triple", 4},
                                                              {"vrtic", "sorted_cycles", 4}}),
                         ::testing::PrintToStringParamName());

TEST_P(SmallBug, IsShrunkToTheLeastSize) {
    const Bug& bug = GetParam();
    const languages::Program program = example(bug.task, bug.program);
    const stress::Report report = stressed(bug.task, program, [&](const stress::Report& so_far) {
        return so_far.failing && std::stoull(so_far.failing->input) <= bug.size;
    });
    ASSERT_TRUE(report.failing);
    EXPECT_EQ(std::stoull(report.failing->input), bug.size);
    EXPECT_LT(report.runs, 1000U);

    // Four hops need five lilies, so Hop's five is the least for any well-formed output.
    if (bug.task == "hop") return;
    const judge::TestRunner runner(task_named(bug.task), program, {});
    for (std::size_t size = 1; size < bug.size; ++size) {
        const Texts inputs =
            bug.task == "tenis" ? every_tenis_input(size) : every_kind_of_vrtic_input(size);
        os::in_parallel(inputs.size(), 3, [&](std::size_t index) {
            EXPECT_EQ(runner.run(test_with(inputs[index])).result.outcome, TestOutcome::accepted)
                << inputs[index];
        });
    }
}

class LargeBug : public SmallBug {};
INSTANTIATE_TEST_SUITE_P(Submissions, LargeBug,
                         ::testing::Values(Bug{"hop", "by_index", 65},
                                           Bug{"tenis", "unsigned_counts", 92'683},
                                           Bug{"vrtic", "random_swaps", 7}),
                         ::testing::PrintToStringParamName());

TEST_P(LargeBug, IsFoundInTheFirstRound) {
    const Bug& bug = GetParam();
    const stress::Report report =
        stressed(bug.task, example(bug.task, bug.program),
                 [](const stress::Report& so_far) { return so_far.failing || so_far.runs > 200; });
    ASSERT_TRUE(report.failing);
    EXPECT_GE(std::stoull(report.failing->input), bug.size);
    EXPECT_TRUE(judge::was_checked(report.failing->result.outcome));
}

TEST(Stress, NeverAccusesARightProgramWithOtherAnswers) {
    // This program differs from trojka in its frogs, and the two examples are not trojka's code.
    const languages::Program by_other_digits = compiled("x.c", c_program(R"(
        int n, level[1000]; unsigned long long x;
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) {
            scanf("%llu", &x);
            level[i] = 63 - __builtin_clzll(x);
            for (int j = 0; j < i; ++j)
                puts(level[i] / 16 != level[j] / 16 ? "1" : level[i] / 4 != level[j] / 4 ? "3" : "2");
        })"));
    const auto one_round = [](const stress::Report& so_far) { return so_far.runs >= 170; };
    for (const auto& [task, program] : {std::pair("hop", by_other_digits),
                                        {"tenis", example("tenis", "right")},
                                        {"vrtic", example("vrtic", "right")}}) {
        const stress::Report report = stressed(task, program, one_round);
        EXPECT_FALSE(report.failing) << task;
        EXPECT_EQ(report.largest_size, task_named(task).generator()->statement_size);
    }
}

TEST(Stress, ShrinksACrashWithoutSlippingToAnotherKindOfFailure) {
    // The program crashes on three lilies past 1000, and is wrong on some smaller inputs.
    const stress::Report report = stressed("hop", compiled("x.c", c_program(R"(
        int n, large = 0; unsigned long long x;
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%llu", &x), large += x > 1000;
        if (large >= 3) abort();
        for (int i = 0; i < n * (n - 1) / 2; ++i) puts(x > 1000 && x < 2000 ? "0" : "1");)")));
    ASSERT_TRUE(report.failing);
    EXPECT_EQ(report.failing->result.outcome, TestOutcome::runtime_error);
    EXPECT_THAT(report.failing->input, StartsWith("3\n1"));
    EXPECT_LE(report.failing->input.size(), std::string("3\n1001 1002 1003\n").size() + 2);
}

TEST(Stress, ShrinksATimeOut) {
    const languages::Program spins = compiled("x.c", c_program(R"(
        int n; scanf("%d", &n);
        while (n >= 4) {}
        for (int i = 0; i < n * (n - 1) / 2; ++i) puts("1");)"));
    const stress::Report report = stressed(
        "hop", spins,
        [](const stress::Report& so_far) {
            return so_far.failing && so_far.failing->input.size() <= 12;
        },
        0.1);
    ASSERT_TRUE(report.failing);
    EXPECT_EQ(report.failing->result.outcome, TestOutcome::time_limit);
    EXPECT_THAT(report.failing->input, StartsWith("4\n1 "));
}

TEST(Stress, FinishesTheRoundAfterATimeOutThatDoesNotRepeat) {
    // The program stalls once, and crashes only on the first sample, which no later round has.
    const Scratch folder;
    const languages::Program program =
        compiled("x.c", c_program(R"(
        if (open(MARK, O_CREAT | O_EXCL, 0600) >= 0) sleep(20);
        long long n, x[1000], sum = 0;
        scanf("%lld", &n);
        for (int i = 0; i < n; sum += x[i++] % 1000) {
            scanf("%lld", x + i);
            for (int j = 0, d; j < i; ++j)
                d = __builtin_clzll(x[i]) ^ __builtin_clzll(x[j]), puts(d < 4 ? "1" : d < 16 ? "2" : "3");
        }
        return n == 8 && x[0] == 3 && x[7] == 72 && sum == 160;)",
                                  "#define MARK \"" + folder.path("stalled") + "\""));
    const sandbox::Sandbox unconfined(TROJKA_COMMAND, sandbox::Isolation::none);
    const stress::Report report = stress::stress(
        {task_named("hop"), unconfined, languages::Cache("")}, program, {{.seconds = 0.1}, 100});
    ASSERT_TRUE(report.failing);
    EXPECT_EQ(report.failing->input, read_file(sample_path("hop", "1.in")));
}

TEST(Stress, TriesOnlyValidInputs) {
    for (const char* name : {"vrtic", "tenis", "hop"}) {
        stress::InputRounds inputs(task_named(name), 5);
        for (int round = 0; round < 2; ++round) {
            for (const task::Test& candidate : inputs.next_round()) {
                const std::string input = task_named(name).input(candidate);
                ASSERT_THAT(validate_text(task_named(name), input), lists_subtasks()) << input;
            }
        }
    }
}

}  // namespace
}  // namespace trojka::testing
