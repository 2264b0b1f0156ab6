#include <set>

#include "trojka/statement/converters.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

/// No command or comment starts in these places.
constexpr const char* verbatim_pattern =
    R"(\\begin\{(?<kind>verbatim|Verbatim|lstlisting|minted)\}.*?(?:\\end\{\k<kind>\}|\z))"
    R"(|\\verb\*?(?<mark>[^a-zA-Z*])[^\n]*?\k<mark>|\\(?:url|href)\{[^}]*|\\[\\%])";

std::string verbatim(const std::string& lines) {
    return "\n\\begin{verbatim}\n" + text::with_last_line_ended(lines) + "\\end{verbatim}\n";
}

/// Pandoc sees no file, so whatever a statement includes is pasted into it first.
struct Includes {
    std::string pasted(const std::string& file, int depth) {
        static const text::Regex command(
            "(?s)" + std::string(verbatim_pattern) +
            R"(|\\(input|include|usepackage|verbatiminput|VerbatimInput|lstinputlisting|exmpfile)"
            R"(|exmp|sampleinputs)\s*+(?:\[[^\[\]]*+\])?(\{(?:[^{}\\]++|\\.|(?4))*+\}))"
            R"((?:(?<=\})\s*+((?4)))?)");
        // COCI's statements put their samples side by side.
        static const text::Regex side_by_side(
            R"(\\begin\{tabularx\}\{[^{}]*+\}\{[^{}]*+\}(?=\s*+\\sampleinputs))"
            R"(|(?<kept>\\sampleinputs\{[^{}]*+\}\{[^{}]*+\})(?:[\s&]|\\\\)*+(?:\\end\{tabularx\})?)");
        constexpr int deepest = 8;
        if (depth > deepest) throw UsageError(phrases::too_large, largest_source >> 20U);
        return replace_each(
            command, side_by_side.replaced(without_tex_comments(read(file)), "${kept}"),
            [&](const text::Match& match, const std::string& whole) {
                const std::string& name = match.groups[2];
                if (name.empty()) return whole;
                const std::string first = inside(match.groups[3]);
                if (text::is_among(name, "exmp exmpfile sampleinputs"))
                    return sample(name == "exmp", first, inside(match.groups[4]));
                if (!text::is_among(name, "input include usepackage"))
                    return verbatim(contents(first)) + match.groups[4];
                const bool is_style = name == "usepackage";
                const std::string found =
                    find_file(folder, path, first, is_style ? ".sty" : ".tex");
                if (found.empty() && !is_style)
                    result.problems.emplace_back(phrases::no_file, first);
                return (found.empty() ? "" : pasted(found, depth + 1)) + "\n" + match.groups[4];
            });
    }

    static std::string inside(const std::string& braces) {
        return braces.empty() ? "" : text::trimmed(braces.substr(1, braces.size() - 2));
    }

    std::string read(const std::string& file) {
        // An empty file has a price too, so that the number of files is bounded.
        constexpr std::size_t least_price = 1024;
        std::string source = source_of(folder, file);
        if ((bytes += source.size() + least_price) > largest_source)
            throw UsageError(phrases::too_large, largest_source >> 20U);
        return source;
    }

    std::string contents(const std::string& name) {
        const std::string found = find_file(folder, path, name, "");
        if (found.empty()) result.problems.emplace_back(phrases::no_file, name);
        return found.empty() ? "" : read(found);
    }

    std::string sample(bool is_written_out, const std::string& input, const std::string& output) {
        static const text::Regex escape(R"(\\(?<sign>[_#%&$~{}])|\\\\)");
        result.has_samples = true;
        const auto part = [&](const Phrase& heading, const std::string& given) {
            return "\\section*{" + Message(heading, samples).text(language) + "}" +
                   verbatim(is_written_out ? escape.replaced(given, "${sign}") : contents(given));
        };
        ++samples;
        const std::string first = part(phrases::sample_input, input);
        return first + part(phrases::sample_output, output);
    }

    const files::Tree& folder;
    const std::string& path;
    Language language;
    Latex& result;
    std::size_t bytes = 0;
    std::size_t samples = 0;
};

/// Gives the headings of olymp.sty, which the Italian olympiad's booklets share.
std::string heading_macros(Language language) {
    const std::map<std::string, const Phrase*> headings{
        {"InputFile", &phrases::input},
        {"OutputFile", &phrases::output},
        {"Interaction", &phrases::interaction},
        {"Scoring", &phrases::scoring},
        {"Constraints", &phrases::constraints},
        {"Note", &phrases::notes},
        {"Notes", &phrases::notes},
        {"Explanation", &phrases::explanation},
        {"Explanations", &phrases::explanation},
        {"Implementation", &phrases::implementation}};
    std::string macros;
    for (const auto& [name, phrase] : headings) {
        macros.append("\\newcommand{\\").append(name).append("}{\\section*{");
        macros.append(phrase->in(language)).append("}}\n");
    }
    return macros;
}

