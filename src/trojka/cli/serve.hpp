// `serve` runs in a second executable, trojka-serve, since its libraries would slow every other
// command's start. Both executables read the same arguments.
#pragma once

#include "trojka/cli/chosen_tasks.hpp"

namespace trojka::cli {

struct ServeCall {
    explicit ServeCall(const tasks::TaskList& built_in) : tasks(built_in) {}

    ChosenTasks tasks;
    std::string folder;
    std::optional<std::string> roster;
    std::optional<std::string> address;
    int port = 8642;
    bool shows_editorials = false;
    bool opens_tests = false;
    JudgeArguments arguments;
};

using Server = std::function<Exit(ServeCall& call, Language language)>;

Command serve_command(const tasks::TaskList& tasks, const Server& server);

/// Replaces this process with trojka-serve, which lies in the same folder.
Exit start_server(ServeCall& call, Language language);

}  // namespace trojka::cli
