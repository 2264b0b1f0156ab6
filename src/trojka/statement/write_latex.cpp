#include <algorithm>

#include "trojka/statement/writers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

std::string latex_escaped(const std::string& words) {
    static const text::Regex special("->|[#$%&_{}\\\\^~\\[\\]]|\u00a0");
    static const std::map<std::string, std::string> names{{"->", "$\\to$"},
                                                          {"\\", "\\textbackslash{}"},
                                                          {"^", "\\textasciicircum{}"},
                                                          {"[", "{[}"},
                                                          {"]", "{]}"},
                                                          {"~", "\\textasciitilde{}"},
                                                          {"\u00a0", "~"}};
    return replace_each(special, words, [](const text::Match&, const std::string& sign) {
        return names.contains(sign) ? names.at(sign) : "\\" + sign;
    });
}

/// KaTeX takes a few signs and commands that LaTeX does not.
std::string latex_formula(const Node& node, bool is_in_table) {
    static const text::Regex foreign(R"(\\[lg]t(?![a-zA-Z])|−|≤|≥|≠|×|·|…|\n\s*+)");
    static const std::map<std::string, std::string> names{
        {"\\lt", "<"},  {"\\gt", ">"},     {"−", "-"},       {"≤", "\\le "},   {"≥", "\\ge "},
        {"≠", "\\ne "}, {"×", "\\times "}, {"·", "\\cdot "}, {"…", "\\ldots "}};
    const std::string tex =
        replace_each(foreign, node.text, [](const text::Match&, const std::string& sign) {
            return names.contains(sign) ? names.at(sign) : " ";
        });
    if (tex.empty()) return "";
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
        const std::string inner = all(node.children);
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
                wraps = wraps || lines.size() > 1;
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

    [[nodiscard]] std::string block(const Node& node) const {
        if (node.tag == "table") return table(node);
        if (node.tag == "pre" && !is_in_table && node.text.find("\\end{") == std::string::npos)
            return "\n\\begin{verbatim}\n" + node.text + "\\end{verbatim}\n";
        std::string inner = all(node.children);
        for (const std::string& line : lines_of(node.text))
            inner.append("\\texttt{").append(latex_escaped(line)).append("}\n\n");
        // Without \textrm, the headings' font silently drops Greek letters.
        if (node.tag == "h2") return "\n\\section*{\\textrm{" + inner + "}}\n";
        if (node.tag == "h3") return "\n\\subsection*{\\textrm{" + inner + "}}\n";
        if (node.tag == "li") return "\\item " + text::trimmed(inner) + "\n";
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
    return "\\problemname{" + latex_escaped(statement.title) + "}\n" +
           LatexWriter().all(statement.blocks);
}

}  // namespace trojka::statement
