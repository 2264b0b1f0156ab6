#include "mutation/mutants.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <regex>
#include <sstream>
#include <utility>

#include "trojka/languages/edits.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::testing {
namespace {

/// These edits make faults of size and of precision, which no one-token slip does. The
/// patterns rely on clang-format's spaces around operators. In a replacement, {n-1} and the
/// like are computed from the first group.
struct Rule {
    std::string kind;
    std::regex pattern;
    std::vector<std::string> replacements;
};

const std::vector<Rule>& rules() {
    const std::string element = R"( (\w+(\[[^\[\]]*\])+)(?![\[.+]| [-+*]?= ))";
    static const std::vector<Rule> all{
        {"bound", std::regex(" (<=?) (\\w+);"), {" $1 $2 - 1;", " $1 $2 + 1;", " $1 $2 / 2;"}},
        {"bound", std::regex("(for \\(int \\w+ = [^;,]+)"), {"$1 + 1"}},
        {"constant", std::regex(R"(\b(\d{3,})\b(?!\]))"), {"{n-1}", "{n/2}", "{n/10}", "{n*0.99}"}},
        {"array size", std::regex(R"(\[(\d{2,})\])"), {"[{n/10}]", "[{n/2}]", "[{n*0.9}]"}},
        {"type", std::regex("\\b(unsigned )?long long\\b"), {"int", "unsigned"}},
        {"type", std::regex("\\bint\\b(?! main)"), {"short", "signed char"}},
        {"type", std::regex(element), {" (unsigned short)$1"}},
        {"floating point", std::regex("\\b(unsigned )?long long\\b"), {"double", "float"}},
        {"floating point", std::regex(element), {" (long long)(float)$1"}},
        {"step count",
         std::regex("while \\("),
         {"for (int tries = 9; tries-- > 0;) if (", "for (int tries = 24; tries-- > 0;) if ("}},
        {"step count",
         std::regex("for \\((int (\\w+) = [^;]+); ([^;]+);"),
         {"for ($1; $2 < 60 && ($3);", "for ($1; $2 < 140 && ($3);"}}};
    return all;
}

std::string computed(const std::string& replacement, const std::smatch& match) {
    static const std::regex formula(R"(\{n([-+*/])([\d.]+)\})");
    std::smatch parts;
    if (!std::regex_search(replacement, parts, formula)) return match.format(replacement);
    const double number = std::stod(match[1]);
    const double operand = std::stod(parts[2]);
    double result = parts[1] == "+" ? number + operand : number - operand;
    if (parts[1] == "*") result = number * operand;
    if (parts[1] == "/") result = number / operand;
    return parts.prefix().str() + std::to_string(static_cast<long long>(result)) +
           parts.suffix().str();
}

/// Takes the likelier half of the edits that the search for a suspect line tries.
void add_slips(std::vector<Mutant>& mutants, const std::string& path) {
    constexpr std::array kinds{"comparison", "comparison", "arithmetic", "constant",
                               "bound",      "variable",   "jump",       "reading"};
    const std::string source = os::read_file(path);
    for (const languages::Edit& edit : languages::edits_of(source, {})) {
        if (edit.rank > 2) continue;
        const std::string edited = edit.applied_to(source);
        std::istringstream lines(edited);
        std::string line;
        for (std::size_t number = 0; number < edit.line; ++number) std::getline(lines, line);
        mutants.push_back({kinds.at(static_cast<std::size_t>(edit.kind)), path,
                           line.substr(line.find_first_not_of(' ')), edit.line, edited});
    }
}

void add_mutants(std::vector<Mutant>& mutants, const std::string& path) {
    constexpr std::string_view idea_mark = "// Wrong idea: ";
    const std::string source = os::read_file(path);
    std::istringstream lines(source);
    std::vector<std::string> ideas;
    std::size_t start = 0;
    std::size_t number = 1;
    for (std::string line; std::getline(lines, line); start += line.size() + 1, ++number) {
        const std::string code = line.substr(std::min(line.size(), line.find_first_not_of(' ')));
        if (code.starts_with(idea_mark)) ideas.push_back(code.substr(idea_mark.size()));
        if (code.starts_with("//") || code.starts_with('#')) continue;
        const auto add = [&](const std::string& kind, const std::string& edited) {
            mutants.push_back({kind, path, edited, number,
                               std::string(source).replace(start, line.size(), edited)});
        };
        for (const std::string& idea : std::exchange(ideas, {})) add("wrong idea", idea);
        for (const Rule& rule : rules()) {
            for (std::sregex_iterator match(code.begin(), code.end(), rule.pattern), end;
                 match != end; ++match) {
                for (const std::string& replacement : rule.replacements) {
                    add(rule.kind,
                        std::string(code).replace(static_cast<std::size_t>(match->position()),
                                                  static_cast<std::size_t>(match->length()),
                                                  computed(replacement, *match)));
                }
            }
        }
    }
}

}  // namespace

std::vector<std::string> right_programs(const std::string& task) {
    std::vector<std::string> paths;
    for (const auto& entry :
         std::filesystem::directory_iterator(TROJKA_SOURCE_DIR "/tests/cases/mutated/" + task))
        paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

std::vector<Mutant> mutants_of(const std::string& task) {
    std::vector<Mutant> mutants;
    for (const std::string& path : right_programs(task)) {
        add_slips(mutants, path);
        add_mutants(mutants, path);
    }
    portable::Random(1).shuffle(mutants);
    return mutants;
}

}  // namespace trojka::testing
