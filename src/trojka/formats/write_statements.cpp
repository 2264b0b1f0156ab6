// Puts a task's statement in a package. A fault in it changes no score, so it is a step that is
// left to do, and does not stop the export.
#include <algorithm>

#include "trojka/files/paths.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/statement/writers.hpp"

namespace trojka::formats {
namespace {

using statement::Statement;

bool is_in_greek(const Statement& text) {
    const std::string words = statement::words_in(text.blocks);
    const auto begins_a_greek_letter = [](char byte) { return byte == '\xce' || byte == '\xcf'; };
    const auto is_latin = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    return std::ranges::count_if(words, begins_a_greek_letter) >
           std::ranges::count_if(words, is_latin);
}

/// Gives a text in each language that the task has it in, by the language's code.
template <class Read>
std::map<std::string, Statement> typeset(Export& package, const task::Translations& paths,
                                         Read read) {
    std::map<std::string, Statement> texts;
    for (const auto& translation : paths) {
        try {
            Language language = translation.first;
            // A task's only text is filed under English if the task does not say otherwise.
            if (paths.size() == 1 && is_in_greek(read(language))) language = Language::greek;
            const Statement& one = texts[document::language_code(language)] = read(language);
            for (const Message& problem : one.problems)
                package.steps.emplace_back(phrases::step_mend_statement, problem);
        } catch (const UsageError& error) {
            package.steps.emplace_back(phrases::step_mend_statement, error.message());
        }
    }
    return texts;
}

std::map<std::string, Statement> statements_for(Export& package, const judge::RunnableTask& task,
                                                bool with_samples, const std::string& attachments) {
    if (task.statement.empty()) package.steps.emplace_back(phrases::step_no_statement);
    for (const std::string& path : task.attachments) {
        std::string name = files::name_of(path);
        while (package.entries.contains(attachments + name)) name.insert(0, "another_");
        const files::File& file = task.folder.files.at(path);
        if (file.fault.empty()) package.entries[attachments + name] = {file.read()};
    }
    return typeset(package, task.statement, [&](Language language) {
        return statement::statement_of(task, language, {statement::Medium::judge, with_samples});
    });
}

/// Puts the pictures in the folder, and renames one if another there has its name.
void add_pictures(Entries& entries, const std::string& folder, Statement& text) {
    std::map<std::string, std::string> stored;
    statement::walk(text.blocks, [&](statement::Node& node) {
        if (node.tag != "img") return;
        std::string& name = node.attributes["src"];
        const std::string& bytes = text.pictures.at(name);
        while (entries.try_emplace(folder + name, Entry{bytes}).first->second.contents != bytes)
            name.insert(0, "another-");
        stored[name] = bytes;
    });
    text.pictures = stored;
}

}  // namespace

void add_markdown(Export& package, const judge::RunnableTask& task, const MarkdownForm& form) {
    Entries& entries = package.entries;
    const auto add = [&](const std::string& path, const std::string& pictures, Statement& text) {
        if (form.has_pictures) add_pictures(entries, "statement/" + pictures, text);
        const auto address = [&](const std::string& name) {
            return form.has_pictures ? pictures + name : "";
        };
        entries[path] = {statement::markdown_of(text, {form.formula_mark, address})};
    };
    for (auto& [code, text] : statements_for(package, task, true, form.attachments))
        add("statement/statement." + code + ".md", "", text);
    for (const auto& [language, path] : task.statement) {
        if (path.ends_with(".pdf"))
            entries[language == Language::greek ? "statement/greek.pdf" : "statement/english.pdf"] =
                {task.folder.at(path).read()};
    }
    const auto editorial = [&](Language language) {
        return statement::editorial_of(task, language, statement::Medium::judge);
    };
    for (auto& [code, text] : typeset(package, task.editorial, editorial))
        add("statement/editorial." + code + ".md", "editorial/", text);
}

void add_latex(Export& package, const judge::RunnableTask& task) {
    std::map<std::string, Statement> texts = statements_for(package, task, false, "attachments/");
    // The format demands a statement, if only for its title.
    if (texts.empty()) texts["en"] = {task.facts.title};
    for (auto& [code, text] : texts) {
        // A built-in task's statement is whole without its picture.
        Entries unused;
        add_pictures(task.built_in == nullptr ? package.entries : unused, "problem_statement/",
                     text);
        for (const auto& picture : text.pictures) {
            if (task.built_in == nullptr && !statement::latex_takes(picture.first))
                package.steps.emplace_back(phrases::step_kattis_picture, picture.first);
        }
        package.entries["problem_statement/problem." + code + ".tex"] = {statement::latex_of(text)};
    }
}

}  // namespace trojka::formats
