#include "trojka/export/parts.hpp"

#include "trojka/core/statement.hpp"
#include "trojka/core/words.hpp"
#include "trojka/export/bundle.hpp"
#include "trojka/judge/text.hpp"
#include "trojka/report/markdown.hpp"
#include "trojka/report/names.hpp"
#include "trojka/report/svg.hpp"

namespace trojka::package {

std::string yaml_text(const YAML::Node& node) { return YAML::Dump(node) + "\n"; }

int total_points(const detail::TaskFacts& facts) {
    int points = 0;
    for (const detail::Subtask& subtask : facts.subtasks) points += subtask.points;
    return points;
}

int points_of_a_test(const detail::Suite& suite, std::size_t subtask) {
    const detail::TaskFacts facts = suite.task.facts();
    const int points = facts.subtasks.at(subtask).points;
    if (facts.scoring == detail::Scoring::lowest_test) return points;
    const int tests = static_cast<int>(suite.subtasks.at(subtask).size());
    if (points % tests != 0) throw std::logic_error("a subtask's tests cannot share its points");
    return points / tests;
}

std::string limits_text(const detail::TaskFacts& facts) {
    return judge::decimal(facts.seconds) + " s and " + std::to_string(facts.memory_mib) + " MiB";
}

void add_markdown(Entries& entries, const detail::Task& task, char formula_mark) {
    const Message title(std::string(task.facts().title));
    const detail::Document statement = detail::statement_of(task);
    for (const Language language : {Language::english, Language::greek}) {
        const std::string code = report::language_code(language);
        const std::string picture_name = "sample-1." + code + ".svg";
        if (const auto* picture = statement.first<detail::Picture>())
            entries["statement/" + picture_name] = {report::svg_of(*picture, language)};
        entries["statement/statement." + code + ".md"] = {
            report::markdown_of(statement, {title, picture_name, formula_mark}, language)};
        entries["statement/editorial." + code + ".md"] = {report::markdown_of(
            detail::editorial_of(task),
            {Message(detail::prose::editorial, title), "", formula_mark}, language)};
    }
}

detail::Files examples_of(const detail::Task& task) {
    constexpr std::string_view folder = "submissions/";
    detail::Files examples;
    for (const auto& [path, text] : task.files()) {
        if (path.starts_with(folder)) examples[path.substr(folder.size())] = text;
    }
    return examples;
}

void add_programs(Entries& entries, const detail::Task& task) {
    entries["solution.cpp"] = {solution_source(task)};
    entries["validator.cpp"] = {validator_source(task, 0, 3)};
    for (const auto& [name, text] : examples_of(task))
        entries["submissions/" + name] = {std::string(text)};
}

void ask_for_a_plain_name(Package& package, const Request& request) {
    constexpr std::size_t longest = 20;
    const std::string& name = request.folder_name;
    if (name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
        package.steps.push_back("Rename the folder, for instance to " +
                                std::string(request.task.facts().name) +
                                ": its name must be up to 20 letters a-z and digits.");
    }
}

}  // namespace trojka::package
