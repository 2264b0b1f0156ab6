// Markdown would take a formula's * and _ for emphasis. So each formula is lifted out first, and a
// numbered mark holds its place until the tree is built.
#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

/// No formula or comment starts in code, in an address or at an escaped character.
constexpr const char* literal_pattern =
    R"re(^[ \t]*+(?<fence>```++(?=[^`\n]*+\n)|~~~++).*?(?:\n[ \t]*+\k<fence>|\z))re"
    R"re(|(?<!`)(?<ticks>`++)(?:[^`\n]++|\n(?!\n)|(?!\k<ticks>(?!`))`++)*+\k<ticks>)re"
    R"re(|\]\([^\s()]*+\)|https?://[^\s<>]++|\\[\\$~`])re";

/// Gives a pattern whose third group is a formula's opening mark, and whose fourth is its TeX.
text::Regex formula_pattern(const std::string& inline_form) {
    return text::Regex("(?sm)(?!```math)(?:" + std::string(literal_pattern) +
                       R"re()|(?|(\$`)([^`\n]++)`\$|(```math)\n([^`]++)```)re"
                       R"re(|(\${6}|\${3}|\${2})((?:[^$\\]++|\\.|\$(?!\$))++)\3)re"
                       R"re(|(\\\()((?:[^\\]++|\\[^()])++)\\\))re"
                       R"re(|^(\\\[)((?:[^\\]++|\\[^\[\]])++)\\\]$|)re" +
                       inline_form + ")");
}

// A sum of money is no formula.
constexpr const char* dollar_form =
    R"re((?<![\d$])(\$)((?:[^$\\\n`]++|\\.|\n(?![ \t]*+\n))++)\$(?!\d))re";
constexpr const char* tilde_form = R"re((?<!~)(~)((?:[^~\\\n`]++|\\.|\n(?![ \t]*+\n))++)~(?!~))re";

class Formulas {
public:
    /// In Jekyll, $$ is displayed only if it is a paragraph of its own.
    std::string lift(const text::Regex& pattern, const std::string& source, bool is_jekyll) {
        static const text::Regex line_end(R"(\G[ \t]*+(\n|\z))");
        return replace_each(pattern, source, [&](const text::Match& match, std::string whole) {
            const std::string& mark = match.groups[2];
            if (mark.empty()) return whole;
            const std::size_t before = match.start == 0
                                           ? std::string::npos
                                           : source.find_last_not_of(" \t", match.start - 1);
            const bool starts_block =
                before == std::string::npos || before == 0 ||
                (source[before] == '\n' && (!is_jekyll || source[before - 1] == '\n'));
            const bool is_displayed =
                mark == "$$" ? starts_block && line_end.search(source, match.end).has_value()
                             : text::is_among(mark, R"($$$$$$ \[ ```math)");
            // TeX would take a bare % for a comment, and its writer means a percentage.
            static const text::Regex percent(R"((?<!\\)%)");
            lifted_.emplace_back(whole,
                                 formula(percent.replaced(match.groups[3], "\\%"), is_displayed));
            return "\ue000" + std::to_string(lifted_.size() - 1) + "\ue001";
        });
    }

    /// Puts each formula back, or its source if it turned out to be in code.
    void restore(Nodes& nodes, bool is_code = false) const {
        static const text::Regex place("\ue000(\\d+)\ue001");
        const auto source_at = [&](const text::Match& match, const std::string&) {
            return lifted_.at(match.number(0)).first;
        };
        Nodes restored;
        for (Node& node : nodes) {
            for (auto& [name, value] : node.attributes)
                value = replace_each(place, value, source_at);
            if (is_code || !node.tag.empty()) node.text = replace_each(place, node.text, source_at);
            std::size_t at = 0;
            while (const auto match = place.search(node.text, at)) {
                restored.push_back({"", node.text.substr(at, match->start - at)});
                restored.push_back(lifted_.at(match->number(0)).second);
                at = match->end;
            }
            node.text.erase(0, at);
            restore(node.children, is_code || node.tag == "pre" || node.tag == "code");
            restored.push_back(std::move(node));
        }
        nodes = std::move(restored);
    }

private:
    std::vector<std::pair<std::string, Node>> lifted_;
};

const text::Regex& dollar_formulas() {
    static const text::Regex pattern = formula_pattern(dollar_form);
    return pattern;
}

/// DMOJ's sites write ~x~, and take $ for itself. The commoner mark tells which is meant.
const text::Regex& formulas_of(const std::string& markdown) {
    static const text::Regex tildes = formula_pattern(tilde_form);
    // "~5 or ~6" means roughly, and has a space before its second mark.
    const auto count = [&](const text::Regex& pattern, const char* mark) {
        return std::ranges::count_if(pattern.search_all(markdown, 5000), [&](const auto& match) {
            return match.groups[2] == mark && !match.groups[3].ends_with(' ');
        });
    };
    return count(tildes, "~") > count(dollar_formulas(), "$") ? tildes : dollar_formulas();
}

