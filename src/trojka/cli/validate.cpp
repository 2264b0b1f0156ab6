#include <nlohmann/json.hpp>

#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/fastio/block_source.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/portable/input_error.hpp"

namespace trojka::cli {
namespace {

struct ValidateCall {
    ChosenTask task;
    std::string input = "-";
    bool json = false;
};

Message describe_subtasks(const task::Task& task, const std::vector<int>& numbers) {
    if (numbers.empty()) return Message(phrases::fits_untold);
    Message list;
    for (const int signed_number : numbers) {
        const auto number = static_cast<std::size_t>(signed_number);
        const Message& constraint = task.subtasks.at(number - 1).constraint;
        const Message item =
            constraint.empty() ? Message(number) : Message(phrases::described, number, constraint);
        list = list.empty() ? item : Message(phrases::next_item, list, item);
    }
    return Message(numbers.size() == 1 ? phrases::fits : phrases::fits_several, list);
}

Exit validate(const ValidateCall& call, Language language) {
    fastio::BlockSource input(os::open_input(call.input), fastio::Engine{});
    std::vector<int> subtasks;
    Message message;
    bool valid = true;
    try {
        subtasks = call.task->validate(input);
        std::erase_if(subtasks, [&](int number) {
            return !call.task->tells_apart(static_cast<std::size_t>(number));
        });
        message = describe_subtasks(*call.task, subtasks);
    } catch (const InputError& error) {
        valid = false;
        message = error.message();
    }
    if (call.json) {
        print_json({{"valid", valid}, {"subtasks", subtasks}, {"message", message.text(language)}});
    } else {
        print(Message(valid ? phrases::valid : phrases::invalid, message).text(language) + "\n");
    }
    return valid ? Exit::done : Exit::rejected;
}

}  // namespace

Command validate_command() {
    const auto call = std::make_shared<ValidateCall>();
    return {
        "validate",
        "Check an input strictly against the statement, and name the subtasks that it fits",
        "trojka validate TASK input.txt",
        {task_parameter(call->task), input_parameter(call->input, false), json_flag(call->json)},
        [call](Language language) { return validate(*call, language); }};
}

}  // namespace trojka::cli
