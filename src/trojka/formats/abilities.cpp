#include "trojka/formats/abilities.hpp"

#include <algorithm>
#include <sstream>

#include "trojka/formats/phrases.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Solver = std::function<std::string(const std::string& input)>;

std::string read_whole(portable::Source& source) { return task::whole_text(source, largest_file); }

Solver solver_of(const Package& package) {
    const std::vector<task::Example> examples = package.quick_solutions();
    if (examples.empty()) return {};
    const std::string& path = examples[0].path;
    const Tool solution(package.workshop, package.folder, "solution", {path},
                        languages::with_macro(path, package.facts.macro).flags);
    return [solution, files = package.facts.files](const std::string& input) {
        Tool::Call call{.input = input, .products = files.output};
        if (!files.input.empty()) call.files[files.input] = input;
        sandbox::Run run = solution.run(call);
        if (!run.usage.succeeded()) solution.fail(run);
        return run.files.contains(files.output) ? run.files[files.output] : run.output;
    };
}

/// Gives the subtasks whose validator allows the input. Throws InputError if none does.
std::vector<int> subtasks_that_fit(const task::Suite& suite, const std::string& input) {
    std::vector<int> numbers;
    std::string objection;
    for (int number = 0; const auto& tests : suite.subtasks) {
        ++number;
        const std::optional<std::string> said = tests.back().validate(input);
        if (!said) numbers.push_back(number);
        objection = said.value_or(objection);
    }
    if (numbers.empty()) throw InputError(Message(phrases::validator_says, objection));
    return numbers;
}

task::Test test_for(const task::Suite& suite, const Solver& solve, const std::string& given) {
    std::string input = text::with_last_line_ended(text::as_typed(given));
    for (std::size_t group = suite.subtasks.size() + 1; group-- > 0;) {
        for (const task::Test& test : suite.group(group)) {
            // Line endings can make a file twice as long, and no more.
            const bool may_be_it = test.size == 0 || (test.size + 1 >= input.size() &&
                                                      test.size <= 2 * input.size() + 3);
            if (may_be_it && text::with_last_line_ended(text::as_typed(test.input())) == input)
                return test;
        }
    }
    const bool has_validator = suite.subtasks[0][0].validate != nullptr;
    task::Test test =
        suite
            .group(has_validator ? static_cast<std::size_t>(subtasks_that_fit(suite, input).back())
                                 : suite.subtasks.size())
            .back();
    if (!solve) throw task::MissingAbility("test with this input, and no right solution");
    return {"",
            [input] { return input; },
            task::Lazy<std::string>([solve, input] { return solve(input); }),
            input.size(),
            test.points,
            test.check,
            test.validate};
}

std::vector<std::string> shown_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    return lines;
}

/// Shows the lines around the first one that differs, side by side.
document::Table comparison_table(const std::string& answer,
                                 const std::optional<std::string>& output) {
    constexpr std::size_t rows = 10;
    constexpr std::size_t width = 30;
    std::vector<std::string> right = shown_lines(answer);
    std::vector<std::string> printed = output ? shown_lines(*output) : right;
    const std::size_t count = std::max(right.size(), printed.size());
    right.resize(count);
    printed.resize(count);
    const auto first =
        static_cast<std::size_t>(std::ranges::mismatch(right, printed).in1 - right.begin());
    const std::size_t start = first == count || first < rows / 2 ? 0 : first - rows / 2;
    document::Table table{document::cells(phrases::line, phrases::right_output), "rll"};
    if (output) table.header.emplace_back(phrases::your_output);
    for (std::size_t line = start; line < std::min(count, start + rows); ++line) {
        const auto same = static_cast<std::size_t>(
            std::ranges::mismatch(right[line], printed[line]).in1 - right[line].begin());
        const std::size_t from =
            same < width || right[line] == printed[line] ? 0 : same - width / 2;
        const auto cut = [&](const std::string& text) {
            return (from > 0 ? "..." : "") + text::printable(text.substr(from, width)) +
                   (text.size() > from + width ? "..." : "");
        };
        table.rows.push_back(
            {document::cells(line + 1, cut(right[line])), right[line] != printed[line]});
        if (output) table.rows.back().cells.emplace_back(cut(printed[line]));
    }
    return table;
}

document::Document comparison_document(const task::Test& test,
                                       const std::optional<std::string>& output) {
    document::Document document;
    if (output)
        document.paragraph(task::phrases::verdict,
                           task::describe(test.check(test.input(), *output, test.answer).verdict));
    document.add(comparison_table(test.answer(), output));
    return document;
}

/// A statement's comments are the jury's notes, and may give the solution away.
std::string without_comments(const std::string& path, const std::string& text) {
    // The group "kept" passes over the places where a comment cannot begin.
    static const text::Regex tex(
        R"((?s)(?<kept>\\begin\{(verbatim|Verbatim|lstlisting|minted)\}.*?\\end\{\2\})"
        R"(|\\verb\*?([^a-zA-Z*]).*?\3|\\(url|href)\{[^}]*|\\[\\%])|%[^\n]*)"
        R"(|\\begin\{comment\}.*?(\\end\{comment\}|\z)|\\end\{document\}.*)"
        R"(|\\iffalse\b(?<body>\\if(?!f\b|thenelse)[a-z]*(?&body)*?\\fi\b|.)*?(\\fi\b|\z))");
    static const text::Regex markup(R"((?s)(?<kept>```.*?```)|<!--.*?(-->|\z))");
    return (text::lower_case(path).ends_with(".tex") ? tex : markup).replaced(text, "${kept}");
}

}  // namespace

task::Task task_of(Package package) {
    const Solver solve = solver_of(package);
    const auto suite = task::Lazy<task::Suite>::ready(std::move(package.suite));
    const auto find = [suite, solve](const std::string& input) {
        return test_for(suite(), solve, input);
    };
    task::Task task{
        package.facts, suite,
        [find](portable::Source& input, portable::Source& output, const task::Text& /*answer*/) {
            const task::Test test = find(read_whole(input));
            return test.check(test.input(), read_whole(output), test.answer).verdict;
        },
        package.score};
    task.test_for = find;
    task.explain = [find](portable::Source& input, portable::Source* output) {
        const task::Test test = find(read_whole(input));
        return comparison_document(
            test, output == nullptr ? std::nullopt : std::optional(read_whole(*output)));
    };
    if (solve) {
        task.solve = [solve](portable::Source& input, portable::Sink& output) {
            output.write(solve(text::as_typed(read_whole(input))));
            return task::SolveReport();
        };
    }
    if (suite().subtasks[0][0].validate)
        task.validate = [suite](portable::Source& input) {
            return subtasks_that_fit(suite(), read_whole(input));
        };
    if (!package.examples.empty()) task.examples = [all = package.examples] { return all; };
    if (!package.folder.has(package.statement)) return task;
    task.statement = [path = package.statement, title = package.facts.title,
                      folder = Folder{{*package.folder.files.find(package.statement)}}](
                         Language /*language*/, bool /*with_samples*/) {
        const std::string text = without_comments(path, text::as_typed(folder.text(path)));
        if (text.find('\0') != std::string::npos)
            throw UsageError("the statement, " + path + ", is not text; open the file itself");
        document::Verbatim lines;
        for (const std::string& line : shown_lines(text))
            lines.text += text::printable(line) + "\n";
        return document::Document{{lines}, Message(title)};
    };
    return task;
}

}  // namespace trojka::formats
