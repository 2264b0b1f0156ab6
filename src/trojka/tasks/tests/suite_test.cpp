#include <set>

#include "support/text_tasks.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

std::string generated(const judge::RunnableTask& task, const task::GeneratorCall& call) {
    return task.input(task::generated_test(call));
}

TEST(Suites, HoldOnlyValidDistinctTestsThatFitTheirSubtask) {
    for (const auto& task : built_in_tasks()) {
        for (std::size_t index = 0; index < task.subtasks.size(); ++index) {
            std::set<std::string> inputs;
            for (const task::Test& test : task.subtasks[index].tests) {
                const std::string input = task.input(test);
                portable::TextSource source(input);
                EXPECT_THAT(task.validate(source), ::testing::Contains(index + 1)) << test.name;
                EXPECT_TRUE(inputs.insert(input).second) << test.name;
            }
            ASSERT_GE(inputs.size(), 10U);
            if (task.subtasks[index].scoring != task::Scoring::each_test) continue;
            EXPECT_EQ(
                static_cast<int>(task.subtasks[index].points) % static_cast<int>(inputs.size()), 0);
        }
    }
}

TEST(Shapes, AreValidAtEverySmallSize) {
    for (const auto& task : built_in_tasks()) {
        for (const task::Shape& shape : task.generator()->shapes) {
            for (std::size_t size = 1; size <= 150; ++size) {
                const std::string input = generated(task, {shape.name, size, size});
                ASSERT_THAT(input, StartsWith(std::to_string(size) + "\n"));
                ASSERT_THAT(validate_text(task, input), lists_subtasks()) << shape.name << size;
            }
        }
    }
}

TEST(Shapes, GoPastTheStatementsSize) {
    for (const auto& task : built_in_tasks()) {
        const std::size_t size = task.generator()->statement_size + 5000;
        for (const task::Shape& shape : task.generator()->shapes) {
            // A bad input would throw.
            EXPECT_EQ(check_text(task, generated(task, {shape.name, size, 1}), "").outcome,
                      Outcome::wrong);
        }
    }
}

}  // namespace
}  // namespace trojka::testing
