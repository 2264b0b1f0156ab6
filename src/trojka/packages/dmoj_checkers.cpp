#include "trojka/packages/dmoj_checkers.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "trojka/packages/compare.hpp"
#include "trojka/packages/phrases.hpp"
#include "trojka/packages/protocols.hpp"
#include "trojka/packages/regex.hpp"
#include "trojka/text/format.hpp"

namespace trojka::packages {
namespace {

using Lines = std::vector<std::string>;

// This program stands in for the judge that a checker module expects to be loaded by.
constexpr const char* module_runner = R"(
import importlib.util, json, sys, types

class CheckerResult:
    def __init__(self, passed, points, feedback=None, extended_feedback=None):
        self.passed, self.points, self.feedback = passed, points, feedback

def standard(output, answer, **_):
    words = lambda text: [line.split() for line in text.splitlines() if line.split()]
    return words(output) == words(answer)

for name, members in {
    "dmoj": {}, "dmoj.utils": {}, "dmoj.checkers": {},
    "dmoj.result": {"CheckerResult": CheckerResult},
    "dmoj.error": {"InternalError": RuntimeError},
    "dmoj.checkers.standard": {"check": standard},
    "dmoj.utils.unicode": {
        "utf8bytes": lambda text: text.encode() if isinstance(text, str) else text,
        "utf8text": lambda text, errors="strict": text.decode(errors=errors) if isinstance(text, bytes) else text},
}.items():
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(members)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)

read = lambda name: open(name, "rb").read()
worth = float(sys.argv[2])
report, sys.stdout = sys.stdout, sys.stderr
checker = importlib.import_module(sys.argv[1])
try:
    result = checker.check(read("output"), read("answer"), judge_input=read("input"),
                           point_value=worth, **json.loads(sys.argv[3]))
except UnicodeDecodeError:
    result = False
if not isinstance(result, CheckerResult):
    result = CheckerResult(result, worth if result else 0)
print(int(bool(result.passed)), float(result.points), file=report)
print(result.feedback or "", file=report)
)";

/// Splits at every CR and LF, as DMOJ does.
Lines dmoj_lines(const std::string& text, bool keeps_empty = false) {
    Lines lines;
    for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
        end = std::min(text.find_first_of("\r\n", at), text.size());
        if (end > at || keeps_empty) lines.push_back(text.substr(at, end - at));
    }
    return lines;
}

std::string trimmed(const std::string& line, bool at_start_too) {
    constexpr const char* blanks = " \t\v\f";
    const std::string kept = line.substr(0, line.find_last_not_of(blanks) + 1);
    return at_start_too && !kept.empty() ? kept.substr(kept.find_first_not_of(blanks)) : kept;
}

/// An output is right if it has the same form as the answer.
task::Checker same_form(const std::function<Lines(const std::string&)>& form_of,
                        bool ignores_order) {
    return [=](const std::string& /*input*/, const std::string& output,
               const task::Text& answer) -> task::Ruling {
        const std::string right = answer();
        if (form_of(output) == form_of(right))
            return {portable::accepted(Message(phrases::matches))};
        return {ignores_order ? portable::wrong(Message(phrases::differs_in_any_order))
                              : compare({Comparison::Gaps::exact}, output, right)};
    };
}

Lines sorted_form(const std::string& text, bool by_words) {
    Lines items = by_words ? words_of(text) : dmoj_lines(text);
    for (std::string& item : items) {
        std::string spaced;
        for (const std::string& word : words_of(item)) spaced += word + " ";
        item = spaced;
    }
    std::ranges::sort(items);
    return items;
}

Lines letters_form(const std::string& text) {
    std::string letters = text::lower_case(text);
    std::erase_if(letters, [](unsigned char byte) { return std::isspace(byte) != 0; });
    std::ranges::sort(letters);
    return {letters};
}

task::Ruling lines_ruling(double share, const Lines& printed, std::size_t matches,
                          const Lines& right) {
    task::Ruling ruling = ruling_of(share, "");
    ruling.verdict.reason = Message(phrases::right_lines, printed.size(), matches, right.size());
    return ruling;
}

