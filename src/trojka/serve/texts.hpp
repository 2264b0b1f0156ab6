// What the students may read of a task. It is typeset when the task is opened.
#pragma once

#include <vector>

#include "trojka/judge/test_runner.hpp"
#include "trojka/statement/statement.hpp"

namespace trojka::serve {

struct Texts {
    /// The first is the statement, which has no blocks if the task has none. The hints and the
    /// editorial follow, each with the title that its fold shows.
    std::vector<statement::Statement> all{};
    std::size_t before_the_editorial = 0;
};

/// A text that cannot be read is left out, and is among the problems of the statement.
Texts typeset_texts(const judge::RunnableTask& task, const judge::Settings& settings,
                    Language language);

}  // namespace trojka::serve
