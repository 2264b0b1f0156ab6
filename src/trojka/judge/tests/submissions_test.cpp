// Every example submission earns just the scores that its second line states.
#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;

struct Example {
    std::string task;
    std::string file;
};

std::ostream& operator<<(std::ostream& stream, const Example& example) {
    return stream << example.task << '_' << replace_all(example.file, '.', "_");
}

std::vector<Example> all_examples() {
    std::vector<Example> examples;
    for (const auto& task : built_in_tasks()) {
        const std::string& name = task.facts.name;
        for (const auto& entry : fs::directory_iterator(submission_path(name, ""))) {
            if (languages::toolchain_for(entry.path()) != nullptr)
                examples.push_back({name, entry.path().filename()});
        }
    }
    return examples;
}

class EveryExample : public ::testing::TestWithParam<Example> {};
INSTANTIATE_TEST_SUITE_P(Submissions, EveryExample, ::testing::ValuesIn(all_examples()),
                         ::testing::PrintToStringParamName());

TEST_P(EveryExample, EarnsItsStatedScores) {
    const auto& [task, file] = GetParam();
    const std::string path = submission_path(task, file);
    const judge::Judgement judgement = judge::judge(task_named(task), shared_compiler().build(path),
                                                    {.jobs = os::available_cores()});
    ASSERT_EQ(judgement.status, judge::Status::judged) << judgement.cause.text();

    std::string earned = "Scores:";
    for (const judge::SubtaskResult& subtask : judgement.subtasks)
        earned += " " + text::decimal(subtask.points);
    const std::string source = read_file(path);
    const std::size_t start = source.find("Scores:");
    EXPECT_EQ(earned, source.substr(start, source.find('\n', start) - start));
}

TEST(Submissions, CoverEveryTaskAndLanguage) {
    const std::vector<Example> examples = all_examples();
    for (const auto& task : built_in_tasks()) {
        EXPECT_GE(std::ranges::count(examples, task.facts.name, &Example::task), 8);
    }
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        EXPECT_GT(std::ranges::count(examples, "right" + toolchain.extensions[0], &Example::file),
                  0);
    }
}

}  // namespace
}  // namespace trojka::testing
