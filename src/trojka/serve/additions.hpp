// Adds the tasks and the students that the command gives to those that the lesson has.
#pragma once

#include <deque>

#include "trojka/serve/lesson.hpp"

namespace trojka::serve {

/// The command's options for its tasks.
struct TaskOptions {
    judge::Settings settings{};
    bool opens_tests = false;
    bool opens_editorials = false;
    Time opens{};
};

/// Adds the tasks that are new, and applies the options. With no task given, the options are for
/// the lesson's own. Limits and the time of opening go only to the newest of those tasks, so that
/// this week's options move no earlier mark. Gives what the coach should be told. Throws
/// UsageError, and changes nothing, if another task has a given one's name.
std::vector<Message> add_tasks(Lesson& lesson, const std::deque<judge::RunnableTask>& given,
                               const TaskOptions& options);

/// Adds those whom the lesson does not have, under this name or the one that they were added with.
/// A name that comes twice is two students. Gives what the coach should be told.
std::vector<Message> enrol(Lesson& lesson, std::vector<std::string> names);

}  // namespace trojka::serve
