#include "trojka/judge/check_tests.hpp"

#include <chrono>
#include <thread>

#include "trojka/judge/phrases.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/text/format.hpp"

namespace trojka::judge {
namespace {

struct CheckedTest {
    const task::Test& test;
    /// This is 0 for a sample.
    std::size_t subtask;
    std::size_t input_hash = 0;
    Message objection{};
    bool takes_no_output = false;
    Message checker_fault{};
};

template <class Test, class Work>
void for_each(std::vector<Test>& tests, unsigned jobs, const Progress& progress, Work work) {
    std::mutex mutex;
    std::size_t done = 0;
    os::in_parallel(tests.size(), jobs, [&](std::size_t index) {
        work(tests[index]);
        const std::lock_guard lock(mutex);
        if (progress) progress(++done, tests.size());
    });
}

/// A sample is valid if its own validators allow it, or those of any subtask.
Message objection_to(const RunnableTask& task, const CheckedTest& one, const std::string& input) {
    if (task.built_in == nullptr) {
        if (!one.test.validators) return {};
        const std::optional<std::string> said = task.objection(one.test, input);
        if (!said || one.subtask > 0) return Message(said.value_or(""));
    }
    try {
        portable::TextSource source(input);
        const std::vector<int> fitting = task.validate(source);
        if (one.subtask == 0 || std::ranges::count(fitting, static_cast<int>(one.subtask)) > 0)
            return {};
        return task.subtasks[one.subtask - 1].constraint;
    } catch (const InputError& error) {
        return error.message();
    }
}

/// A generator that takes its seed from the clock repeats itself within a second, so it is run
/// again only after one.
void require_repeating(const RunnableTask& task, std::vector<CheckedTest>& tests, unsigned jobs,
                       const Progress& progress) {
    const auto must_repeat = [](const CheckedTest& one) {
        const auto* const call = std::get_if<task::ProgramOutput>(&one.test.input.source);
        return call != nullptr && call->must_repeat;
    };
    if (std::ranges::none_of(tests, must_repeat)) return;
    std::this_thread::sleep_for(std::chrono::seconds(1));
    for_each(tests, jobs, progress, [&](CheckedTest& one) {
        if (!must_repeat(one) ||
            std::hash<std::string>()(task.input({.input = one.test.input})) == one.input_hash)
            return;
        const task::TaskFault fault(task::Role::generator, Message(phrases::does_not_repeat));
        throw task::TaskFault(Message(phrases::at_test, source_of(one.test), fault.message()));
    });
}

/// A test that several subtasks share is one test, and not two equal ones. In CMS's layout, a copy
/// is the usual way to share one.
std::vector<std::string> equal_pairs(const task::Task& task,
                                     const std::vector<CheckedTest>& tests) {
    std::map<std::size_t, const CheckedTest*> first_with;
    std::vector<std::string> pairs;
    for (const CheckedTest& one : tests) {
        if (one.subtask == 0) continue;
        const auto [place, is_new] = first_with.emplace(one.input_hash, &one);
        const CheckedTest& first = *place->second;
        const bool is_shared =
            task.facts.format == "cms" || first.test.name == one.test.name ||
            (!one.test.identity.empty() && first.test.identity == one.test.identity);
        if (!is_new && (first.subtask == one.subtask || !is_shared))
            pairs.push_back(source_of(first.test).append(" = ").append(source_of(one.test)));
    }
    return pairs;
}

}  // namespace

void make_tests(const RunnableTask& task, const Progress& progress) {
    std::vector<const task::Test*> tests = task.all_tests();
    for_each(tests, os::available_cores(), progress, [&](const task::Test* test) {
        if (std::holds_alternative<task::ProgramOutput>(test->input.source) ||
            std::holds_alternative<task::ProgramOutput>(test->answer.source))
            std::ignore = task.input(*test).size() + task.answer(*test).size();
    });
}

TestFindings check_tests(const RunnableTask& task, unsigned jobs, const Progress& progress) {
    std::vector<CheckedTest> tests;
    for (std::size_t subtask = 0; subtask <= task.subtasks.size(); ++subtask) {
        for (const task::Test& test : task.tests_of(subtask)) tests.push_back({test, subtask});
    }
    for_each(tests, jobs, progress, [&](CheckedTest& one) {
        const std::string input = task.input(one.test);
        one.input_hash = std::hash<std::string>()(input);
        one.objection = objection_to(task, one, input);
        // The solution need not cope with an invalid input.
        if (!one.objection.empty() || task.is_interactive()) return;
        if (task.built_in == nullptr) std::ignore = task.answer(one.test);
        try {
            one.takes_no_output = task.check(one.test, input, "").verdict.score != Score();
        } catch (const task::TaskFault& fault) {
            one.checker_fault = fault.message();
        }
    });
    require_repeating(task, tests, jobs, progress);

    TestFindings findings;
    std::vector<std::string> passed;
    for (const CheckedTest& one : tests) {
        if (!one.objection.empty())
            findings.invalid.emplace_back(
                one.subtask == 0 ? phrases::invalid_sample : phrases::invalid_test,
                source_of(one.test), one.objection, one.subtask);
        if (one.takes_no_output && one.subtask > 0) passed.push_back(source_of(one.test));
        if (!one.checker_fault.empty() && findings.warnings.empty())
            findings.warnings.emplace_back(phrases::empty_breaks_checker, one.checker_fault);
    }
    if (!task.can_validate()) findings.warnings.emplace_back(phrases::not_validated);
    if (const std::vector<std::string> pairs = equal_pairs(task, tests); !pairs.empty())
        findings.warnings.emplace_back(phrases::equal_tests, text::some_of(pairs));
    if (!passed.empty())
        findings.warnings.emplace_back(phrases::empty_passes, text::some_of(passed));
    return findings;
}

}  // namespace trojka::judge
