#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/report/task_reports.hpp"
#include "trojka/task/phrases.hpp"

namespace trojka::cli {
namespace {

struct SelftestCall {
    ChosenTask task;
    JudgeArguments arguments;
};

Exit run_selftest(const SelftestCall& call, Language language) {
    using Result = judge::ExampleResult;
    const judge::RunnableTask& task = call.arguments.open(call.task);
    StatusLine status(phrases::compiling, language);
    const std::vector<Result> results =
        judge::selftest(task, call.arguments.settings, status.counter(phrases::solutions_done));
    status.end();

    const auto count = [&](Result::Finding finding) {
        return std::ranges::count(results, finding, &Result::finding);
    };
    if (count(Result::Finding::not_run) == std::ssize(results))
        task::refuse_for_want_of(task::phrases::a_runnable_solution);
    call.arguments.json
        ? print_json(report::selftest_json(results, language))
        : print(report::selftest_document(task, call.arguments.settings, results), language);
    return count(Result::Finding::differs) == 0 ? Exit::done : Exit::rejected;
}

}  // namespace

Command selftest_command() {
    const auto call = std::make_shared<SelftestCall>();
    std::vector<Parameter> parameters = call->arguments.append_to({task_parameter(call->task)});
    std::erase_if(parameters,
                  [](const Parameter& parameter) { return parameter.names == "--html"; });
    return {"selftest", "Judge a task's own solutions against what they declare",
            "trojka selftest TASK", std::move(parameters),
            [call](Language language) { return run_selftest(*call, language); }};
}

}  // namespace trojka::cli
