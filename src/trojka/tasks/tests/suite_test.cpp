#include "trojka/task/suite.hpp"

#include <set>

#include "support/text_tasks.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

std::string generated(const task::Task& task, const task::GeneratorCall& call,
                      const fastio::Engine& engine = {}) {
    StringSink sink;
    task.generate(call, sink, engine);
    return std::move(sink).text();
}

TEST(Suites, HoldOnlyValidDistinctTestsThatFitTheirSubtask) {
    for (const task::Task* task : tasks::all_tasks()) {
        const task::Suite suite(*task);
        const task::TaskFacts facts = task->facts();
        ASSERT_EQ(suite.subtasks.size(), facts.subtasks.size());
        for (std::size_t index = 0; index < suite.subtasks.size(); ++index) {
            std::set<std::string> inputs;
            for (const task::Test& test : suite.subtasks[index]) {
                portable::TextSource source(test.input());
                EXPECT_THAT(task->validate(source), ::testing::Contains(index + 1)) << test.name();
                EXPECT_TRUE(inputs.insert(test.input()).second) << test.name();
            }
            ASSERT_GE(inputs.size(), 10U);
            if (facts.scoring != task::Scoring::each_test) continue;
            EXPECT_EQ(facts.subtasks[index].points % static_cast<int>(inputs.size()), 0);
        }
    }
}

TEST(Shapes, AreValidAtEverySmallSizeAndTheSameOnEveryEngine) {
    for (const task::Task* task : tasks::all_tasks()) {
        for (const task::Shape& shape : task->shapes()) {
            for (std::size_t size = 1; size <= 150; ++size) {
                const std::string input = generated(*task, {shape.name, size, size});
                ASSERT_THAT(input, StartsWith(std::to_string(size) + "\n"));
                ASSERT_THAT(validate_text(*task, input), Not(StartsWith("line")))
                    << shape.name << size;
                ASSERT_EQ(generated(*task, {shape.name, size, size}, fastio::fastest_engine()),
                          input);
            }
        }
    }
}

TEST(Shapes, GoPastTheStatementsSize) {
    for (const task::Task* task : tasks::all_tasks()) {
        const std::size_t size = task->facts().statement_size + 5000;
        for (const task::Shape& shape : task->shapes()) {
            // A bad input would throw.
            EXPECT_EQ(check_text(*task, generated(*task, {shape.name, size, 1}), "").outcome,
                      Outcome::wrong);
        }
    }
}

}  // namespace
}  // namespace trojka::testing
