#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/report/task_reports.hpp"

namespace trojka::cli {
namespace {

struct InfoCall {
    ChosenTask task;
    bool json = false;
};

Exit print_info(const InfoCall& call, Language language) {
    const task::Task& task = *call.task;
    call.json ? print_json(report::info_json(task, language))
              : print(report::info_document(task), language);
    return Exit::done;
}

}  // namespace

Command info_command() {
    const auto call = std::make_shared<InfoCall>();
    return {"info",
            "Show what was read from a task, and what was assumed",
            "trojka info TASK",
            {task_parameter(call->task), json_flag(call->json)},
            [call](Language language) { return print_info(*call, language); }};
}

}  // namespace trojka::cli
