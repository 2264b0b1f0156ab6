#include "trojka/statement/converters.hpp"

#include <filesystem>

#include "trojka/sandbox/programs.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

/// The program reads the file "input". Gives the files with the ending, and its output as "output".
sandbox::Files convert(const judge::RunnableTask& task, const std::string& command,
                       const std::string& input, const std::string& ending) {
    sandbox::Job job{text::words_of(command),
                     {.cpu_seconds = 10,
                      .wall_seconds = 30,
                      .memory_bytes = 1024 * sandbox::mebibyte,
                      .output_bytes = 8 * sandbox::mebibyte}};
    const std::string name = job.arguments[0];
    const std::optional<std::string> program = sandbox::find_visible_program(name);
    if (!program) throw UsageError(phrases::install, name == "pandoc" ? name : "poppler-utils");
    job.arguments[0] = *program;
    job.files["input"] = input;
    job.products = ending;
    job.etc_prefix = "fonts";

    const auto version = std::filesystem::last_write_time(*program).time_since_epoch().count();
    const std::string key = command + std::to_string(version) + "\n" + input;
    if (auto kept = task.compiler().cache().find(key)) return *kept;
    sandbox::Run run = task.sandbox().run(job);
    if (run.usage.over_a_limit()) throw UsageError(phrases::converter_stopped, name);
    if (!run.usage.succeeded()) {
        // Pandoc counts the lines of its whole input, which are not those of the user's file.
        static const text::Regex place(R"(\AError at .*|\s+)");
        throw UsageError(phrases::converter_failed, name,
                         text::first_line(place.replaced(run.errors, " ")));
    }
    run.files["output"] = run.output;
    task.compiler().cache().store(key, run.files);
    return run.files;
}

}  // namespace

Converted html_from_latex(const judge::RunnableTask& task, const std::string& latex) {
    // With --sandbox, no macro can read even the system's files that the sandbox shows.
    sandbox::Files files = convert(task,
                                   "pandoc --sandbox --from=latex --to=html --mathjax --wrap=none "
                                   "--no-highlight --log=log.json input",
                                   latex, ".json");
    return {without_controls(files["output"]), files["log.json"]};
}

std::vector<std::string> mathml_of(const judge::RunnableTask& task,
                                   const std::vector<std::pair<std::string, bool>>& formulas) {
    static const text::Regex special(R"((?<sign>["\\]))");
    static const text::Regex space(R"(\s)");
    std::string native;
    for (const auto& [tex, is_displayed] : formulas) {
        native.append(native.empty() ? "[" : ",")
            .append(is_displayed ? "Para [Math DisplayMath \"" : "Para [Math InlineMath \"")
            .append(space.replaced(special.replaced(tex, "\\${sign}"), " "))
            .append("\"]");
    }
    const std::string html =
        convert(task, "pandoc --sandbox --from=native --mathml --wrap=none input", native + "]",
                "")["output"];
    // This markup goes on a page as it is, so it may have only MathML's own tags.
    static const text::Regex paragraph("(?s)<p>(.*?)</p>");
    static const text::Regex source("(?s)<annotation.*?</annotation>|</?semantics>");
    static const text::Regex own_tag(
        R"(</?m(?:ath|[inos]|text|row|space|style|frac|sqrt|root|su[bp]|subsup|under|over|underover)"
        R"(|table|t[rd]|padded|phantom|enclose)(?: (?!on|href)[a-z]+="[^"<>]*")* ?/?>)");
    static const text::Regex style(R"( (?:style|xmlns)="[^"]*")");
    std::vector<std::string> found;
    for (const text::Match& match : paragraph.search_all(html, formulas.size())) {
        const std::string markup = style.replaced(source.replaced(match.groups[0], ""), "");
        const bool is_safe = own_tag.replaced(markup, "").find('<') == std::string::npos;
        found.push_back(is_safe ? without_controls(markup) : "");
    }
    found.resize(formulas.size());
    return found;
}

std::vector<std::string> pages_of_pdf(const judge::RunnableTask& task, const std::string& pdf,
                                      std::size_t most) {
    std::vector<std::string> pages;
    for (auto& [name, png] :
         convert(task,
                 "pdftoppm -png -cropbox -scale-to 1400 -l " + std::to_string(most) + " input page",
                 pdf, ".png")) {
        if (name != "output") pages.push_back(std::move(png));
    }
    if (pages.empty()) throw UsageError(phrases::not_a_picture);
    return pages;
}

std::string text_of_pdf(const judge::RunnableTask& task, const std::string& pdf) {
    return without_controls(
        convert(task, "pdftotext -layout -enc UTF-8 input -", pdf, "")["output"]);
}

}  // namespace trojka::statement