/// A partial answer keeps its points here, but does not pass.
task::Ruling count_lines(const std::string& /*input*/, const std::string& output,
                         const task::Text& answer) {
    const Lines printed = dmoj_lines(output);
    const Lines right = dmoj_lines(answer());
    std::size_t matches = 0;
    for (std::size_t line = 0; line < std::min(printed.size(), right.size()); ++line) {
        if (trimmed(printed[line], true) == trimmed(right[line], true)) ++matches;
    }
    const double share =
        right.empty() ? 1 : static_cast<double>(matches) / static_cast<double>(right.size());
    task::Ruling ruling =
        lines_ruling(printed.size() > right.size() ? 0 : share, printed, matches, right);
    if (ruling.verdict.outcome == Outcome::partial) ruling.verdict.outcome = Outcome::wrong;
    return ruling;
}

task::Checker weigh_lines(const std::vector<double>& weights, bool needs_every_line) {
    return [=](const std::string& /*input*/, const std::string& output, const task::Text& answer) {
        const Lines printed = dmoj_lines(output);
        const Lines right = dmoj_lines(answer());
        const double total = std::reduce(weights.begin(), weights.end());
        if (weights.size() != right.size() || total == 0)
            throw task::TaskFault("point_distribution does not fit the answer's lines");
        std::size_t matches = 0;
        double earned = 0;
        for (std::size_t line = 0; line < std::min(printed.size(), right.size()); ++line) {
            if (printed[line] != right[line]) continue;
            ++matches;
            earned += weights[line];
        }
        return lines_ruling(needs_every_line && printed.size() != right.size() ? 0 : earned / total,
                            printed, matches, right);
    };
}

task::Checker stock_checker(const std::string& name, const Yaml& arguments) {
    if (name == "standard") return comparing({Comparison::Gaps::line_breaks});
    if (name == "identical") return comparing({Comparison::Gaps::exact});
    if (name == "floats" || name == "floatsabs" || name == "floatsrel") {
        const std::string mode = arguments["error_mode"].text();
        const double tolerance = std::pow(10, -std::floor(arguments["precision"].number(6)));
        Comparison comparison{Comparison::Gaps::line_breaks};
        if (name != "floatsrel" && mode != "relative") comparison.absolute_tolerance = tolerance;
        if (name != "floatsabs" && mode != "absolute") comparison.relative_tolerance = tolerance;
        return comparing(comparison);
    }
    if (name == "rstripped") {
        return same_form(
            [keeps_empty = !arguments["filter_new_line"].is_true()](const std::string& text) {
                Lines lines = dmoj_lines(text, keeps_empty);
                for (std::string& line : lines) line = trimmed(line, false);
                return lines;
            },
            false);
    }
    if (name == "sorted" || name == "unordered") {
        const bool by_words = name == "unordered" || arguments["split_on"].text() == "whitespace";
        return same_form(
            [by_words](const std::string& text) { return sorted_form(text, by_words); }, true);
    }
    if (name == "easy") return same_form(letters_form, true);
    if (name == "linecount") return count_lines;
    if (name != "linematches") refuse_feature("DMOJ's checker " + name);
    std::vector<double> weights;
    for (const Yaml& weight : arguments["point_distribution"].items())
        weights.push_back(weight.number());
    const Yaml needs_every_line = arguments["filler_lines_required"];
    return weigh_lines(weights.empty() ? std::vector{1.0} : weights,
                       !needs_every_line || needs_every_line.is_true());
}

/// Reads a bridged checker's exit code 7, which stands for part of the points.
task::Ruling partial_ruling(const Tool& tool, const sandbox::Run& run, const std::string& type,
                            double worth) {
    static const Regex points(R"((?ms).*?^points (?P<part>\d+)$)");
    static const Regex fraction(R"((?ms).*?^partial (?P<part>\d+)/(?P<whole>\d*[1-9]\d*)$)");
    const Regex& pattern = type == "coci" ? fraction : points;
    const std::optional<double> part = number_in(pattern.match(run.errors, "part").value_or(""));
    const double whole = number_in(pattern.match(run.errors, "whole").value_or("")).value_or(worth);
    if (!part || *part > whole) tool.fail(run, "its partial score is missing or out of range");
    return {passed_with(*part, whole, run.output).verdict};
}

/// PEG's checkers print a score and its maximum on two lines.
task::Ruling peg_ruling(const sandbox::Run& run) {
    const Lines lines = dmoj_lines(run.output, true);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const double share = number_in(trimmed(lines[line - 1], true)).value_or(0) /
                             number_in(trimmed(lines[line], true)).value_or(0);
        if (share > 0 && std::isfinite(share)) return ruling_of(share, "");
    }
    return ruling_of(run.usage.exit_code == 0 ? 1 : 0, "");
}

