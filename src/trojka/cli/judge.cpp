#include <nlohmann/json.hpp>

#include <memory>
#include <set>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/presenting.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

struct JudgeCall {
    ChosenTask task;
    std::string program;
    bool samples = false;
    std::vector<std::string> tests;
    JudgeArguments arguments;
};

/// Starts with the limits, or with the compiler's messages, whose lines must stay as they are.
document::Document opening(const judge::Judgement& judgement, Language language) {
    const Message message = report::message_of(judgement);
    if (judgement.status == judge::Status::judged) return {{document::Paragraph{message}}};
    return {{document::Verbatim{message.text(language) + "\n"}}};
}

document::Document next_step(const JudgeCall& call, const judge::Judgement& judgement,
                             Language language) {
    if (judgement.status != judge::Status::judged || judgement.has_full_marks()) return {};
    const std::string command = stress_line(*call.task, call.program, call.arguments, language);
    return {{document::Heading{Message(phrases::try_stress)},
             document::Verbatim{command + "\n", document::Tone::strong}}};
}

Exit judge_program(const JudgeCall& call, Judging& judging, const languages::Program& program,
                   OptionalOutput& html) {
    const Language language = judging.language;
    diagnose::SmallestFailures failures;
    const judge::Judgement judgement =
        judge::judge(judging.sandbox, *call.task, program, judging.settings,
                     judging.progress(phrases::tests_done),
                     std::bind_front(&diagnose::SmallestFailures::add, &failures));
    judging.status.end();
    if (judgement.has_full_marks()) failures = {};

    document::Document document = opening(judgement, language);
    document.add(report::score_document(judgement));
    present({document, next_step(call, judgement, language),
             call.arguments.json ? report::judgement_json(judgement, language)
                                 : nlohmann::ordered_json(),
             [&] { return judging.diagnosed(*call.task, program, failures); },
             [&](portable::Sink& sink, const report::Diagnosed& diagnosed) {
                 report::write_judgement_html(sink, *call.task, diagnosed, judgement, language);
             }},
            call.arguments.html != "-", call.arguments.json, html, language);
    return judgement.has_full_marks() ? Exit::done : Exit::rejected;
}

/// A name chooses that test in every subtask, and SUBTASK/NAME in one.
std::vector<ChosenTest> chosen_tests(const JudgeCall& call) {
    const task::Suite& suite = call.task->suite();
    std::vector<ChosenTest> chosen;
    std::set<std::string> unknown(call.tests.begin(), call.tests.end());
    for (std::size_t subtask = 0; subtask <= suite.subtasks.size(); ++subtask) {
        for (const task::Test& test : suite.group(subtask)) {
            const std::array names{
                test.name, (subtask == 0 ? "samples" : std::to_string(subtask)) + "/" + test.name};
            if ((subtask == 0 && call.samples) ||
                std::ranges::find_first_of(call.tests, names) != call.tests.end())
                chosen.emplace_back(&test, subtask);
            for (const std::string& name : names) unknown.erase(name);
        }
    }
    if (!unknown.empty())
        throw UsageError("there is no test \"" + *unknown.begin() + "\"; a test is named like " +
                         suite.subtasks[0][0].name);
    if (chosen.empty()) throw UsageError("this task has no samples");
    return chosen;
}

/// Shows each chosen test whole, and gives no score, since the other tests did not run.
Exit show_tests(const JudgeCall& call, Judging& judging, const languages::Program& program,
                OptionalOutput& html) {
    constexpr std::size_t longest_text = std::size_t{2} << 20;
    const Language language = judging.language;
    const judge::TestRunner runner(judging.sandbox, *call.task, program, judging.settings);
    judge::Judgement judgement = judge::not_judged(*call.task, judge::Status::judged, {});
    judgement.conditions = runner.conditions();
    document::Document document = opening(judgement, language);
    nlohmann::ordered_json object = report::judgement_json(judgement, language);
    object["score"] = nullptr;
    for (auto& subtask : object["subtasks"]) subtask["score"] = nullptr;

    diagnose::SmallestFailures failures;
    const auto add_to_json = [&](const ChosenTest& chosen, const judge::TestRun& run) {
        const auto& [test, subtask] = chosen;
        nlohmann::ordered_json entry = report::test_json(run.result, language);
        for (const auto& [key, text] : {std::pair{"input", run.input},
                                        {"output", run.output},
                                        {"answer", test->answer()},
                                        {"errors", run.errors}})
            entry[key] = text::valid_utf8(text.substr(0, longest_text));
        (subtask == 0 ? object["samples"] : object["subtasks"][subtask - 1]["tests"])
            .push_back(entry);
    };
    document.add(run_tests(runner, *call.task, chosen_tests(call), failures, add_to_json));
    judging.status.end();
    present({document,
             {},
             object,
             [&] { return judging.diagnosed(*call.task, program, failures); },
             [&](portable::Sink& sink, const report::Diagnosed& diagnosed) {
                 report::write_findings_html(sink, *call.task, diagnosed, document, language);
             }},
            call.arguments.html != "-", call.arguments.json, html, language);
    return failures.all().empty() ? Exit::done : Exit::rejected;
}

Exit run(const JudgeCall& call, Language language) {
    require_separate({call.task.path(), call.program}, {call.arguments.html});
    call.arguments.open(call.task);
    Judging judging(call.arguments, language);
    OptionalOutput html(call.arguments.html);
    const languages::Program program = judging.build(*call.task, call.program);
    const bool only_some = (call.samples || !call.tests.empty()) && program.error.empty();
    return (only_some ? show_tests : judge_program)(call, judging, program, html);
}

}  // namespace

Command judge_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<JudgeCall>();
    return {"judge", "Compile, run and score one program", "trojka judge TASK solution.cpp",
            call->arguments.append_to(
                {task_parameter(tasks, call->task),
                 program_parameter(call->program),
                 flag("--samples", "Run only the samples, and show each run", call->samples),
                 {"--test", "NAME", "Run only this test, and show the run",
                  [call](const std::string& name) { call->tests.push_back(name); }, false, true},
                 call->arguments.all_tests_parameter(),
                 call->arguments.no_diagnosis_parameter()}),
            [call](Language language) { return run(*call, language); }};
}

}  // namespace trojka::cli
