#include "trojka/document/convert.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/task/statement.hpp"

namespace trojka::formats {

void add_markdown(Export& package, const judge::RunnableTask& task, char formula_mark,
                  bool with_picture) {
    if (task.built_in == nullptr) return;
    Entries& entries = package.entries;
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

void add_latex(Export& package, const judge::RunnableTask& task) {
    if (task.built_in == nullptr) return;
    for (const Language language : {Language::english, Language::greek}) {
        package.entries["problem_statement/problem." +
                        std::string(document::language_code(language)) + ".tex"] = {
            "\\problemname{" + task.facts.title + "}\n" +
            document::latex_of(task::statement_of(task, language, false), language)};
    }
}

}  // namespace trojka::formats
