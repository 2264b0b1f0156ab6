// Checks a task's tests, as its setter would before handing it out.
#pragma once

#include "trojka/judge/judge.hpp"

namespace trojka::judge {

struct TestFindings {
    /// Each test that breaks the limits of a subtask that has it is named here.
    std::vector<Message> invalid{};
    std::vector<Message> warnings{};
};

/// Makes every input and answer that a program gives, so that none can fail later. Throws
/// TaskFault.
void make_tests(const RunnableTask& task, const Progress& progress);

/// Validates each test, and looks for equal ones and for those that an empty output passes. Throws
/// TaskFault if one of the task's programs fails, or if its generator does not repeat itself.
TestFindings check_tests(const RunnableTask& task, unsigned jobs, const Progress& progress);

}  // namespace trojka::judge
