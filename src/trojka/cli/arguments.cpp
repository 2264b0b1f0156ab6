#include "trojka/cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "trojka/cli/phrases.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/status_line.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

using fastio::Engine;
using text::list_names;
using text::lower_case;

Engine find_engine(const std::string& name) {
    const std::vector<Engine> engines = fastio::supported_engines();
    const auto found = std::ranges::find(engines, name, &Engine::name);
    if (found != engines.end()) return *found;
    throw UsageError(phrases::no_engine, name,
                     list_names(engines, [](const Engine& engine) { return engine.name; }));
}

}  // namespace

const judge::RunnableTask& ChosenTask::open(sandbox::Isolation isolation, formats::Need need,
                                            Language language) const {
    if (task_) return *task_;
    const sandbox::Sandbox& sandbox = sandbox_.emplace("/proc/self/exe", isolation);
    const languages::Cache cache = languages::Cache::of_user();
    report::StatusLine status(report::phrases::opening, language);
    if (need != formats::Need::time_limit) status.end();
    return task_.emplace(
        formats::open_task(given, sandbox, cache, need, status.counter(report::phrases::timing)),
        sandbox, cache);
}

Parameter task_parameter(ChosenTask& task) {
    const std::string names =
        list_names(tasks::all_tasks(), [](const task::BuiltIn& one) { return one.facts.name; });
    return {"TASK", "", "A task's folder or zip, or one of " + names,
            [&task](const std::string& given) { task.given = given; }, true};
}

void with_input_errors(const std::string& path, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw UsageError(phrases::named,
                         path == "-" ? Message(phrases::standard_input) : Message(path),
                         error.message());
    }
}

double parse_seconds(const std::string& option, const std::string& text) {
    double seconds = -1;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seconds).ptr != end || !std::isfinite(seconds) ||
        seconds < 0) {
        throw UsageError(phrases::takes_seconds, option, text);
    }
    return seconds;
}

std::uint64_t parse_number(const std::string& option, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least ||
        number > most) {
        throw UsageError(phrases::takes_number, option, least, most, text);
    }
    return number;
}

Parameter input_parameter(std::string& path, bool required) {
    return {"IN", "",
            required ? "The input file, or - for standard input"
                     : "The input file (default: standard input)",
            [&path](const std::string& given) { path = given; }, required};
}

void require_one_standard_input(const std::string& input, const std::string& output) {
    if (input == "-" && output == "-") throw UsageError(phrases::both_standard_input);
}

Parameter path_parameter(std::string names, std::string help, std::optional<std::string>& path) {
    const char* const value_name = names.starts_with('-') ? "FILE" : "";
    return {std::move(names), value_name, std::move(help),
            [&path](const std::string& given) { path = given; }};
}

Parameter seed_parameter(std::uint64_t& seed) {
    return {"--seed", "K", "Any number from 0 (default: 1)", [&seed](const std::string& text) {
                seed = parse_number("--seed", text, 0, UINT64_MAX);
            }};
}

Parameter flag(std::string names, std::string help, bool& given) {
    return {std::move(names), "", std::move(help), [&given](const std::string&) { given = true; }};
}

Parameter json_flag(bool& given) { return flag("--json", "Print one JSON object", given); }

std::vector<Parameter> SolverArguments::append_to(std::vector<Parameter> parameters) {
    Engine& engine = options.engine;
    parameters.push_back(
        {"--time-limit", "SECONDS",
         "Past the statement's size, search for a proof this long (default: 10)",
         [this](const std::string& text) { seconds = parse_seconds("--time-limit", text); }});
    parameters.push_back({"--engine", "NAME",
                          "Use other instructions than the fastest, such as portable",
                          [&engine](const std::string& name) { engine = find_engine(name); }});
    parameters.push_back(
        {"--threads", "COUNT", "Use at most this many threads", [&engine](const std::string& text) {
             engine.threads = static_cast<unsigned>(parse_number("--threads", text, 1, 64));
         }});
    return parameters;
}

task::Options SolverArguments::for_task(const ChosenTask& task,
                                        std::function<bool(Bounds)> keep_searching) const {
    const task::BuiltIn* const built_in = task.built_in();
    const auto refuse = [&](const char* option) {
        throw UsageError(phrases::does_not_apply, option, task->facts.name);
    };
    if (options.minimal && (built_in == nullptr || !built_in->has_minimal)) refuse("--minimal");
    if (built_in == nullptr || !built_in->has_search) {
        if (seconds) refuse("--time-limit");
        if (options.certify) refuse("--certificate");
    }
    task::Options chosen = options;
    chosen.limits.keep_going = std::move(keep_searching);
    if (seconds) chosen.limits.time = std::chrono::duration<double>(*seconds);
    return chosen;
}

Parameter language_parameter(Language& language) {
    const auto take = [&language](const std::string& code) {
        const std::string lower = lower_case(code);
        if (lower != "en" && lower != "el") {
            throw UsageError(phrases::no_language, code);
        }
        language = lower == "el" ? Language::greek : Language::english;
    };
    return {"--lang", "en|el", "The language of all that a student reads (default: en)", take};
}

}  // namespace trojka::cli
