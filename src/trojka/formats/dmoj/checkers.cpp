#include "trojka/formats/dmoj/checkers.hpp"

#include <cmath>
#include <filesystem>
#include <iomanip>
#include <map>
#include <sstream>

#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Protocol = task::Checker::Protocol;

task::Comparison stock_checker(const std::string& name, const Yaml& arguments) {
    // Each checker of dmoj/checkers is listed with the arguments that it takes.
    static const std::map<std::string, std::string> keys{
        {"standard", ""},
        {"identical", "pe_allowed"},
        {"floats", "precision error_mode"},
        {"floatsabs", "precision"},
        {"floatsrel", "precision"},
        {"rstripped", "filter_new_line"},
        {"sorted", "split_on"},
        {"unordered", ""},
        {"easy", ""},
        {"linecount", "feedback"},
        {"linematches", "point_distribution filler_lines_required"}};
    if (!keys.contains(name)) refuse_feature(phrases::dmoj_checker, name);
    arguments.refuse_other_keys(keys.at(name));
    if (name == "standard") return task::Words{task::Words::Gaps::line_breaks};
    if (name == "identical") return task::Words{task::Words::Gaps::exact};
    if (name.starts_with("floats")) {
        const std::string mode = arguments["error_mode"].choice("default absolute relative");
        task::Floats floats{std::pow(10, -std::floor(arguments["precision"].number(6))),
                            task::Floats::Error::either};
        if (name == "floatsabs" || mode == "absolute") floats.error = task::Floats::Error::absolute;
        if (name == "floatsrel" || mode == "relative") floats.error = task::Floats::Error::relative;
        return floats;
    }
    if (name == "rstripped")
        return arguments["filter_new_line"].is_true() ? task::Form::trimmed_full_lines
                                                      : task::Form::trimmed_lines;
    if (name == "sorted" && arguments["split_on"].choice("lines whitespace") == "lines")
        return task::Form::sorted_lines;
    if (name == "sorted" || name == "unordered") return task::Form::sorted_words;
    if (name == "easy") return task::Form::sorted_letters;
    if (name == "linecount") return task::LineCount();
    task::LineWeights lines{{}, arguments["filler_lines_required"].is_true(true)};
    for (const Yaml& weight : arguments["point_distribution"].items())
        lines.weights.push_back(weight.number());
    if (lines.weights.empty()) lines.weights = {1};
    return lines;
}

std::string json_text(const std::string& text) {
    std::ostringstream quoted;
    quoted << std::quoted(text);
    return quoted.str();
}

/// Gives a value the type that PyYAML does. To it 1e-6 is a text, and only 1.0e-6 a number.
std::string json_of(const Yaml& value) {
    static const text::Regex whole(R"(-?(0|[1-9]\d*)$)");
    static const text::Regex fraction(R"(([+-]?\d+\.\d*|\.\d+)([eE][+-]\d+)?$)");
    static const text::Regex other_number(
        R"([+-]?(\d[\d_:.]*|0[xb][\da-fA-F_]+|\.(?i)(inf|nan))$)");
    if (!value) return "null";
    if (value.is_list()) return "[" + text::list_names(value.items(), json_of) + "]";
    if (value.is_map()) {
        const auto member = [](const auto& entry) {
            return json_text(entry.first) + ": " + json_of(entry.second);
        };
        return "{" + text::list_names(value.entries(), member) + "}";
    }
    if (const std::optional<bool> truth = value.boolean()) return *truth ? "true" : "false";
    std::string word = value.text();
    if (!value.is_plain()) return json_text(word);
    if (whole.match(word)) return word;
    if (const std::optional<double> number =
            fraction.match(word) ? text::number_in(word) : std::nullopt) {
        word = text::decimal(*number);
        return word + (whole.match(word) ? ".0" : "");
    }
    if (other_number.match(word)) value.refuse(phrases::unclear_number, word);
    return json_text(word);
}