/// Drops comments, and the directions that kramdown and Liquid put in braces.
std::string without_asides(const std::string& markdown) {
    static const text::Regex aside("(?sm)(?<kept>" + std::string(literal_pattern) +
                                   R"re()|<!--.*?(?:-->|\z)|\{::comment\}.*?(?:\{:/\w*\}|\z))re"
                                   R"re(|\{%-?\s*comment\s*-?%\}.*?(?:endcomment\s*-?%\}|\z))re"
                                   R"re(|(?<!\))\{:(?:[ :./#]|\w+=)[^{}\n]*+\})re");
    return aside.replaced(markdown, "${kept}");
}

/// DMOJ's site draws a LaTeX document as a picture. Here it is a picture that is missing.
std::string without_latex(const std::string& markdown) {
    static const text::Regex block(
        "(?sm)(?:" + std::string(literal_pattern) +
        R"re()(*SKIP)(*FAIL)|<latex>(?:[^<]++|<(?!/?latex>))*+</latex>)re");
    return block.replaced(markdown, R"(<img src="&lt;latex&gt;">)");
}

/// In kramdown a table needs no header, and its rule may have empty or too few cells.
std::string with_github_tables(const std::string& markdown) {
    static const text::Regex table("(?sm)" + std::string(literal_pattern) +
                                   R"re(|(^(?:\|[^\n]*+(?:\n|\z))++))re");
    static const text::Regex cell(R"(\|((?:\\.|[^|\\])++|(?=\|)))");
    static const text::Regex rule(R"(\A[|:\s]*+-[-|:\s]*+\z)");
    constexpr std::size_t most_columns = 64;
    const auto cells_of = [](const std::string& row) {
        return cell.search_all(text::trimmed(row), most_columns);
    };
    return replace_each(table, markdown, [&](const text::Match& match, const std::string& whole) {
        if (match.groups[2].empty()) return whole;
        std::vector<std::string> rows = lines_of(whole);
        std::size_t width = 0;
        for (const std::string& row : rows) width = std::max(width, cells_of(row).size());
        if (rows.size() < 2 || !rule.is_in(rows[1])) rows.insert(rows.begin(), 2, "|");
        std::string mended = "\n";
        for (std::size_t row = 0; row < 2; ++row) {
            const std::vector<text::Match> cells = cells_of(rows[row]);
            for (std::size_t column = 0; column < width; ++column) {
                const std::string words =
                    column < cells.size() ? text::trimmed(cells[column].groups[0]) : "";
                mended.append("| ").append(row == 1 && words.empty() ? "-" : words).append(" ");
            }
            mended += "|\n";
        }
        for (std::size_t row = 2; row < rows.size(); ++row) mended.append(rows[row]).append("\n");
        return mended + "\n";
    });
}

std::string html_from(const std::string& markdown) {
    // The library fills every row to the width of its table's first, which could take all memory.
    constexpr std::size_t most_cells = 2'000'000;
    const std::vector<std::string> lines = lines_of(markdown);
    for (const std::string& line : lines) {
        if (static_cast<std::size_t>(std::ranges::count(line, '|')) * lines.size() > most_cells)
            throw UsageError(phrases::huge_table);
    }
    constexpr int options =
        CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(options),
                                                                        cmark_parser_free);
    for (const char* name : {"table", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(cmark_parser_finish(parser.get()),
                                                                  cmark_node_free);
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(root.get(), options, cmark_parser_get_syntax_extensions(parser.get())),
        std::free);
    // kramdown gives a picture's size after it, as {:width="200px"}.
    static const text::Regex sized(
        R"( />\{:(?:[^{}]*?(?<key>width|height)=&quot;(?<size>[\w.%]++))?[^{}]*+\})");
    return sized.replaced(html.get(), R"( ${key}="${size}" />)");
}

void lift_from_text(Nodes& nodes, Formulas& formulas) {
    for (Node& node : nodes) {
        if (node.tag.empty()) node.text = formulas.lift(dollar_formulas(), node.text, false);
        if (node.tag != "math") lift_from_text(node.children, formulas);
    }
}

}  // namespace

Nodes read_markdown(const std::string& markdown) {
    static const text::Regex front_matter(R"((?s)\A---[ \t]*\n(?:[\w#].*?\n)??---[ \t]*(?:\n|\z))");
    const std::string body =
        without_mark_entities(without_latex(without_asides(front_matter.replaced(markdown, ""))));
    Formulas formulas;
    const bool is_jekyll = front_matter.is_in(markdown);
    const std::string lifted = formulas.lift(formulas_of(body), body, is_jekyll);
    Nodes nodes = parse_html(html_from(is_jekyll ? with_github_tables(lifted) : lifted));
    formulas.restore(nodes);
    return as_blocks(std::move(nodes));
}

Nodes read_html(const std::string& html) {
    Nodes nodes = parse_html(html);
    Formulas formulas;
    lift_from_text(nodes, formulas);
    formulas.restore(nodes);
    return as_blocks(std::move(nodes));
}

}  // namespace trojka::statement
