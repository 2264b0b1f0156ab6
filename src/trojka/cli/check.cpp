#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/fastio/block_source.hpp"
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

Exit check(const CheckCall& call, Language language) {
    require_one_standard_input(call.input, call.output);
    ProgressDisplay progress(language);
    const task::Options options = call.solver.for_task(call.task, progress.search_reporter());
    const task::BuiltIn* const built_in = call.task.built_in();
    fastio::BlockSource input(progress.open_input(call.input), options.engine);
    fastio::BlockSource output(progress.open_input(call.output), options.engine);
    Verdict verdict;
    with_input_errors(call.input, [&] {
        if (built_in != nullptr) {
            verdict = built_in->check(input, output, options);
        } else {
            const task::Test test = call.task->test_for(judge::whole_text(input));
            verdict =
                call.task->check(test, call.task->input(test), judge::whole_text(output)).verdict;
        }
    });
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

Command check_command() {
    const auto call = std::make_shared<CheckCall>();
    return {
        "check", "Score one output, and say why", "trojka check TASK input.txt my-output.txt",
        call->solver.append_to({task_parameter(call->task),
                                input_parameter(call->input, true),
                                {"OUT", "", "The output to score, or - for standard input",
                                 [call](const std::string& path) { call->output = path; }, true},
                                json_flag(call->json)}),
        [call](Language language) { return check(*call, language); }};
}

}  // namespace trojka::cli
