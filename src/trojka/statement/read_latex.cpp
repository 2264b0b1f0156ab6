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

/// Gives a pattern that passes over those places. Its own groups come after two others.
std::string outside_verbatim(const char* pattern) {
    return "(?s)(?:" + std::string(verbatim_pattern) + ")(*SKIP)(*FAIL)|" + pattern;
}

std::string verbatim(const std::string& lines) {
    return "\n\\begin{verbatim}\n" + text::with_last_line_ended(lines) + "\\end{verbatim}\n";
}

/// Each brace that stays open costs a search to the end of the text, so their number is bounded.
std::string with_shallow_braces(std::string tex) {
    static const text::Regex escape(R"(\\.)");
    constexpr std::size_t deepest = 100;
    for (const std::string& braces : {tex, escape.replaced(tex, "")}) {
        std::size_t depth = 0;
        for (const char byte : braces) {
            if (byte == '}' && depth > 0) --depth;
            if (byte == '{' && ++depth > deepest) throw UsageError(phrases::deep_braces, deepest);
        }
    }
    return tex;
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
            command,
            side_by_side.replaced(with_shallow_braces(without_tex_comments(read(file))), "${kept}"),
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

/// Gives an l, a c or an r for each column of a table.
std::string alignments_in(const std::string& braces) {
    static const text::Regex repeated(R"(\*\s*\{(\d\d?)\}\s*(\{(?:[^{}]++|(?2))*+\}))");
    static const text::Regex decoration(R"((\{(?:[^{}]++|(?1))*+\})|[^a-zA-Z])");
    static const text::Regex other("[^cr]");
    const std::string columns = replace_each(
        repeated, Includes::inside(braces), [](const text::Match& match, const std::string&) {
            const std::string once = decoration.replaced(Includes::inside(match.groups[1]), "");
            std::string all;
            for (std::size_t count = match.number(0); count > 0; --count) all += once;
            return all;
        });
    return other.replaced(decoration.replaced(columns, ""), "l");
}

/// Pandoc loses the cells of a table whose columns it does not know, or that is inside another.
/// So each column keeps only its alignment, and the rows of an inner table become lines.
std::string with_plain_tables(const std::string& tex) {
    static const text::Regex token(
        R"((?s)(\\begin\{tabular(?:[x*]\}\s*+(?&braces)|\})\s*+(?:\[\w\])?\s*+)(?<braces>\{(?:[^{}]++|(?&braces))*+\}))"
        R"(|\\(?:makecell|shortstack)\s*+(?:\[\w*\])?((?&braces))|\\end\{tabular[x*]?\}|\\?&|)" +
        std::string(verbatim_pattern));
    static const text::Regex row_end(R"(\\\\)");
    int depth = 0;
    return replace_each(
        token, tex, [&](const text::Match& match, const std::string& whole) -> std::string {
            if (!match.groups[2].empty()) return row_end.replaced(match.groups[2], "\\newline ");
            if (!match.groups[0].empty())
                return ++depth > 1 ? ""
                                   : "\\begin{tabular}{" + alignments_in(match.groups[1]) + "}";
            if (whole.starts_with("\\end{tabular")) return --depth > 0 ? "" : "\\end{tabular}";
            if (depth > 1 && whole == "&") return " ";
            return depth > 1 && whole == "\\\\" ? "\\newline " : whole;
        });
}

/// Pandoc keeps a caption only for a lone picture. So captions become numbered paragraphs, and each
/// \ref to one becomes its number.
std::string with_numbered_captions(const std::string& tex, Language language) {
    static const text::Regex token(
        outside_verbatim(R"(\\(begin|end)\{(wrap|sub|)(figure|table)\*?\})"
                         R"(|\\caption(\*?)\s*+(?:\[[^\[\]]*+\])?(?=\{)|\\label\{([^{}]*+)\})"));
    static const text::Regex reference(outside_verbatim(R"(\\(?:auto|[cC]|)ref\{([^{}]*+)\})"));
    std::map<std::string, std::size_t> counts;
    std::map<std::string, std::string> numbers;
    std::string kind;
    bool is_inner = false;
    const std::string numbered =
        replace_each(token, tex, [&](const text::Match& match, const std::string& whole) {
            const std::vector<std::string> parts(match.groups.end() - 5, match.groups.end());
            if (parts[1] == "sub") {
                is_inner = parts[0] == "begin";
            } else if (!parts[0].empty()) {
                kind = parts[0] == "begin" ? parts[2] : "";
            } else if (whole.starts_with("\\caption")) {
                if (is_inner || kind.empty() || parts[3] == "*") return std::string("\\par ");
                const Phrase& name =
                    kind == "table" ? phrases::table_number : phrases::figure_number;
                return "\\par " + Message(name, ++counts[kind]).text(language) + " ";
            } else if (!kind.empty()) {
                numbers[parts[4]] = std::to_string(counts[kind] + (is_inner ? 1 : 0));
            }
            return whole;
        });
    return replace_each(
        reference, numbered, [&](const text::Match& match, const std::string& whole) {
            return numbers.contains(match.groups.back()) ? numbers.at(match.groups.back()) : whole;
        });
}

/// Rewrites what a macro cannot.
std::string for_pandoc(std::string tex) {
    static const std::vector<std::pair<text::Regex, const char*>> rewrites = [] {
        std::vector<std::pair<text::Regex, const char*>> all;
        const auto add = [&](const char* pattern, const char* replacement) {
            all.emplace_back(text::Regex(outside_verbatim(pattern)), replacement);
        };
        // Pandoc keeps the first of two definitions, and the task's own must win over ours.
        add(R"(\\new(?<what>command|environment)\b)", "\\renew${what}");
        add(R"(\\begin\{(?:(?:figure|table)\*?\}(?:\s*+\[[^\[\]]*+\])?)"
            R"(|(?:wrap|sub)(?:figure|table)\}(?:[ ]*+(?:\[[^\[\]]*+\]|\{[^{}]*+\})){1,4}))",
            "\\begin{center}");
        add(R"(\\end\{(?:wrap|sub|)(?:figure|table)\*?\})", "\\end{center}");
        add(R"(\\begin\{Interaction\})", "\\Interaction ");
        add(R"(\\end\{Interaction\}|\\(?:make|frame)box(?:\[[^\[\]]*+\])*+)", "");
        // Pandoc would drop an item's label, and the group that follows a command for layout.
        add(R"(\\(?<side>begin|end)\{description\})", "\\${side}{itemize}");
        add(R"(\\item\s*+\[(?<label>(?:[^\[\]{}]++|\{[^{}]*+\})*+)\])",
            "\\item \\textbf{${label}} ");
        add(R"(\\(?:(?:no)?indent|center(?:ing)?|[hv]fill|(?:big|med|small)skip|(?:new|clear)page)"
            R"(|ragged(?:right|left)|q?quad|[hv]space\*?\{[^{}]*+\})(?=\s*+[{\[]))",
            " ");
        return all;
    }();
    for (const auto& [pattern, replacement] : rewrites) tex = pattern.replaced(tex, replacement);
    return tex;
}

/// Names what pandoc left out, but for commands that only set the layout.
std::vector<std::string> lost_commands(const std::string& log) {
    static const text::Regex skipped(
        R"re("contents": ?"\\\\(?|begin\{(tikzpicture|picture|asy|tabular)|([a-zA-Z]++)))re");
    static const text::Regex layout(
        R"(^(begin|end|(no)?indent|center(ing)?|ragged.*|[hv](space|skip|fill|rule|line)|.*skip|.*size)"
        R"(|tiny|small|[lL]arge|LARGE|[hH]uge|.*page|.*break|.*style|(set|addto).*|makeat.*|label)"
        R"(|q?quad|relax|null|c?line|.*phantom|documentclass|graphicspath|maketitle|protect|bye)"
        R"(|[be]group|ding|.*family|[rs][mfc]|normalfont|selectlanguage|.*width|.*margin|.*sep|(cell|row|define)?color)$)");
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
    const Converted converted = html_from_latex(
        task, heading_macros(language) + time_limit + embedded_files().at("macros.tex") +
                  for_pandoc(with_numbered_captions(with_plain_tables(tex), language)));
    static const text::Regex line_separator("\u2028");
    result.blocks = as_blocks(parse_html(line_separator.replaced(converted.html, "<br>")));
    if (const std::vector<std::string> lost = lost_commands(converted.log); !lost.empty())
        result.problems.emplace_back(phrases::unknown_commands, text::some_of(lost));
    return result;
}

}  // namespace trojka::statement
