#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/progress_display.hpp"
#include "trojka/report/json.hpp"

namespace trojka::cli {
namespace {

struct CheckCall {
    ChosenTask task;
    std::string input;
    std::string output;
    bool json = false;
    SolverArguments solver;
};

struct Presentation {
    const char* key;
    Exit exit;
};

Presentation present(Outcome outcome) {
    switch (outcome) {
        case Outcome::accepted: return {"accepted", Exit::done};
        case Outcome::partial: return {"partial", Exit::rejected};
        case Outcome::unproved: return {"unproved", Exit::unproved};
        case Outcome::wrong: break;
    }
    return {"wrong", Exit::rejected};
}

/// An input that a user gives comes with no answer.
std::string no_answer() { throw task::MissingAbility("checker that works without an answer"); }

Exit check(const CheckCall& call, Language language) {
    require_one_standard_input(call.input, call.output);
    ProgressDisplay progress(language);
    const task::Task task = call.solver.applied_to(*call.task, progress.search_reporter());
    const fastio::Engine& engine = call.solver.options.engine;
    fastio::BlockSource input(progress.open_input(call.input), engine);
    fastio::BlockSource output(progress.open_input(call.output), engine);
    Verdict verdict;
    with_input_errors(call.input, language,
                      [&] { verdict = task.check(input, output, no_answer); });
    progress.end();

    const Presentation outcome = present(verdict.outcome);
    const nlohmann::ordered_json score =
        verdict.outcome == Outcome::unproved ? nullptr : report::score_json(verdict.score.value());
    if (call.json) {
        print_json({{"verdict", outcome.key},
                    {"score", score},
                    {"message", verdict.reason.text(language)}});
    } else {
        print(task::describe(verdict).text(language) + "\n");
    }
    return outcome.exit;
}

}  // namespace

Command check_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<CheckCall>();
    return {
        "check", "Score one output, and say why", "trojka check TASK input.txt my-output.txt",
        call->solver.append_to({task_parameter(tasks, call->task),
                                input_parameter(call->input, true),
                                {"OUT", "", "The output to score, or - for standard input",
                                 [call](const std::string& path) { call->output = path; }, true},
                                json_flag(call->json)}),
        [call](Language language) { return check(*call, language); }};
}

}  // namespace trojka::cli
