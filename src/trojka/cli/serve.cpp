// A lesson is held by a second executable, trojka-serve, since its libraries would slow the start
// of every other command. This command checks the arguments, and hands them over as KEY=VALUE.
#include <unistd.h>

#include <filesystem>

#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

struct ServeCall {
    std::string folder;
    std::vector<std::string> tasks;
    std::optional<std::string> roster;
    std::optional<std::string> address;
    std::optional<std::string> url;
    std::optional<std::string> opens;
    std::uint64_t port = 8642;
    bool shows_editorials = false;
    bool opens_tests = false;
    JudgeArguments arguments;
};

[[noreturn]] void start_server(const ServeCall& call, Language language) {
    if (call.address == "") throw UsageError(phrases::needs_address);
    const judge::Settings& settings = call.arguments.settings;
    const std::string server =
        std::filesystem::canonical("/proc/self/exe").replace_filename("trojka-serve");
    std::vector<std::string> words{
        server, "folder=" + call.folder, "port=" + std::to_string(call.port),
        "jobs=" + std::to_string(settings.jobs), "dialect=" + settings.dialect};
    for (const std::string& task : call.tasks) words.push_back("task=" + task);
    if (call.roster) words.push_back("roster=" + *call.roster);
    if (call.address) words.push_back("address=" + *call.address);
    if (call.url) words.push_back("url=" + *call.url);
    if (call.opens) words.push_back("opens=" + *call.opens);
    if (settings.seconds) words.push_back("seconds=" + text::decimal(*settings.seconds));
    if (settings.memory_mib) words.push_back("memory_mib=" + std::to_string(*settings.memory_mib));
    if (settings.file_io) words.emplace_back("file_io");
    if (call.shows_editorials) words.emplace_back("editorials");
    if (call.opens_tests) words.emplace_back("open_tests");
    if (call.arguments.json) words.emplace_back("json");
    if (language == Language::greek) words.emplace_back("greek");
    execv(server.c_str(), sandbox::pointers_to(words).data());
    throw sandbox::MachineFault(phrases::no_server, server, os::system_error());
}

}  // namespace

Command serve_command() {
    const auto call = std::make_shared<ServeCall>();
    return {
        "serve", "Hold a lesson in the browser",
        "trojka serve lesson --roster names.txt --listen 0.0.0.0",
        call->arguments.append_conditions_to(
            {{"DIR", "", "The folder that keeps the lesson",
              [call](const std::string& path) { call->folder = path; }, true},
             tasks_parameter("Add this task, which may be a folder or a zip", call->tasks),
             path_parameter("--roster", "The students: a name on each line, or a CSV",
                            call->roster),
             {"--listen", "ADDRESS", "The address to listen on (default: 127.0.0.1)",
              [call](const std::string& address) { call->address = address; }},
             {"--url", "URL", "The address in the links, for a server behind a proxy",
              [call](const std::string& url) { call->url = url; }},
             {"--opens", "TIME", "Hide the tasks until a time such as 2027-01-11T09:00:00+02:00",
              [call](const std::string& time) { call->opens = time; }},
             {"--port", "N", "The port, or 0 for any free one (default: 8642)",
              [call](const std::string& text) {
                  call->port = parse_number("--port", text, 0, UINT16_MAX);
              }},
             flag("--editorials", "Let the students read the solutions' write-ups",
                  call->shows_editorials),
             flag("--open-tests", "Let the students see the scored tests, and not only the samples",
                  call->opens_tests),
             json_flag(call->arguments.json)}),
        [call](Language language) -> Exit { start_server(*call, language); }};
}

}  // namespace trojka::cli
