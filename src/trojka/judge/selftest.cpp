#include "trojka/judge/selftest.hpp"

#include "trojka/sandbox/programs.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

using Ending = task::Trial::Ending;
using Finding = ExampleResult::Finding;

task::Trial trial_of(const Judgement& judgement) {
    if (judgement.status != Status::judged)
        return {judgement.status == Status::compile_error ? Ending::compile_error
                                                          : Ending::task_fault};
    task::Trial trial{Ending::judged, judgement.marks(), {{}, judgement.points}};
    for (const SubtaskResult& subtask : judgement.subtasks)
        trial.points.subtasks.push_back(subtask.points);
    return trial;
}

ExampleResult try_example(const sandbox::Sandbox& sandbox, const languages::Compiler& compiler,
                          const task::Task& task, const task::Example& example, Settings settings) {
    ExampleResult result{example};
    const languages::Toolchain* const toolchain = languages::toolchain_for(example.path);
    if (!example.source || !sandbox::find_visible_program(toolchain->compile[0])) return result;
    if (!settings.seconds) settings.seconds = example.seconds;
    if (!settings.memory_mib) settings.memory_mib = example.memory_mib;
    const languages::Program program =
        compiler.compile(*toolchain, example.source(), example.path,
                         languages::with_macro(example.path, task.facts.macro));
    const auto holds = [&] {
        try {
            result.judgement = judge(sandbox, task, program, settings);
        } catch (const task::TaskFault& fault) {
            result.judgement =
                not_judged(task, Status::ungraded, Message(text::printable(fault.what())));
        }
        return example.holds && example.holds(trial_of(result.judgement));
    };
    bool is_as_declared = holds();
    // The declared failure may lie in a test that was skipped.
    if (!is_as_declared && example.holds && !example.is_right &&
        !std::exchange(settings.all_tests, true))
        is_as_declared = holds();
    result.finding = is_as_declared ? Finding::as_declared : Finding::differs;
    if (!example.holds && result.judgement.status != Status::ungraded)
        result.finding = Finding::declares_nothing;
    return result;
}

}  // namespace

std::vector<ExampleResult> selftest(const sandbox::Sandbox& sandbox,
                                    const languages::Compiler& compiler, const task::Task& task,
                                    const Settings& settings, const Progress& progress) {
    const std::vector<task::Example> examples = task.examples();
    std::vector<ExampleResult> results;
    for (const task::Example& example : examples) {
        progress(results.size(), examples.size());
        results.push_back(try_example(sandbox, compiler, task, example, settings));
    }
    return results;
}

}  // namespace trojka::judge
