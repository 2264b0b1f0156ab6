#include "trojka/formats/writer.hpp"

#include "trojka/document/convert.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/formats/bundle.hpp"
#include "trojka/task/statement.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {

std::string zip_of(const Entries& entries, const std::string& prefix) {
    files::ZipWriter zip;
    for (const auto& [name, entry] : entries) {
        const Entry& file = entry.kind == Entry::Kind::link ? entries.at(entry.contents) : entry;
        zip.add(prefix + name, file.contents, file.kind == Entry::Kind::executable);
    }
    return zip.finish();
}

std::string yaml_text(const YAML::Node& node) { return YAML::Dump(node) + "\n"; }

int points_of_a_test(const task::Task& task, std::size_t subtask) {
    const auto points = static_cast<int>(task.subtasks.at(subtask).points);
    if (task.subtasks[0].scoring == task::Scoring::lowest_test) return points;
    const int tests = static_cast<int>(task.subtasks.at(subtask).tests.size());
    if (points % tests != 0) throw std::logic_error("a subtask's tests cannot share its points");
    return points / tests;
}

std::string limits_text(const task::Facts& facts) {
    return text::decimal(facts.seconds) + " s and " + std::to_string(facts.memory_mib) + " MiB";
}

void add_markdown(Entries& entries, const task::Task& task, char formula_mark, bool with_picture) {
    for (const Language language : {Language::english, Language::greek}) {
        const document::Document statement = task::statement_of(task, language);
        const std::string code = document::language_code(language);
        const std::string picture_name = with_picture ? "sample-1." + code + ".svg" : "";
        if (const auto* picture = statement.first<document::Picture>();
            with_picture && picture != nullptr)
            entries["statement/" + picture_name] = {document::svg_of(*picture, language)};
        entries["statement/statement." + code + ".md"] = {
            document::markdown_of(statement, {picture_name, formula_mark}, language)};
        entries["statement/editorial." + code + ".md"] = {document::markdown_of(
            task::editorial_of(task, language), {"", formula_mark}, language)};
    }
}

task::SourceFiles examples_of(const task::Task& task) {
    constexpr std::string_view folder = "submissions/";
    task::SourceFiles examples;
    for (const auto& [path, text] : task.built_in->files()) {
        if (path.starts_with(folder)) examples[path.substr(folder.size())] = text;
    }
    return examples;
}

void add_programs(Entries& entries, const task::Task& task) {
    entries["solution.cpp"] = {solution_source(task)};
    entries["validator.cpp"] = {validator_source(task, 0, 3)};
    for (const auto& [name, text] : examples_of(task)) entries["submissions/" + name] = {text};
}

void warn_of_messages(Export& package, const Request& request) {
    if (request.quiet_checker) return;
    package.steps.emplace_back(
        "Contestants can read the checker's messages, which may give an answer away. For a "
        "contest, export again with --quiet-checker.");
}

void ask_for_a_plain_name(Export& package, const Request& request) {
    constexpr std::size_t longest = 20;
    const std::string& name = request.folder_name;
    if (name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
        package.steps.push_back("Rename the folder, for instance to " + request.task.facts.name +
                                ": its name must be up to 20 letters a-z and digits.");
    }
}

}  // namespace trojka::formats