std::string json_of(const Yaml& value) {
    std::vector<std::string> items;
    if (value.is_list()) {
        for (const Yaml& item : value.items()) {
            if (item.is_list()) refuse_feature("nested lists among a checker's arguments");
            items.push_back(json_of(item));
        }
        return "[" + text::list_names(items) + "]";
    }
    std::string text = value.text();
    if (value.is_plain() && (number_in(text) || text == "true" || text == "false")) return text;
    std::ostringstream quoted;
    quoted << std::quoted(text);
    return quoted.str();
}

}  // namespace

task::Checker DmojCheckers::make(const Yaml& checker, double points) {
    const std::string name = checker.is_map() ? checker["name"].text() : checker.text("standard");
    const Yaml arguments = checker.is_map() ? checker["args"] : Yaml();
    if (name.find('.') != std::string::npos) return python_module(name, arguments, points);
    return name == "bridged" ? bridged(arguments, points) : stock_checker(name, arguments);
}

task::Checker DmojCheckers::bridged(const Yaml& arguments, double points) {
    const std::string type = arguments["type"].text("default");
    if (type != "default" && type != "testlib" && type != "coci" && type != "peg")
        refuse_feature("DMOJ's bridged checker of type " + type);
    std::vector<std::string> files;
    for (const Yaml& file : arguments["files"].items())
        files.push_back(std::filesystem::path(file.text()).lexically_normal());
    const std::string key = text::list_names(files) + text::list_names(arguments["flags"].words());
    const Tool tool = tools_
                          .try_emplace(key, package_.workshop, package_.folder, "checker", files,
                                       arguments["flags"].words())
                          .first->second;
    std::vector<std::string> words = words_of(arguments["args_format_string"].text(
        type == "peg" ? "{answer_file} {output_file} {input_file}"
                      : "{input_file} {output_file} {answer_file}"));
    for (const std::string name : {"input", "output", "answer"})
        words = languages::with_value(words, "{" + name + "_file}", name);

    return [=](const std::string& input, const std::string& output, const task::Text& answer) {
        const sandbox::Run run = run_checker(tool, words, input, output, answer());
        const int code = run.usage.exit_code;
        const bool is_testlib = type == "testlib" || type == "coci";
        if (is_testlib && code == 7) return partial_ruling(tool, run, type, points);
        if (code > (is_testlib ? 2 : 1)) tool.fail(run);
        return type == "peg" ? peg_ruling(run)
                             : ruling_of(code == 0 ? 1 : 0, run.output + "\n" + run.errors);
    };
}

task::Checker DmojCheckers::python_module(const std::string& path, const Yaml& arguments,
                                          double points) {
    if (!tools_.contains(path)) {
        const std::string source = package_.folder.text(path);
        for (const std::string_view name : {"submission_source", "submission_language",
                                            "execution_time", "case_position", "run_on_error"}) {
            if (source.find(name) != std::string::npos)
                refuse_feature("DMOJ checkers that use " + std::string(name));
        }
        Folder folder;
        folder.add("main.py", {[] { return module_runner; }});
        folder.add("checker.py", package_.folder.at(path));
        tools_.try_emplace(path, package_.workshop, folder, "checker", folder.below(""));
    }
    std::vector<std::string> members;
    for (const auto& [key, value] : arguments.entries())
        members.push_back("\"" + key + "\": " + json_of(value));
    // A case of no points is asked about as one of a point, so that its share can be told.
    const double worth = points > 0 ? points : 1;
    const std::vector<std::string> words{"checker", text::decimal(worth),
                                         "{" + text::list_names(members) + "}"};
    return [tool = tools_.at(path), words, worth](
               const std::string& input, const std::string& output, const task::Text& answer) {
        const sandbox::Run run = run_checker(tool, words, input, output, answer());
        const std::vector<std::string> said = words_of(first_line(run.output));
        if (!run.usage.succeeded() || said.size() != 2) tool.fail(run);
        task::Ruling ruling = ruling_of(number_in(said[1]).value_or(-1) / worth,
                                        run.output.substr(run.output.find('\n') + 1));
        if (said[0] == "0") ruling.verdict.outcome = Outcome::wrong;
        if (said[0] == "1" && ruling.verdict.outcome == Outcome::wrong)
            ruling.verdict.outcome = Outcome::partial;
        return ruling;
    };
}

}  // namespace trojka::packages
