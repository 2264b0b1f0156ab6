#include "trojka/task/statement.hpp"

#include <sstream>

#include "trojka/document/convert.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::task {
namespace {

using document::Document;

std::string stored(const Task& task, const Text& text) {
    return task.folder.text(std::get<StoredText>(text.source).path);
}

void add_samples(Document& document, const Task& task) {
    for (const Test& sample : task.samples) {
        document.heading(phrases::sample_input, sample.name);
        document.add(document::Verbatim{stored(task, sample.input)});
        document.heading(phrases::sample_output, sample.name);
        document.add(document::Verbatim{stored(task, sample.answer)});
    }
}

void add_picture_of_first_sample(Document& document, const Task& task) {
    const std::string input = stored(task, task.samples.at(0).input);
    const std::string answer = stored(task, task.samples.at(0).answer);
    portable::TextSource input_source(input);
    portable::TextSource answer_source(answer);
    document.add(
        *task.built_in->explain(input_source, &answer_source, {}).first<document::Picture>());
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

/// Only a built-in task's Markdown is typeset. Any other text is shown as it is written.
Document document_of(const Task& task, const Translations& paths, const Phrase& name,
                     Language language, bool with_samples) {
    if (paths.empty()) refuse_for_want_of(name);
    const std::string& path = paths.contains(language) ? paths.at(language) : paths.begin()->second;
    if (task.built_in != nullptr) {
        return document::read_markdown(task.folder.text(path),
                                       [&](std::string_view comment, Document& document) {
                                           if (comment == "<!-- samples -->" && with_samples)
                                               add_samples(document, task);
                                           if (comment == "<!-- picture -->")
                                               add_picture_of_first_sample(document, task);
                                       });
    }
    std::istringstream lines(without_comments(path, text::as_typed(task.folder.text(path))));
    if (lines.str().find('\0') != std::string::npos)
        throw UsageError(phrases::statement_not_text, path);
    document::Verbatim shown;
    for (std::string line; std::getline(lines, line);)
        shown.text += text::printable(line.substr(0, line.find_last_not_of(" \t") + 1)) + "\n";
    return {{shown}, Message(task.facts.title)};
}

}  // namespace

Document statement_of(const Task& task, Language language, bool with_samples) {
    return document_of(task, task.statement, phrases::a_statement, language, with_samples);
}

Document hints_of(const Task& task, Language language) {
    return document_of(task, task.hints, phrases::hints, language, false);
}

Document editorial_of(const Task& task, Language language) {
    return document_of(task, task.editorial, phrases::an_editorial, language, false);
}

}  // namespace trojka::task
