#include <algorithm>

#include "trojka/statement/writers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

/// Of problemtools' fonts only the roman one has Greek letters. The others drop them in silence.
std::string with_roman_greek(const std::string& tex) {
    static const text::Regex greek(R"((?<letters>(?:[\xce\xcf][\x80-\xbf])++))");
    return greek.replaced(tex, R"({\textrm{${letters}}})");
}

/// The fonts also lack most of Unicode's arrows and mathematical signs.
std::string latex_escaped(const std::string& words) {
    static const text::Regex special(R"(->|[#$%&_{}\\^~\[\]]|\xc2\xa0|\xe2[\x84-\x9f].)");
    static const std::map<std::string, std::string> names{{"->", "$\\to$"},
                                                          {"\\", "\\textbackslash{}"},
                                                          {"^", "\\textasciicircum{}"},
                                                          {"[", "{[}"},
                                                          {"]", "{]}"},
                                                          {"~", "\\textasciitilde{}"},
                                                          {"\u00a0", "~"}};
    return replace_each(special, words, [](const text::Match&, const std::string& sign) {
        if (names.contains(sign)) return names.at(sign);
        if (sign.size() == 1) return "\\" + sign;
        return command_for(sign).empty() ? sign : "$" + command_for(sign) + "$";
    });
}

/// KaTeX takes a few signs and commands that LaTeX does not.
std::string latex_formula(const Node& node, bool is_in_table) {
    static const text::Regex foreign(R"(\\\\|\\([lg]t|[NRZ])(?![a-zA-Z])|\xe2..|×|·|\n\s*+)");
    static const text::Regex display(R"(\A\\begin\{(align|alignat|equation|gather)\*?\})");
    static const std::map<std::string, std::string> names{
        {"\\lt", "<"},          {"\\gt", ">"},          {"−", "-"},
        {"\\N", "\\mathbb{N}"}, {"\\R", "\\mathbb{R}"}, {"\\Z", "\\mathbb{Z}"}};
    std::string tex = with_roman_greek(
        replace_each(foreign, node.text, [](const text::Match&, const std::string& sign) {
            if (names.contains(sign)) return names.at(sign);
            if (sign.starts_with('\n')) return std::string(" ");
            return command_for(sign).empty() ? sign : command_for(sign) + " ";
        }));
    if (tex.empty() || display.is_in(tex)) return tex;
    return node["display"].empty() || is_in_table ? "$" + tex + "$" : "\\[" + tex + "\\]";
}

std::string latex_picture(const Node& node) {
    if (!latex_takes(node["src"])) return "";
    // A page's text is about this many pixels wide.
    constexpr double page_pixels = 700;
    const std::string width = node["width"].empty() ? "70%" : node["width"];
    const double share = std::stod(width) / (width.ends_with('%') ? 100 : page_pixels);
    const auto percent = static_cast<int>(std::clamp(share, 0.02, 1.0) * 100);
    return "\\includegraphics[width=" + text::decimal(percent / 100.0) + "\\textwidth]{" +
           node["src"] + "}";
}

struct LatexWriter {
    [[nodiscard]] std::string all(const Nodes& nodes) const {
        std::string tex;
        for (const Node& node : nodes) tex += is_block(node) ? block(node) : part(node);
        return tex;
    }

    [[nodiscard]] std::string part(const Node& node) const {
        static const std::map<std::string, std::string> commands{
            {"strong", "textbf"},    {"em", "emph"},     {"var", "emph"},
            {"mark", "textbf"},      {"font", "textbf"}, {"u", "underline"},
            {"s", "sout"},           {"code", "texttt"}, {"sup", "textsuperscript"},
            {"sub", "textsubscript"}};
        if (node.tag.empty()) return latex_escaped(node.text);
        if (node.tag == "br") return "\\leavevmode\\newline ";
        if (node.tag == "math") return latex_formula(node, is_in_table);
        if (node.tag == "img") return latex_picture(node);
        const std::string inner =
            node.tag == "code" ? with_roman_greek(all(node.children)) : all(node.children);
        if (!node["href"].empty() && node["href"] != words_in(node.children))
            return inner + " (\\texttt{" + latex_escaped(node["href"]) + "})";
        return commands.contains(node.tag) ? "\\" + commands.at(node.tag) + "{" + inner + "}"
                                           : inner;
    }

