#include "trojka/cli/arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

using fastio::Engine;
using tasks::TaskWithOptions;
using text::list_names;
using text::lower_case;

Engine find_engine(const std::string& name) {
    const std::vector<Engine> engines = fastio::supported_engines();
    const auto found = std::ranges::find(engines, name, &Engine::name);
    if (found != engines.end()) return *found;
    throw UsageError("there is no engine \"" + name + "\" on this machine; it has " +
                     list_names(engines, [](const Engine& engine) { return engine.name; }));
}

}  // namespace

double parse_seconds(const std::string& option, const std::string& text) {
    double seconds = -1;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seconds).ptr != end || !std::isfinite(seconds) ||
        seconds < 0) {
        throw UsageError(option + " takes a number of seconds, such as 2.5, not \"" + text + "\"");
    }
    return seconds;
}

std::uint64_t parse_number(const std::string& option, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least ||
        number > most) {
        throw UsageError(option + " takes a number from " + std::to_string(least) + " to " +
                         std::to_string(most) + ", not \"" + text + "\"");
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
    if (input == "-" && output == "-") throw UsageError("IN and OUT cannot both be standard input");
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

Parameter time_limit_parameter(std::optional<double>& seconds, std::string help) {
    return {"--time-limit", "SECONDS", std::move(help),
            [&seconds](const std::string& text) { seconds = parse_seconds("--time-limit", text); }};
}

std::vector<Parameter> SolverArguments::append_to(std::vector<Parameter> parameters) {
    Engine& engine = options.engine;
    parameters.push_back(time_limit_parameter(
        seconds, "Past the statement's size, search for a proof this long (default: 10)"));
    parameters.push_back({"--engine", "NAME",
                          "Use other instructions than the fastest, such as portable",
                          [&engine](const std::string& name) { engine = find_engine(name); }});
    parameters.push_back(
        {"--threads", "COUNT", "Use at most this many threads", [&engine](const std::string& text) {
             engine.threads = static_cast<unsigned>(parse_number("--threads", text, 1, 64));
         }});
    return parameters;
}

task::Task SolverArguments::applied_to(const TaskWithOptions& task,
                                       std::function<bool(Bounds)> keep_searching) const {
    const std::string refusal = " does not apply to " + task.facts.name;
    if (options.minimal && !task.has_minimal) throw UsageError("--minimal" + refusal);
    if (seconds && !task.has_search) throw UsageError("--time-limit" + refusal);
    if (options.certify && !task.has_search) throw UsageError("--certificate" + refusal);
    if (!task.with) return task;
    tasks::Options chosen = options;
    chosen.limits.keep_going = std::move(keep_searching);
    if (seconds) chosen.limits.time = std::chrono::duration<double>(*seconds);
    return task.with(chosen);
}

Parameter language_parameter(Language& language) {
    const auto take = [&language](const std::string& code) {
        const std::string lower = lower_case(code);
        if (lower != "en" && lower != "el") {
            throw UsageError("there is no language \"" + code + "\"; the languages are en, el");
        }
        language = lower == "el" ? Language::greek : Language::english;
    };
    return {"--lang", "en|el", "The language of all that a student reads (default: en)", take};
}

}  // namespace trojka::cli
