#include "trojka/judge/selftest.hpp"

#include <algorithm>
#include <utility>

#include "trojka/judge/grader.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

using Finding = ExampleResult::Finding;

/// Tells whether a judgement is as each kind of declaration says.
struct DeclarationCheck {
    bool operator()(const task::DeclaredPoints& declared) const {
        return is_judged() && std::ranges::equal(judgement.subtasks, declared.subtasks, {},
                                                 &SubtaskResult::points);
    }

    bool operator()(const task::DeclaredTotal& declared) const {
        return is_judged() &&
               task::points_text(judgement.points) == task::points_text(declared.points);
    }

    bool operator()(const task::DeclaredOutcomes& declared) const {
        if (!is_judged())
            return judgement.status == Status::compile_error ? declared.may_not_compile
                                                             : declared.may_break_the_checker;
        bool has_failed = false;
        std::size_t number = 0;
        for (const std::vector<task::Mark>& group : marks) {
            for (const task::Mark& mark : group) {
                if (&group != marks.data()) ++number;
                const auto range = std::ranges::find_if(declared.ranges, [&](const auto& one) {
                    return one.first <= number && number <= one.last;
                });
                if (!(range == declared.ranges.end() ? declared.permitted : range->permitted)
                         .contains(mark.outcome))
                    return false;
                has_failed = has_failed || mark.outcome != TestOutcome::accepted;
            }
        }
        return (has_failed || !declared.must_fail) &&
               (number > 1 || !declared.points || judgement.points == *declared.points);
    }

    bool operator()(const std::vector<task::Requirement>& requirements) const {
        return is_judged() &&
               std::ranges::all_of(requirements, std::bind_front(&DeclarationCheck::meets, this));
    }

    bool operator()(const task::DeclaredGrades& declared) const {
        if (!is_judged()) return false;
        std::map<std::string, task::Grade> grades = task.points(marks).grades;
        const std::vector<std::string> paths = task::subtask_paths(task);
        for (std::size_t index = 0; index < std::min(declared.subtasks.size(), paths.size());
             ++index) {
            if (grades[paths[index]].verdict != declared.subtasks[index]) return false;
        }
        return grades[""].verdict == declared.verdict &&
               (declared.verdict != "AC" || judgement.has_full_marks() == declared.has_full_marks);
    }

    [[nodiscard]] bool meets(const task::Requirement& requirement) const {
        const auto& [tests, permitted, required, range] = requirement;
        std::set<std::string> verdicts;
        std::set<std::size_t> subtasks;
        collect(task.groups.value(), tests, verdicts, subtasks);
        const double points = subtasks.size() == 1
                                  ? judgement.subtasks[*subtasks.begin() - 1].points
                                  : judgement.points;
        const bool has_required =
            required.empty() || std::ranges::find_first_of(verdicts, required) != verdicts.end();
        for (const std::string& verdict : permitted) verdicts.erase(verdict);
        return has_required && (permitted.empty() || verdicts.empty()) &&
               (range.empty() || (range.front() <= points && points <= range.back()));
    }

    void collect(const task::Group& group, const std::string& pattern,
                 std::set<std::string>& verdicts, std::set<std::size_t>& subtasks) const {
        for (const task::Group& child : group.children) collect(child, pattern, verdicts, subtasks);
        if (!group.children.empty() || !task::covers(pattern, group.path)) return;
        const std::string verdict = task::kattis_verdict(marks[group.subtask][group.index].outcome);
        if (!verdict.empty()) verdicts.insert(verdict == "OLE" ? "RTE" : verdict);
        if (group.subtask > 0) subtasks.insert(group.subtask);
    }

    [[nodiscard]] bool is_judged() const { return judgement.status == Status::judged; }

    const RunnableTask& task;
    const Judgement& judgement;
    task::Marks marks = judgement.marks();
};

bool can_run_here(const task::Example& example) {
    return example.can_run &&
           sandbox::find_visible_program(languages::toolchain_for(example.path)->compile[0]);
}

/// A right solution that needs over half the limit may pass it on a slower or a busier machine.
void warn_if_slow(const ExampleResult& result, std::vector<Message>& warnings) {
    if (!result.example.is_right || !result.judgement.has_full_marks()) return;
    double slowest = 0;
    for (const SubtaskResult& subtask : result.judgement.subtasks) {
        for (const TestResult& test : subtask.tests)
            slowest = std::max(slowest, test.usage.cpu_seconds);
    }
    const double limit = result.judgement.conditions.limits.cpu_seconds;
    if (slowest > limit / 2)
        warnings.emplace_back(phrases::near_the_limit, text::printable(result.example.path),
                              text::number(task::points_text(slowest)),
                              text::number(task::points_text(limit)));
}

ExampleResult try_example(const RunnableTask& task, const task::Example& example,
                          Settings settings) {
    ExampleResult result{example};
    if (!can_run_here(example) || !language_refusal(task, example.path).empty()) return result;
    if (!settings.seconds) settings.seconds = example.seconds;
    if (!settings.memory_mib) settings.memory_mib = example.memory_mib;
    const languages::Program program = compiled(task, example, settings);
    const auto holds = [&] {
        try {
            result.judgement = judge(task, program, settings);
        } catch (const task::TaskFault& fault) {
            result.judgement = not_judged(task, Status::ungraded, fault.message());
        }
        return example.declaration &&
               std::visit(DeclarationCheck{task, result.judgement}, *example.declaration);
    };
    bool is_as_declared = holds();
    // The declared failure may lie in a test that was skipped.
    if (!is_as_declared && example.declaration && !example.is_right &&
        !std::exchange(settings.all_tests, true))
        is_as_declared = holds();
    result.finding = is_as_declared ? Finding::as_declared : Finding::differs;
    if (!example.declaration && result.judgement.status != Status::ungraded)
        result.finding = Finding::declares_nothing;
    return result;
}

}  // namespace

languages::Program compiled(const RunnableTask& task, const task::Example& example,
                            const Settings& settings) {
    return build_for(task, compiler_for(task, settings), example.path,
                     task.folder.text(example.path));
}

Selftest selftest(const RunnableTask& task, const Settings& settings, const Progress& tests_done,
                  const Progress& solutions_done) {
    const bool has_solutions = std::ranges::any_of(task.examples, can_run_here);
    if (!has_solutions && !task.can_validate())
        task::refuse_for_want_of(task.examples.empty() ? task::phrases::examples
                                                       : task::phrases::a_runnable_solution);
    Selftest found{check_tests(task, settings.jobs, tests_done)};
    if (!has_solutions) found.warnings.emplace_back(phrases::no_solution_ran);
    for (const task::Example& example : task.examples) {
        solutions_done(found.solutions.size(), task.examples.size());
        warn_if_slow(found.solutions.emplace_back(try_example(task, example, settings)),
                     found.warnings);
    }
    return found;
}

}  // namespace trojka::judge
