// The inputs that a stress test tries, and their order.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "trojka/judge/runnable_task.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::stress {

/// Makes a test of a valid input of a built-in task.
task::Test test_of(const std::string& input);

class InputRounds {
public:
    InputRounds(const judge::RunnableTask& task, std::uint64_t seed) : task_(task), random_(seed) {}

    /// Gives inputs from the tiniest up to the statement's limit, smallest first. The first round
    /// is short, and has the samples and the suite, so that it finds whatever failure the judge
    /// finds.
    std::vector<task::Test> next_round();

    /// Gives up to `count` different inputs of a size up to 12, or nearly all if there are fewer.
    std::vector<task::Test> tiny(std::size_t size, std::size_t count);

private:
    task::Test next_shape(std::size_t size);

    const judge::RunnableTask& task_;
    portable::Random random_;
    std::size_t rounds_ = 0;
    std::size_t shapes_used_ = 0;
};

}  // namespace trojka::stress
