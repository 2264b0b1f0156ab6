#include "trojka/cli/judging.hpp"

#include "trojka/cli/arguments.hpp"

namespace trojka::cli {

std::vector<Parameter> JudgeArguments::added_to(std::vector<Parameter> parameters) {
    constexpr std::uint64_t most_mib = 1'000'000;
    constexpr std::uint64_t most_jobs = 128;
    parameters.insert(
        parameters.end(),
        {time_limit_parameter(settings.seconds,
                              "Processor time for each test (default: the task's)"),
         {"--memory-limit", "MIB", "Memory for each test (default: the task's)",
          [this](const std::string& text) {
              settings.memory_mib = parse_number("--memory-limit", text, 1, most_mib);
          }},
         flag("--all-tests", "Run even the tests that come after a subtask's first zero",
              settings.all_tests),
         {"-j,--jobs", "COUNT", "Run this many programs at once (default: the cores and one)",
          [this](const std::string& text) {
              settings.jobs = static_cast<unsigned>(parse_number("--jobs", text, 1, most_jobs));
          }},
         flag("--no-sandbox", "Give the programs your files and your network", no_sandbox),
         json_flag(json)});
    return parameters;
}

Judging::Judging(const JudgeArguments& arguments, Language language)
    : settings(arguments.settings),
      sandbox("/proc/self/exe",
              arguments.no_sandbox ? sandbox::Isolation::none : sandbox::Isolation::bubblewrap),
      compiler(sandbox, judge::Cache::of_user()) {
    constexpr double longest = 3600;
    if (settings.seconds && (*settings.seconds < 0.001 || *settings.seconds > longest)) {
        throw Unusable("--time-limit must be from 0.001 to 3600 seconds");
    }
    settings.language = language;
}

judge::Progress Judging::progress(const Phrase& phrase) {
    return [this, &phrase](std::size_t done, std::size_t total) {
        if (status.is_due()) status.show(Message(phrase, done, total).text(settings.language));
    };
}

}  // namespace trojka::cli
