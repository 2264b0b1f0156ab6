#include "trojka/cli/serve.hpp"

#include <unistd.h>

#include <sstream>

#include "trojka/cli/arguments.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::cli {

Command serve_command(const tasks::TaskList& tasks, const Server& server) {
    const auto call = std::make_shared<ServeCall>(tasks);
    return {
        "serve", "Hold a lesson in the browser",
        "trojka serve lesson --roster names.txt --listen 0.0.0.0",
        call->arguments.append_conditions_to(
            {{"DIR", "", "The folder that keeps the lesson",
              [call](const std::string& path) { call->folder = path; }, true},
             call->tasks.parameter("Serve only this task, which may be a folder or a zip"),
             path_parameter("--roster", "The students, one name on each line", call->roster),
             {"--listen", "ADDRESS", "The address to listen on (default: 127.0.0.1)",
              [call](const std::string& address) { call->address = address; }},
             {"--port", "N", "The port, or 0 for any free one (default: 8642)",
              [call](const std::string& text) {
                  call->port = static_cast<int>(parse_number("--port", text, 0, UINT16_MAX));
              }},
             flag("--editorials", "Let the students read the solutions' write-ups",
                  call->shows_editorials),
             flag("--open-tests", "Let the students see the scored tests, and not only the samples",
                  call->opens_tests),
             json_flag(call->arguments.json)}),
        [call, server](Language language) { return server(*call, language); }};
}

Exit start_server(ServeCall& /*call*/, Language /*language*/) {
    const std::filesystem::path command = std::filesystem::canonical("/proc/self/exe");
    std::vector<std::string> words;
    std::istringstream line(os::read_file("/proc/self/cmdline"));
    for (std::string word; std::getline(line, word, '\0');) words.push_back(word);
    words.at(0) = command;
    const std::string server = command.parent_path() / "trojka-serve";
    execv(server.c_str(), sandbox::pointers_to(words).data());
    throw sandbox::MachineFault("cannot start " + server + ": " +
                                std::generic_category().message(errno) + ". Install trojka again");
}

}  // namespace trojka::cli
