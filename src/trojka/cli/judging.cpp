#include "trojka/cli/judging.hpp"

#include <nlohmann/json.hpp>

#include <cerrno>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

std::string find_standard(const std::string& given) {
    std::vector<std::string> names;
    for (const languages::Dialect& dialect : languages::cpp_toolchain().dialects)
        names.push_back(text::lower_case(dialect.name));
    const auto found = std::ranges::find(names, text::lower_case(given));
    if (found != names.end()) return *found;
    throw UsageError(phrases::no_standard, given, text::list_names(names));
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
        {{"--time-limit", "SECONDS", "Processor time for each test (default: the task's)",
          [this](const std::string& text) {
              const double seconds = settings.seconds.emplace(parse_seconds("--time-limit", text));
              if (seconds < 0.001 || seconds > 3600) throw UsageError(phrases::bad_time_limit);
          }},
         {"--memory-limit", "MIB", "Memory for each test (default: the task's)",
          [this](const std::string& text) {
              settings.memory_mib = parse_number("--memory-limit", text, 1, max_mib);
          }},
         {"-j,--jobs", "COUNT", "Run this many programs at once (default: the cores and one)",
          [this](const std::string& text) {
              settings.jobs = static_cast<unsigned>(parse_number("--jobs", text, 1, max_jobs));
          }},
         {"--std", "NAME", "Compile C++ only as this standard, such as c++17",
          [this](const std::string& name) { settings.dialect = find_standard(name); }},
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

const judge::RunnableTask& JudgeArguments::open(const ChosenTask& task, Language language) const {
    return task.open(isolation(), formats::need_for(settings), language);
}

Parameter JudgeArguments::all_tests_parameter() {
    return flag("--all-tests", "Run even the tests that come after a subtask's first zero",
                settings.all_tests);
}

Parameter JudgeArguments::no_diagnosis_parameter() {
    return flag("--no-diagnosis", "Do not look for the cause of lost points", no_diagnosis);
}

void Findings::begin(const document::Document& document, bool has_failed) {
    diagnosing_.reset();
    try {
        if (prints_ && !arguments_.json) {
            if (std::exchange(has_begun_, true)) print("\n");
            print(document, language_);
        }
    } catch (const os::FileError&) {
        failure_ = std::current_exception();
    }
    if (has_failed && !arguments_.no_diagnosis) diagnosing_.emplace(phrases::diagnosing, language_);
}

void Findings::finish(const submission::Result& result, const nlohmann::ordered_json& json,
                      const document::Document& next_step) {
    diagnosing_.reset();
    if (failure_) std::rethrow_exception(failure_);
    if (!prints_) return;
    if (arguments_.json) return print_json(json);
    document::Document rest = report::notes_document(result.notes, result.source.text);
    rest.add(next_step);
    if (!rest.parts.empty()) print("\n");
    print(rest, language_);
}

Parameter tasks_parameter(std::string help, std::vector<std::string>& tasks) {
    return {"--task",        "TASK",
            std::move(help), [&tasks](const std::string& given) { tasks.push_back(given); },
            false,           true};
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
    if (!settings.dialect.empty()) line += " --std " + settings.dialect;
    if (settings.file_io) line += " --file-io";
    if (arguments.no_sandbox) line += " --no-sandbox";
    if (language == Language::greek) line += " --lang el";
    return line;
}

}  // namespace trojka::cli
