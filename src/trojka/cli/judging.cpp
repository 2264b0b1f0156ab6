#include "trojka/cli/judging.hpp"

#include <cerrno>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

std::string find_standard(const std::string& given) {
    std::vector<std::string> names;
    for (const languages::Dialect& dialect : languages::toolchain_for("main.cpp")->dialects)
        names.push_back(text::lower_case(dialect.name));
    const auto found = std::ranges::find(names, text::lower_case(given));
    if (found != names.end()) return *found;
    throw UsageError("there is no standard \"" + given + "\"; the standards are " +
                     text::list_names(names));
}

std::string path_word(const std::string& path) {
    return shell_word((path.starts_with('-') ? "./" : "") + path);
}

}  // namespace

std::vector<Parameter> JudgeArguments::append_conditions_to(std::vector<Parameter> parameters) {
    constexpr std::uint64_t max_mib = 1'000'000;
    constexpr std::uint64_t max_jobs = 128;
    parameters.insert(
        parameters.end(),
        {time_limit_parameter(settings.seconds,
                              "Processor time for each test (default: the task's)"),
         {"--memory-limit", "MIB", "Memory for each test (default: the task's)",
          [this](const std::string& text) {
              settings.memory_mib = parse_number("--memory-limit", text, 1, max_mib);
          }},
         {"-j,--jobs", "COUNT", "Run this many programs at once (default: the cores and one)",
          [this](const std::string& text) {
              settings.jobs = static_cast<unsigned>(parse_number("--jobs", text, 1, max_jobs));
          }},
         {"--std", "NAME", "Compile C++ only as this standard, such as c++17",
          [this](const std::string& name) { standard = find_standard(name); }},
         flag("--file-io", "Let programs read TASK.in and write TASK.out", settings.file_io)});
    return parameters;
}

std::vector<Parameter> JudgeArguments::append_to(std::vector<Parameter> parameters) {
    parameters = append_conditions_to(std::move(parameters));
    parameters.insert(
        parameters.end(),
        {flag("--no-sandbox", "Give the programs your files and your network", no_sandbox),
         path_parameter("--html", "Also write a report for a browser", html), json_flag(json)});
    return parameters;
}

const tasks::TaskWithOptions& JudgeArguments::open(const ChosenTask& task) const {
    return task.open(no_sandbox ? sandbox::Isolation::none : sandbox::Isolation::bubblewrap,
                     !settings.seconds, command);
}

Parameter JudgeArguments::all_tests_parameter() {
    return flag("--all-tests", "Run even the tests that come after a subtask's first zero",
                settings.all_tests);
}

Parameter JudgeArguments::no_diagnosis_parameter() {
    return flag("--no-diagnosis", "Do not look for the cause of lost points", no_diagnosis);
}

Judging::Judging(const JudgeArguments& arguments, Language chosen)
    : diagnoses(!arguments.no_diagnosis),
      language(chosen),
      settings(arguments.settings),
      sandbox(arguments.command,
              arguments.no_sandbox ? sandbox::Isolation::none : sandbox::Isolation::bubblewrap),
      compiler(sandbox, languages::Cache::of_user(), arguments.standard),
      status(phrases::compiling, language) {
    constexpr double longest = 3600;
    if (settings.seconds && (*settings.seconds < 0.001 || *settings.seconds > longest)) {
        throw UsageError("--time-limit must be from 0.001 to 3600 seconds");
    }
    settings.explain = arguments.html.has_value();
}

languages::Program Judging::build(const task::Task& task, const std::string& path) const {
    std::atomic<bool> is_built = false;
    const auto prepare_tests = [&] {
        for (const auto& tests : task.suite().subtasks) {
            for (const task::Test& test : tests) {
                if (!is_built && task.generator) test.input();
            }
        }
    };
    // A fault in a test shows again when the test is run, so this work's result is never asked for.
    const auto preparing = std::async(std::launch::async | std::launch::deferred, prepare_tests);
    const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> stop(
        &is_built, [](std::atomic<bool>* flag) { *flag = true; });
    return compiler.build(path, task.facts.macro);
}

report::Diagnosed Judging::diagnosed(const task::Task& task, const languages::Program& program,
                                     const diagnose::SmallestFailures& failures) const {
    report::Diagnosed result{program.path.filename(), program.source};
    if (!diagnoses || (program.error.empty() && failures.all().empty())) return result;
    const StatusLine line(phrases::diagnosing, language);
    result.notes = diagnose::diagnose({sandbox, compiler, task, program, settings}, failures).notes;
    return result;
}

judge::Progress Judging::progress(const Phrase& phrase) {
    return [this, &phrase](std::size_t done, std::size_t total) {
        status.show(Message(phrase, done, total));
    };
}

Parameter program_parameter(std::string& path) {
    return {"PROGRAM", "", "A source in C++, C, Python, Java or Pascal, or an executable",
            [&path](const std::string& given) { path = given; }, true};
}

std::string shell_word(const std::string& text) {
    constexpr const char* harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    if (!text.empty() && text.find_first_not_of(harmless) == std::string::npos) return text;
    std::string word = "'";
    for (const char byte : text::printable(text))
        word += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return word + "'";
}

std::string stress_line(const task::Task& task, const std::string& program,
                        const JudgeArguments& arguments, Language language) {
    std::string line = shell_word(program_invocation_name) + " stress " +
                       (task.facts.path.empty() ? task.facts.name : path_word(task.facts.path)) +
                       " " + path_word(program);
    const judge::Settings& settings = arguments.settings;
    if (settings.seconds) line += " --time-limit " + text::decimal(*settings.seconds);
    if (settings.memory_mib) line += " --memory-limit " + std::to_string(*settings.memory_mib);
    if (!arguments.standard.empty()) line += " --std " + arguments.standard;
    if (settings.file_io) line += " --file-io";
    if (arguments.no_sandbox) line += " --no-sandbox";
    if (language == Language::greek) line += " --lang el";
    return line;
}

}  // namespace trojka::cli
