#include "trojka/formats/dmoj_checkers.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "trojka/formats/compare.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/protocols.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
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
                           point_value=worth, batch=int(sys.argv[4]), binary_data=bool(sys.argv[5]),
                           **json.loads(sys.argv[3], strict=False))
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
    Lines items = by_words ? text::words_of(text) : dmoj_lines(text);
    for (std::string& item : items) {
        std::string spaced;
        for (const std::string& word : text::words_of(item)) spaced += word + " ";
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

/// Reads a word as Python's float does.
std::optional<double> python_float(std::string word) {
    static const text::Regex form(
        R"((?i)[+-]?(inf(inity)?|nan|((?<digits>\d(_?\d)*)(\.(?&digits)?)?|\.(?&digits))(e[+-]?(?&digits))?)\z)");
    if (word.find_first_not_of("0123456789") != std::string::npos && !form.match(word))
        return std::nullopt;
    std::erase(word, '_');
    return std::strtod(word.c_str(), nullptr);
}

/// The sums are the judge's own, so that an error of just the tolerance rounds as it does there.
bool are_close(double printed, double right, double epsilon, const std::string& mode) {
    if (mode == "relative") {
        const auto [low, high] = std::minmax({right * (1 - epsilon), right * (1 + epsilon)});
        return low <= printed && printed <= high;
    }
    return std::abs(printed - right) <= epsilon ||
           (mode == "default" && std::abs(right) >= epsilon &&
            std::abs(1 - printed / right) <= epsilon);
}

/// Unlike the standard checker, this one counts a line that has only spaces.
task::Checker floats_checker(double epsilon, const std::string& mode) {
    const auto are_same_words = [=](const std::string& printed, const std::string& right) {
        const std::optional<double> wanted = python_float(right);
        return wanted ? are_close(python_float(printed).value_or(NAN), *wanted, epsilon, mode)
                      : printed == right;
    };
    const auto are_same_lines = [=](const std::string& printed, const std::string& right) {
        return std::ranges::equal(text::words_of(printed), text::words_of(right), are_same_words);
    };
    return [=](const std::string& /*input*/, const std::string& output,
               const task::Text& answer) -> task::Ruling {
        const std::string right = answer();
        if (std::ranges::equal(dmoj_lines(output), dmoj_lines(right), are_same_lines))
            return {portable::accepted(Message(phrases::matches))};
        // The reason comes from the loosest comparison that finds a difference.
        for (const Comparison& comparison :
             {Comparison{Comparison::Gaps::line_breaks, {}, epsilon, epsilon},
              Comparison{Comparison::Gaps::exact}}) {
            if (Verdict verdict = compare(comparison, output, right);
                verdict.outcome == Outcome::wrong)
                return {std::move(verdict)};
        }
        return {portable::wrong(Message(phrases::checker_is_silent))};
    };
}

task::Checker stock_checker(const std::string& name, const Yaml& arguments) {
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
    if (!keys.contains(name)) refuse_feature("DMOJ's checker " + name);
    arguments.refuse_other_keys(keys.at(name));
    if (name == "standard") return comparing({Comparison::Gaps::line_breaks});
    if (name == "identical") return comparing({Comparison::Gaps::exact});
    if (name.starts_with("floats")) {
        const std::string mode = arguments["error_mode"].choice("default absolute relative");
        return floats_checker(std::pow(10, -std::floor(arguments["precision"].number(6))),
                              name == "floatsabs"   ? "absolute"
                              : name == "floatsrel" ? "relative"
                                                    : mode);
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
        const bool by_words =
            name == "unordered" || arguments["split_on"].choice("lines whitespace") == "whitespace";
        return same_form(
            [by_words](const std::string& text) { return sorted_form(text, by_words); }, true);
    }
    if (name == "easy") return same_form(letters_form, true);
    if (name == "linecount") return count_lines;
    std::vector<double> weights;
    for (const Yaml& weight : arguments["point_distribution"].items())
        weights.push_back(weight.number());
    return weigh_lines(weights.empty() ? std::vector{1.0} : weights,
                       arguments["filler_lines_required"].is_true(true));
}

/// Reads a bridged checker's exit code 7, which stands for part of the points.
task::Ruling partial_ruling(const Tool& tool, const sandbox::Run& run, const std::string& type,
                            double worth) {
    static const text::Regex points(R"((?ms).*?^points (?P<part>\d+)$)");
    static const text::Regex fraction(R"((?ms).*?^partial (?P<part>\d+)/(?P<whole>\d*[1-9]\d*)$)");
    const text::Regex& pattern = type == "coci" ? fraction : points;
    const std::optional<double> part =
        text::number_in(pattern.match(run.errors, "part").value_or(""));
    const double whole =
        text::number_in(pattern.match(run.errors, "whole").value_or("")).value_or(worth);
    if (!part || *part > whole) tool.fail(run, "its partial score is missing or out of range");
    return {passed_with(*part, whole, run.output).verdict};
}

/// PEG's checkers print a score and its maximum on two lines.
task::Ruling peg_ruling(const sandbox::Run& run) {
    const Lines lines = dmoj_lines(text::with_unix_lines(run.output), true);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const double share = text::number_in(trimmed(lines[line - 1], true)).value_or(0) /
                             text::number_in(trimmed(lines[line], true)).value_or(0);
        if (share > 0 && std::isfinite(share)) return ruling_of(share, "");
    }
    return ruling_of(run.usage.exit_code == 0 ? 1 : 0, "");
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
    if (other_number.match(word))
        value.refuse("write " + word + " as a plain number, or in quotes");
    return json_text(word);
}

}  // namespace

