// What the students may read of each task. It is typeset once, when the lesson starts.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "trojka/serve/lesson_judge.hpp"
#include "trojka/statement/statement.hpp"

namespace trojka::serve {

/// The first is the statement, which has no blocks if the task has none. The hints and the
/// editorial follow, each with the title that its fold shows.
using TaskTexts = std::vector<statement::Statement>;

/// The key is a task's name, and the reader's language.
using Texts = std::map<std::pair<std::string, Language>, TaskTexts>;

/// Tells the coach, in her language, of all that the students will not see.
Texts typeset_texts(const std::deque<judge::RunnableTask>& tasks, const judge::Settings& settings,
                    bool shows_editorials, Language coach);

}  // namespace trojka::serve