    /// Columns wrap, in proportion to their longest lines, if a cell has several or the page is
    /// full.
    static std::string columns_of(const std::vector<Nodes>& grid) {
        constexpr std::size_t page_letters = 80;
        std::vector<std::size_t> widths(grid[0].size(), 4);
        bool wraps = false;
        for (const Nodes& cells : grid) {
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const std::vector<std::string> lines = lines_of(words_in(cells[column].children));
                wraps = wraps || lines.size() > 1 ||
                        std::ranges::any_of(cells[column].children, [](const Node& block) {
                            return !text::is_among(block.tag, "p pre");
                        });
                for (const std::string& line : lines)
                    widths[column] =
                        std::clamp(text::width_of(line) + 2, widths[column], page_letters);
            }
        }
        std::size_t total = 0;
        for (const std::size_t width : widths) total += width;
        std::string columns = "|";
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const std::size_t millimetres = 145 * widths[column] / std::max(total, page_letters);
            if (wraps || total > page_letters) {
                columns.append("p{").append(std::to_string(millimetres + 1)).append("mm}|");
            } else {
                columns += grid[0][column]["class"] == "r" ? "r|" : "l|";
            }
        }
        return columns;
    }

    static std::string table(const Node& node) {
        const std::vector<Nodes> grid = grid_of(node);
        std::string tex =
            "\n\\begin{center}\n\\begin{tabular}{" + columns_of(grid) + "}\n\\hline\n";
        for (const Nodes& cells : grid) {
            for (const Node& cell : cells) {
                tex += text::trimmed(LatexWriter{true}.all(cell.children));
                tex += &cell == &cells.back() ? " \\\\ \\hline\n" : " & ";
            }
        }
        return tex + "\\end{tabular}\n\\end{center}\n";
    }

    [[nodiscard]] std::string lines(const std::string& typed) const {
        static const text::Regex awkward(R"(\\end\{|[\xce\xcf])");
        static const text::Regex space(" ");
        if (!is_in_table && !awkward.is_in(typed))
            return "\n\\begin{verbatim}\n" + typed + "\\end{verbatim}\n";
        std::string tex = "\n";
        for (const std::string& line : lines_of(typed)) {
            tex.append("\\noindent\\texttt{");
            tex.append(with_roman_greek(latex_escaped(space.replaced(line, "\u00a0"))))
                .append("}\n\n");
        }
        return tex;
    }

    [[nodiscard]] std::string items(const Node& list) const {
        std::string tex;
        for (const Node& item : list.children) {
            tex += "\\item ";
            if (!list["start"].empty())
                tex.append("[").append(mark_of(list, item, "")).append("] ");
            tex.append(text::trimmed(all(item.children))).append("\n");
        }
        return tex;
    }

    [[nodiscard]] std::string block(const Node& node) const {
        if (node.tag == "table") return table(node);
        if (node.tag == "pre") return lines(node.text);
        const std::string inner =
            text::is_among(node.tag, "ul ol") ? items(node) : all(node.children);
        if (node.tag == "h2") return "\n\\section*{\\textrm{" + inner + "}}\n";
        if (node.tag == "h3") return "\n\\subsection*{\\textrm{" + inner + "}}\n";
        const std::map<std::string, std::string> environments{
            {"ul", "itemize"}, {"ol", "enumerate"}, {"blockquote", "quote"}};
        if (!environments.contains(node.tag)) return "\n" + inner + "\n";
        const std::string& name = environments.at(node.tag);
        return "\n\\begin{" + name + "}\n" + inner + "\\end{" + name + "}\n";
    }

    bool is_in_table = false;
};

}  // namespace

std::string latex_of(const Statement& statement) {
    // problemtools takes the task's name from the comment, if there is one.
    const std::string title = with_roman_greek(latex_escaped(statement.title));
    return "\\problemname{" + title + "}\n" +
           (title == statement.title
                ? ""
                : "%% plainproblemname: " + text::first_line(statement.title) + "\n") +
           LatexWriter().all(statement.blocks);
}

}  // namespace trojka::statement
