// Tests what must hold for every task, on its samples.
#include <algorithm>

#include "support/files.hpp"
#include "support/text_tasks.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::testing {
namespace {

struct Sample {
    const judge::RunnableTask* task = nullptr;
    std::string name;
    std::string input;
    std::string output;
};

std::ostream& operator<<(std::ostream& stream, const Sample& sample) {
    return stream << sample.name;
}

std::vector<Sample> all_samples() {
    std::vector<Sample> samples;
    for (const auto& task : built_in_tasks()) {
        const std::string name = task.facts.name;
        for (int number = 1;; ++number) {
            const std::string stem = sample_path(name, std::to_string(number));
            if (number > 1 && !std::filesystem::exists(stem + ".in")) break;
            samples.push_back({&task, name + std::to_string(number), read_file(stem + ".in"),
                               read_file(stem + ".out")});
        }
    }
    return samples;
}

class EverySample : public ::testing::TestWithParam<Sample> {};
INSTANTIATE_TEST_SUITE_P(Tasks, EverySample, ::testing::ValuesIn(all_samples()),
                         ::testing::PrintToStringParamName());

TEST_P(EverySample, IsValidAndBothItsAnswerAndOursAreAccepted) {
    const auto& [task, name, input, output] = GetParam();
    EXPECT_THAT(validate_text(*task, input), lists_subtasks());
    EXPECT_EQ(check_text(*task, input, output).outcome, Outcome::accepted);
    EXPECT_EQ(check_text(*task, input, solve_text(*task, input)).outcome, Outcome::accepted);
}

TEST_P(EverySample, MeansTheSameHoweverItWasSaved) {
    const auto& [task, name, input, output] = GetParam();
    const std::string answer = solve_text(*task, input);
    for (const fastio::Engine& engine : engines_with_blocks(16)) {
        for (const std::string& saved : saved_forms(input)) {
            EXPECT_EQ(solve_text(*task, saved, {engine}), answer);
        }
        for (const std::string& saved : saved_forms(output)) {
            EXPECT_EQ(check_text(*task, input, saved, {engine}).score, Score(1, 1)) << saved;
        }
    }
}

TEST_P(EverySample, SaysHowToSaveUtf16Again) {
    const auto& [task, name, input, output] = GetParam();
    const auto advice = HasSubstr("UTF-16, which PowerShell's > writes, needs saving again");
    const Verdict verdict = check_text(*task, input, utf16(output));
    EXPECT_EQ(verdict.score, Score(0, 1));
    EXPECT_THAT(verdict.reason.text(), advice);
    EXPECT_THAT(solve_text(*task, utf16(input)), advice);
    EXPECT_THAT(solve_text(*task, utf16(input).substr(2)), advice) << "with no byte order mark";
}

TEST_P(EverySample, ScoresJunkZeroWithAShortPrintableReason) {
    const auto& [task, name, input, output] = GetParam();
    for (const std::string& junk : junk_outputs()) {
        const Verdict verdict = check_text(*task, input, junk);
        const std::string reason = verdict.reason.text();
        EXPECT_EQ(verdict.outcome, Outcome::wrong);
        EXPECT_LT(reason.size(), 400U);
        EXPECT_EQ(text::printable(reason), reason);
    }
}

TEST_P(EverySample, BlamesABadInputOnTheInput) {
    const auto& [task, name, input, output] = GetParam();
    EXPECT_THROW(check_text(*task, input + "1\n", output), InputError);
    EXPECT_THROW(check_text(*task, "", "junk"), InputError);
}

}  // namespace
}  // namespace trojka::testing
