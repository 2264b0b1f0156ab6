#include "trojka/formats/rules.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "trojka/formats/bundle.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/portable/programs/checker.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

std::string in_code(double value) {
    if (std::isinf(value)) return "INFINITY";
    const std::string digits = text::decimal(value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string in_code(bool value) { return value ? "true" : "false"; }

template <class Enumeration>
std::string in_code(const char* type, Enumeration value, const char* names) {
    return type + ("::" + text::words_of(names).at(static_cast<std::size_t>(value)));
}

std::string rule_of_comparison(const task::Floats& floats) {
    return "SameFloats{" + in_code(floats.epsilon) + ", " +
           in_code("SameFloats::Error", floats.error, "either absolute relative") + "}";
}

std::string rule_of_comparison(task::Form form) {
    return "SameForm{" +
           in_code("SameForm::Form", form,
                   "trimmed_lines trimmed_full_lines sorted_lines sorted_words sorted_letters") +
           "}";
}

std::string rule_of_comparison(const task::LineWeights& lines) {
    return "WeighedLines{{" +
           text::list_names(lines.weights, [](double weight) { return in_code(weight); }) + "}, " +
           in_code(lines.needs_every_line) + "}";
}

std::string rule_of_comparison(task::LineCount /*count*/) { cannot_express(phrases::line_count); }

std::set<std::string> letters_of(std::string_view text) {
    std::set<std::string> letters;
    while (!text.empty()) {
        const std::size_t length = std::max<std::size_t>(portable::first_character(text).length, 1);
        letters.emplace(text.substr(0, length));
        text.remove_prefix(length);
    }
    return letters;
}

/// A checker cannot link Unicode's tables, so it gets the part of them that the answers need.
std::string folds_for(const judge::RunnableTask& task) {
    std::set<std::string> alphabet;
    for (const task::Test* const test : task.all_tests()) {
        const std::string answer = task.answer(*test);
        if (!text::is_utf8(answer)) cannot_express(phrases::unfoldable, test->name);
        alphabet.merge(letters_of(text::case_folded(answer)));
    }
    // Unicode takes some accents on one letter to be the same in either order.
    for (const std::string& one : alphabet) {
        if (one.size() == 1 || text::width_of(one) > 0) continue;
        for (const std::string& other : alphabet) {
            if (text::case_folded(one + other) != one + other)
                cannot_express(phrases::unfoldable, task.facts.name);
        }
    }
    std::string folds;
    for (int code = 0x80; code < 0x30000; code += code == 0xd7ff ? 0x801 : 1) {
        const std::string letter = text::utf8_of(code);
        const std::string folded = text::case_folded(letter);
        if (folded != letter && std::ranges::includes(alphabet, letters_of(folded)))
            folds.append("{")
                .append(literal(letter))
                .append(", ")
                .append(literal(folded))
                .append("}, ");
    }
    return folds;
}

}  // namespace

std::vector<Placed> placed_in(const Batch& batch) {
    std::vector<Placed> all;
    all.reserve(batch.gates.size() + batch.tests.size());
    for (const task::Test* const test : batch.gates) all.push_back({test, true});
    for (const task::Test* const test : batch.tests) all.push_back({test});
    return all;
}

bool Rules::are_usual(task::Words::Gaps gaps) const {
    return std::ranges::all_of(request_.task.all_tests(), [&](const task::Test* test) {
        const auto* const words = std::get_if<task::Words>(test->comparison.get());
        return words != nullptr && words->gaps == gaps &&
               words->letter_case == task::Words::Case::counts && !words->absolute_tolerance &&
               !words->relative_tolerance && !limits_output(*test);
    });
}

bool Rules::limits_output(const task::Test& test) const {
    return judge_ != "dmoj" && has_own_output_limit(request_.task, test);
}

Rules::Rules(const Request& request, std::string judge)
    : request_(request), judge_(std::move(judge)), has_parts_(gives_parts(request.task)) {}

std::string Rules::rule_of(const task::Words& words) {
    const bool folds = words.letter_case == task::Words::Case::ignored;
    if (folds && !folds_) folds_ = folds_for(request_.task);
    return "SameWords{" +
           in_code("SameWords::Gaps", words.gaps,
                   "ignored line_breaks lines trimmed_lines exact_lines exact") +
           ", " + in_code(words.letter_case != task::Words::Case::counts) + ", " +
           in_code(words.absolute_tolerance.value_or(-1)) + ", " +
           in_code(words.relative_tolerance.value_or(-1)) + ", " +
           in_code(words.forgives_rounding) + ", {" + (folds ? folds_.value_or("") : "") + "}}";
}

std::string Rules::rule_of(const task::Checker& checker) {
    const std::string protocol =
        text::words_of(
            "cms testlib kattis dmoj_default dmoj_testlib dmoj_coci dmoj_peg dmoj_module")
            .at(static_cast<std::size_t>(checker.protocol));
    const std::string& path = checker.program.paths[0];
    const bool is_python = !is_in_c(path);
    if (protocol == "dmoj_module") cannot_express(phrases::dmoj_module, path);
    if (is_python && protocol.starts_with("dmoj") && protocol != "dmoj_default")
        cannot_express(phrases::program_language, path);
    if (program_ && program_->paths != checker.program.paths)
        cannot_express(phrases::mixed_checkers);
    program_ = checker.program;

    task::ScoreRange range = has_parts_ && checker.range ? *checker.range : task::ScoreRange{1, -1};
    if (has_parts_ && protocol.starts_with("dmoj"))
        range.most = range.worth = protocol == "dmoj_testlib" ? range.worth : 1;
    if (range.scored_tests > 0) cannot_express(phrases::own_grader);
    const std::map<std::string, std::string> orders{{"cms", "input answer output"},
                                                    {"testlib", "input output answer"},
                                                    {"kattis", "input answer ./"}};
    // DMOJ's arguments name the files themselves.
    const bool names_files = !orders.contains(protocol);
    const auto list = [&](const std::vector<std::string>& words) {
        return (is_python ? "[" : "{") + text::list_names(words, literal) + (is_python ? "]" : "}");
    };
    // Only Kattis and DOMjudge keep a reason for the jury.
    const bool tells_all = text::is_among(judge_, "kattis domjudge") || judge_ == protocol;
    const std::vector<std::string> parts{
        literal(protocol),
        list(names_files ? checker.arguments : text::words_of(orders.at(protocol))),
        list(names_files ? std::vector<std::string>() : checker.arguments),
        in_code(range.worth),
        in_code(range.most),
        range.is_required ? "1" : "0",
        tells_all ? "1" : "0"};
    return (is_python ? "OwnChecker(" : "OwnChecker{") + text::list_names(parts) +
           (is_python ? ")" : "}");
}

std::size_t Rules::number_of(Placed placed) {
    const auto rule_for = [&]<class Kind>(const Kind& kind) -> std::string {
        if constexpr (std::is_same_v<Kind, task::BuiltInChecker>) {
            return "without_the_answer(" + function_of(request_.task, "check_texts") + ")";
        } else if constexpr (std::is_same_v<Kind, task::Checker>) {
            return rule_of(kind);
        } else if constexpr (std::is_same_v<Kind, task::Interactor>) {
            if (kind.checker) cannot_express(phrases::checker_after_interactor);
            if (kind.talker.protocol == task::Checker::Protocol::cms)
                cannot_express(phrases::cms_manager, kind.talker.program.paths[0]);
            return rule_of(kind.talker);
        } else {
            has_comparisons_ = true;
            if constexpr (std::is_same_v<Kind, task::Words>) {
                return "comparing(" + rule_of(kind) + ")";
            } else {
                return "comparing(" + rule_of_comparison(kind) + ")";
            }
        }
    };
    std::string rule = std::visit(rule_for, *placed.test->comparison);
    if (limits_output(*placed.test))
        rule = "no_longer_than(" + in_code(placed.test->most_output_bytes) + ", " + rule + ")";
    if (placed.is_a_gate && has_parts_) rule = "as_a_gate(" + rule + ")";
    const auto [found, is_new] = numbers_.emplace(rule, rules_.size());
    if (is_new) rules_.push_back(rule);
    return found->second;
}

std::string Rules::marked_answer(Placed placed) {
    const std::size_t number = number_of(placed);
    const std::string answer = request_.task.answer(*placed.test);
    const std::string mark(portable::rule_mark);
    if (answer.starts_with(mark)) cannot_express(phrases::marked_already);
    return number == 0 ? answer : mark + std::to_string(number) + "\n" + answer;
}

OneFile Rules::checker(bool as_executable) const {
    const judge::RunnableTask& task = request_.task;
    const bool talks = task.is_interactive();
    std::string rules;
    for (const std::string& rule : rules_) rules.append("\n            ").append(rule).append(",");
    if (program_ && !is_in_c(program_->paths[0])) {
        if (has_comparisons_) cannot_express(phrases::mixed_checkers);
        OneFile file = enclosed_python(
            task, *program_,
            (talks ? "interact(SOURCE, " : "check(SOURCE, ") + literal(judge_) +
                (request_.quiet_checker ? ", True, [" : ", False, [") + rules + "])");
        file.executable = file.text;
        return file;
    }
    std::string header =
        program_ ? "portable/programs/own_checker.hpp" : "portable/programs/comparisons.hpp";
    if (talks) header = "portable/programs/interactor.hpp";
    if (task.built_in != nullptr) header = header_of(task, "check");
    const std::string function = "run_" + judge_ + "_checker";
    return built(task,
                 bundled(task, talks ? "interactor" : "checker",
                         {"portable/programs/" + judge_ + ".hpp", header},
                         "return " +
                             (talks ? "interact(" + literal(judge_) + ", " + function + ", "
                                    : function + "(") +
                             "{{" + rules + "\n        }, trojka::Language::" +
                             (request_.language == Language::greek ? "greek, " : "english, ") +
                             in_code(request_.quiet_checker) + ", arguments});",
                         program_ ? sources_of(task, *program_).begin()->second.contents : ""),
                 as_executable);
}

}  // namespace trojka::formats
