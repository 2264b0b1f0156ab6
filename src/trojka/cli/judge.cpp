#include <nlohmann/json.hpp>

#include <array>
#include <set>

#include "trojka/cli/judging.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::cli {
namespace {

struct JudgeCall {
    ChosenTask task;
    std::string program;
    bool samples = false;
    std::vector<std::string> tests;
    JudgeArguments arguments;
};

/// A name chooses that test in every subtask, and SUBTASK/NAME in one.
std::vector<submission::PlacedTest> chosen_tests(const JudgeCall& call) {
    if (!call.samples && call.tests.empty()) return {};
    const task::Task& task = *call.task;
    std::vector<submission::PlacedTest> chosen;
    std::set<std::string> unknown(call.tests.begin(), call.tests.end());
    for (std::size_t subtask = 0; subtask <= task.subtasks.size(); ++subtask) {
        for (const task::Test& test : task.tests_of(subtask)) {
            const std::array names{
                test.name, (subtask == 0 ? "samples" : std::to_string(subtask)) + "/" + test.name};
            if ((subtask == 0 && call.samples) ||
                std::ranges::find_first_of(call.tests, names) != call.tests.end())
                chosen.emplace_back(&test, subtask);
            for (const std::string& name : names) unknown.erase(name);
        }
    }
    if (!unknown.empty())
        throw UsageError(phrases::no_test, *unknown.begin(), task.subtasks[0].tests[0].name);
    if (chosen.empty()) throw UsageError(phrases::no_samples);
    return chosen;
}

document::Document next_step(const JudgeCall& call, const submission::Result& result,
                             Language language) {
    if (result.judgement.status != judge::Status::judged || result.judgement.has_full_marks() ||
        !result.runs.empty())
        return {};
    const std::string command = stress_line(*call.task, call.program, call.arguments, language);
    return {{document::Heading{Message(phrases::try_stress)},
             document::Verbatim{command + "\n", document::Tone::strong}}};
}

bool has_passed(const submission::Result& result) {
    const auto is_right = [](const judge::ShownRun& run) {
        return run.result.outcome == judge::TestOutcome::accepted;
    };
    return result.runs.empty() ? result.judgement.has_full_marks()
                               : std::ranges::all_of(result.runs, is_right);
}

Exit judge_program(const JudgeCall& call, Language language) {
    const JudgeArguments& arguments = call.arguments;
    require_separate({call.task.path(), call.program}, {arguments.html});
    const judge::RunnableTask& task = arguments.open(call.task, language);
    OptionalOutput html(arguments.html);
    StatusLine status(phrases::compiling, language);
    submission::Options options{arguments.settings, arguments.html.has_value(),
                                !arguments.no_diagnosis, chosen_tests(call)};
    const bool prints_failure = !arguments.json && options.only.empty();
    options.shows_failure = options.shows_failure || prints_failure;
    options.progress = status.counter(phrases::tests_done);

    std::vector<judge::TestRun> runs;
    if (arguments.json && !options.only.empty())
        options.observe = [&](const task::Test&, std::size_t, const judge::TestRun& run) {
            runs.push_back(run);
        };
    Findings findings(arguments, arguments.html != "-", language);
    options.on_score = [&](const submission::Result& scored) {
        status.end();
        findings.begin(report::score_document(scored, language), !has_passed(scored));
    };
    if (prints_failure)
        options.on_failure = [&](const judge::ShownRun& failure) {
            findings.begin(report::titled_failure(failure, false), true);
        };
    const submission::Result result =
        submission::evaluate(task, submission::source_at(call.program), options);

    nlohmann::ordered_json json;
    if (arguments.json)
        json = result.runs.empty() ? report::result_json(result, language)
                                   : report::runs_json(task, result, options.only, runs, language);
    try_each({[&] { findings.finish(result, json, next_step(call, result, language)); },
              [&] {
                  html.write([&](portable::Sink& sink) {
                      report::write_result_page(sink, task, result, language);
                  });
              }});
    return has_passed(result) ? Exit::done : Exit::rejected;
}

}  // namespace

Command judge_command() {
    const auto call = std::make_shared<JudgeCall>();
    return {"judge", "Compile, run and score one program", "trojka judge TASK solution.cpp",
            call->arguments.append_to(
                {task_parameter(call->task),
                 program_parameter(call->program),
                 flag("--samples", "Run only the samples, and show each run", call->samples),
                 {"--test", "NAME", "Run only this test, and show the run",
                  [call](const std::string& name) { call->tests.push_back(name); }, false, true},
                 call->arguments.all_tests_parameter(),
                 call->arguments.no_diagnosis_parameter()}),
            [call](Language language) { return judge_program(*call, language); }};
}

}  // namespace trojka::cli