/// Pandoc loses the cells of a table whose columns it does not know, or that is inside another.
/// So each column keeps only its alignment, and the rows of an inner table become lines.
std::string with_plain_tables(const std::string& tex) {
    static const text::Regex token(
        R"((?s)(\\begin\{tabular(?:[x*]\}\s*+(?&braces)|\})\s*+(?:\[\w\])?\s*+)(?<braces>\{(?:[^{}]++|(?&braces))*+\}))"
        R"(|\\(?:makecell|shortstack)\s*+(?:\[\w*\])?((?&braces))|\\end\{tabular[x*]?\}|\\?&|)" +
        std::string(verbatim_pattern));
    static const text::Regex decoration(
        R"((?<count>\*\s*\{\d\d?\}\s*\{[^{}]*\})|(\{(?:[^{}]++|(?2))*+\})|[^a-zA-Z])");
    static const text::Regex wrapping(R"([^lcr\W\d])");
    static const text::Regex row_end(R"(\\\\)");
    int depth = 0;
    return replace_each(
        token, tex, [&](const text::Match& match, const std::string& whole) -> std::string {
            if (!match.groups[2].empty()) return row_end.replaced(match.groups[2], "\\newline ");
            if (!match.groups[0].empty()) {
                const std::string columns =
                    decoration.replaced(Includes::inside(match.groups[1]), "${count}");
                return ++depth > 1 ? ""
                                   : "\\begin{tabular}{" + wrapping.replaced(columns, "l") + "}";
            }
            if (whole.starts_with("\\end{tabular")) return --depth > 0 ? "" : "\\end{tabular}";
            if (depth > 1 && whole == "&") return " ";
            return depth > 1 && whole == "\\\\" ? "\\newline " : whole;
        });
}

std::string for_pandoc(const std::string& tex) {
    static const text::Regex mended(
        "(?s)" + std::string(verbatim_pattern) +
        R"(|\\(newcommand|newenvironment)\b|\\(?:make|frame)box(?:\[[^\[\]]*+\])*+)");
    return replace_each(mended, with_plain_tables(tex),
                        [](const text::Match& match, const std::string& whole) {
                            if (whole.starts_with("\\makebox") || whole.starts_with("\\framebox"))
                                return std::string();
                            // Pandoc keeps the first of two definitions, and the task's own must
                            // win over ours.
                            return match.groups[2].empty() ? whole : "\\re" + match.groups[2];
                        });
}

/// Names what pandoc left out, but for commands that only set the layout.
std::vector<std::string> lost_commands(const std::string& log) {
    static const text::Regex skipped(
        R"re("contents": ?"\\\\(?|begin\{(tikzpicture|picture|asy|tabular)|([a-zA-Z]++)))re");
    static const text::Regex layout(
        R"(^(begin|end|(no)?indent|centering|ragged.*|[hv](space|skip|fill|rule|line)|.*skip|.*size)"
        R"(|tiny|small|[lL]arge|LARGE|[hH]uge|.*page|.*break|.*style|(set|addto).*|makeat.*|label)"
        R"(|q?quad|relax|null|c?line|.*phantom|documentclass|graphicspath|maketitle|protect|bye)"
        R"(|[be]group|.*width|.*margin|.*sep|(cell|row|define)?color)$)");
    std::set<std::string> names;
    for (const text::Match& match : skipped.search_all(log, 1000)) {
        if (!layout.is_in(match.groups[0])) names.insert(match.groups[0]);
    }
    return {names.begin(), names.end()};
}

}  // namespace

std::string without_tex_comments(const std::string& tex) {
    static const text::Regex comment(
        "(?s)(?<kept>" + std::string(verbatim_pattern) +
        R"()|(?<percent>%)[^\n]*|\\begin\{comment\}.*?(\\end\{comment\}|\z))"
        R"(|(?<end>\\end\{document\}).*)"
        R"(|\\iffalse\b(?<body>\\if(?!f\b|thenelse)[a-z]*(?&body)*?\\fi\b|.)*?(\\fi\b|\z))");
    return comment.replaced(tex, "${kept}${percent}${end}");
}

Latex read_latex(const judge::RunnableTask& task, const std::string& path, Language language) {
    Latex result;
    const std::string tex = Includes{task.folder, path, language, result}.pasted(path, 0);
    const std::string time_limit =
        "\\newcommand{\\timelimit}{" +
        (task.facts.seconds > 0 ? text::decimal(task.facts.seconds) : "?") + "}";
    const Converted converted =
        html_from_latex(task, heading_macros(language) + time_limit +
                                  embedded_files().at("macros.tex") + for_pandoc(tex));
    result.blocks = as_blocks(parse_html(converted.html));
    if (const std::vector<std::string> lost = lost_commands(converted.log); !lost.empty())
        result.problems.emplace_back(phrases::unknown_commands, text::some_of(lost));
    return result;
}

}  // namespace trojka::statement
