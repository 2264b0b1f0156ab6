#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/report/task_reports.hpp"

namespace trojka::cli {
namespace {

struct SelftestCall {
    ChosenTask task;
    JudgeArguments arguments;
};

Exit run_selftest(const SelftestCall& call, Language language) {
    const judge::RunnableTask& task = call.arguments.open(call.task, language);
    StatusLine status(phrases::compiling, language);
    const judge::Selftest found =
        judge::selftest(task, call.arguments.settings, status.counter(phrases::tests_checked),
                        status.counter(phrases::solutions_done));
    status.end();
    call.arguments.json
        ? print_json(report::selftest_json(found, language))
        : print(report::selftest_document(task, call.arguments.settings, found), language);
    return found.has_passed() ? Exit::done : Exit::rejected;
}

}  // namespace

Command selftest_command() {
    const auto call = std::make_shared<SelftestCall>();
    std::vector<Parameter> parameters = call->arguments.append_to({task_parameter(call->task)});
    std::erase_if(parameters,
                  [](const Parameter& parameter) { return parameter.names == "--html"; });
    return {"selftest", "Check a task's tests, and judge its own solutions", "trojka selftest TASK",
            std::move(parameters),
            [call](Language language) { return run_selftest(*call, language); }};
}

}  // namespace trojka::cli
