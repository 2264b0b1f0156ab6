// Programs as students write them get the marks that a real judge would give.
#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::testing {
namespace {

struct Case {
    /// The path below tests/cases.
    std::string file;
    double score = 110;
    /// The description of the language must begin with this text.
    std::string language{};
};

std::ostream& operator<<(std::ostream& stream, const Case& one) {
    return stream << replace_all(replace_all(one.file, '/', "_"), '.', "_");
}

judge::Judgement judged(const judge::RunnableTask& task, const std::string& path) {
    return judge::judge(task, shared_compiler().build(path), {.jobs = os::available_cores()});
}

class StudentsProgram : public ::testing::TestWithParam<Case> {};
INSTANTIATE_TEST_SUITE_P(Submissions, StudentsProgram,
                         ::testing::ValuesIn(std::vector<Case>{
                             {"programs/AnonymousThread.java"},
                             {"programs/OnlineJudge.java"},
                             {"programs/cp1253_names.py"},
                             {"programs/global_size.cpp", 110,
                              "C++14 (the source does not compile as C++20)"},
                             {"programs/gets.cpp", 110, "C++11"},
                             {"idioms/NetBeans.java"},
                             {"idioms/contest_template.cpp"},
                             {"idioms/delphi.dpr", 110, "Delphi"},
                             {"idioms/hop_delphi.dpr", 110, "Delphi"},
                             {"idioms/dev_cpp.cpp", 110, "C++14"},
                             {"idioms/devices.py"},
                             {"idioms/fast_input.py"},
                             {"idioms/from_one.cpp", 110, "C++17"},
                             {"idioms/old_book.c", 110, "C89"},
                             {"idioms/old_book.cpp", 110, "C++98"},
                             {"idioms/turbo.pas"},
                             {"programs/freopen.cpp", 0},
                             {"programs/greek_prompt.cpp", 0},
                             {"programs/huge_array.c", 0},
                             {"programs/i64d.c", 0},
                             {"programs/index_error.py", 0},
                             {"programs/missing_return.cpp", 0},
                             {"programs/tenis_crt.pas", 25},
                             {"programs/utf16.cpp", 0},
                             {"programs/void_main.c", 0}}),
                         ::testing::PrintToStringParamName());

TEST_P(StudentsProgram, ScoresAsOnARealJudge) {
    const auto& [file, score, language] = GetParam();
    const judge::Judgement judgement = judged(task_of_case(file), case_path(file));
    EXPECT_EQ(judgement.points, score) << judgement.cause.text();
    EXPECT_THAT(judgement.conditions.description.text(), StartsWith(language));
}

class SubtleBug : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Submissions, SubtleBug,
                         ::testing::Values("hop_first_divisors", "hop_log_ratio",
                                           "hop_nearest_divisors", "hop_prime_count",
                                           "tenis_nearest_losers", "vrtic_100_cycles",
                                           "vrtic_first_lengths", "vrtic_20_bisections",
                                           "vrtic_small_table"),
                         [](const auto& one) { return one.param; });

TEST_P(SubtleBug, LosesMarksInEverySubtaskThatAllowsItsFailingInput) {
    const std::string stem = case_path("wrong/" + GetParam());
    const judge::RunnableTask& task = task_of_case(stem);
    const judge::Judgement judgement = judged(task, stem + ".cpp");
    ASSERT_EQ(judgement.status, judge::Status::judged);
    const std::string input = read_file(stem + ".in");
    portable::TextSource source(input);
    const auto subtasks = task.validate(source);
    ASSERT_FALSE(subtasks.empty());
    for (const auto number : subtasks) {
        const auto index = static_cast<std::size_t>(number - 1);
        EXPECT_LT(judgement.subtasks[index].points, task.subtasks[index].points)
            << "subtask " << number;
    }
}

TEST(Submissions, MayInitialiseALargeArray) {
    const std::string source =
        "long long spare[5000000] = {-1};\n" + read_file(submission_path("vrtic", "right.cpp"));
    Scratch folder;
    EXPECT_EQ(judged(task_named("vrtic"), folder.write("vrtic.cpp", source)).points, 100);
}

}  // namespace
}  // namespace trojka::testing