std::string DmojCheckers::name_of(const Yaml& checker) {
    return checker.is_map() ? checker["name"].text() : checker.text("standard");
}

task::Checker DmojCheckers::make(const Yaml& checker, const CaseFacts& facts) {
    const std::string name = name_of(checker);
    if (checker.is_map()) checker.refuse_other_keys("args");
    const Yaml arguments = checker.is_map() ? checker["args"] : Yaml();
    if (name.find('.') != std::string::npos) return python_module(name, arguments, facts);
    return name == "bridged" ? bridged(arguments, facts.points) : stock_checker(name, arguments);
}

task::Checker DmojCheckers::bridged(const Yaml& arguments, double points) {
    arguments.refuse_other_keys(
        "files lang type flags args_format_string feedback time_limit memory_limit "
        "compiler_time_limit");
    const std::string type = arguments["type"].choice("default testlib coci peg");
    std::vector<std::string> files;
    for (const Yaml& file : arguments["files"].items())
        files.push_back(std::filesystem::path(file.text()).lexically_normal());
    const std::string key = text::list_names(files) + text::list_names(arguments["flags"].words());
    const Tool tool = tools_
                          .try_emplace(key, package_.workshop, package_.folder, "checker", files,
                                       arguments["flags"].words())
                          .first->second;
    std::vector<std::string> words = text::words_of(arguments["args_format_string"].text(
        type == "peg" ? "{answer_file} {output_file} {input_file}"
                      : "{input_file} {output_file} {answer_file}"));
    for (const std::string name : {"input", "output", "answer"})
        words = languages::with_value(words, "{" + name + "_file}", name);

    return [=](const std::string& input, const std::string& output, const task::Text& answer) {
        const sandbox::Run run = run_checker(tool, words, input, output, answer());
        // The judge fails a case whose checker prints what is not UTF-8.
        if (!text::is_utf8(run.output)) return ruling_of(0, run.output);
        const int code = run.usage.exit_code;
        const bool is_testlib = type == "testlib" || type == "coci";
        if (is_testlib && code == 7) return partial_ruling(tool, run, type, points);
        if (code > (is_testlib ? 2 : 1)) tool.fail(run);
        return type == "peg" ? peg_ruling(run)
                             : ruling_of(code == 0 ? 1 : 0, run.output + "\n" + run.errors);
    };
}

task::Checker DmojCheckers::python_module(const std::string& path, const Yaml& arguments,
                                          const CaseFacts& facts) {
    if (!tools_.contains(path)) {
        const std::string source = package_.folder.text(path);
        for (const std::string_view name :
             {"submission_source", "submission_language", "execution_time", "case_position",
              "run_on_error", "problem_id"}) {
            if (source.find(name) != std::string::npos)
                refuse_feature("DMOJ checkers that use " + std::string(name));
        }
        Folder folder;
        folder.add("main.py", {[] { return module_runner; }});
        folder.add("checker.py", package_.folder.at(path));
        tools_.try_emplace(path, package_.workshop, folder, "checker", folder.below(""));
    }
    // A case of no points is asked about as one of a point, so that its share can be told.
    const double worth = facts.points > 0 ? facts.points : 1;
    const std::vector<std::string> words{"checker", text::decimal(worth),
                                         arguments ? json_of(arguments) : "{}",
                                         std::to_string(facts.batch), facts.is_binary ? "1" : ""};
    return [tool = tools_.at(path), words, worth](
               const std::string& input, const std::string& output, const task::Text& answer) {
        const sandbox::Run run = run_checker(tool, words, input, output, answer());
        const std::vector<std::string> said = text::words_of(text::first_line(run.output));
        if (!run.usage.succeeded() || said.size() != 2) tool.fail(run);
        task::Ruling ruling = ruling_of(text::number_in(said[1]).value_or(-1) / worth,
                                        run.output.substr(run.output.find('\n') + 1));
        if (said[0] == "0") ruling.verdict.outcome = Outcome::wrong;
        if (said[0] == "1" && ruling.verdict.outcome == Outcome::wrong)
            ruling.verdict.outcome = Outcome::partial;
        return ruling;
    };
}

}  // namespace trojka::formats