/// Splits the arguments as shlex does, where quotes keep words together.
std::vector<std::string> shell_words(const std::string& line) {
    static const text::Regex word(R"(((?:"[^"]*"|'[^']*'|\S)++))");
    static const text::Regex quoted(R"re((?|"(?<inner>[^"]*)"|'(?<inner>[^']*)'))re");
    std::vector<std::string> words;
    for (const text::Match& match : word.search_all(line, line.size()))
        words.push_back(quoted.replaced(match.groups[0], "${inner}"));
    return words;
}

/// An interactor has no output to read, and so gets the null device for it.
task::Checker bridged(const Package& package, const Yaml& arguments, double points,
                      task::Role role) {
    static const std::map<std::string, Protocol> protocols{{"default", Protocol::dmoj_default},
                                                           {"testlib", Protocol::dmoj_testlib},
                                                           {"coci", Protocol::dmoj_coci},
                                                           {"peg", Protocol::dmoj_peg}};
    static const text::Regex file(R"(\{(?<name>input|output|answer)_file\})");
    const bool talks = role == task::Role::interactor;
    arguments.refuse_other_keys(
        std::string("files lang type flags args_format_string feedback time_limit memory_limit "
                    "compiler_time_limit") +
        (talks ? " unbuffered preprocessing_time" : ""));
    const Protocol protocol = protocols.at(
        arguments["type"].choice(talks ? "default testlib coci" : "default testlib coci peg"));
    if (!arguments["files"])
        arguments.refuse(phrases::needs_key, talks ? "interactive" : "bridged", "files");
    std::vector<std::string> paths;
    for (const Yaml& path : arguments["files"].items())
        paths.push_back(std::filesystem::path(path.text()).lexically_normal());
    task::Program program = package.program(role, paths);
    program.flags = arguments["flags"].words();
    const char* usual =
        protocol == Protocol::dmoj_peg ? "answer output input" : "input output answer";
    if (talks)
        usual = protocol == Protocol::dmoj_testlib ? "input /dev/null answer" : "input answer";
    std::string format = arguments["args_format_string"].text(usual);
    if (talks) format = text::Regex(R"(\{output_file\})").replaced(format, "/dev/null");
    return {protocol, program, shell_words(file.replaced(format, "${name}")),
            task::ScoreRange{points}};
}

task::Checker python_module(const Package& package, const std::string& path, const Yaml& arguments,
                            const CaseFacts& facts) {
    static const text::Regex unknown(
        "(?s).*?(?<name>submission_source|submission_language|execution_time|case_position|run_on_"
        "error|problem_id)");
    if (const auto name = unknown.match(package.folder.text(path), "name"))
        refuse_feature(phrases::dmoj_checker_using, *name);
    return {Protocol::dmoj_module,
            {task::Role::checker, {path}},
            {arguments ? json_of(arguments) : "{}", std::to_string(facts.batch),
             facts.is_binary ? "1" : ""},
            task::ScoreRange{facts.points}};
}

}  // namespace

task::Comparison dmoj_comparison(const Package& package, const Yaml& checker,
                                 const CaseFacts& facts) {
    const std::string name = checker.is_map() ? checker["name"].text() : checker.text("standard");
    if (checker.is_map()) checker.refuse_other_keys("args");
    const Yaml arguments = checker.is_map() ? checker["args"] : Yaml();
    if (name.find('.') != std::string::npos) return python_module(package, name, arguments, facts);
    if (name == "bridged") return bridged(package, arguments, facts.points, task::Role::checker);
    return stock_checker(name, arguments);
}

task::Interactor dmoj_interactor(const Package& package, const Yaml& settings, double points) {
    task::Interactor interactor{bridged(package, settings, points, task::Role::interactor)};
    interactor.is_unbuffered = settings["unbuffered"].is_true(true);
    return interactor;
}

}  // namespace trojka::formats
