#include "trojka/document/convert.hpp"

namespace trojka::document {
namespace {

struct LatexWriter {
    // Without \textrm, the headings' font silently drops Greek letters.
    std::string operator()(const Heading& heading) const {
        return "\\section*{\\textrm{" + escaped(heading.text) + "}}\n";
    }

    std::string operator()(const Paragraph& paragraph) const {
        return escaped(paragraph.text) + "\n";
    }

    std::string operator()(const Verbatim& verbatim) const {
        return "\\begin{verbatim}\n" + verbatim.text + "\\end{verbatim}\n";
    }

    std::string operator()(const Table& table) const {
        std::string text = "\\begin{center}\n\\begin{tabular}{" + table.alignments + "}\n" +
                           row(table.header) + "\\hline\n";
        for (const Table::Row& each : table.rows) text += row(each.cells);
        return text + "\\end{tabular}\n\\end{center}\n";
    }

    std::string operator()(const Picture& /*picture*/) const { return ""; }

    [[nodiscard]] std::string row(const std::vector<Message>& cells) const {
        std::string text;
        for (const Message& cell : cells) text += (text.empty() ? "" : " & ") + escaped(cell);
        return text + " \\\\\n";
    }

    /// Escapes the text outside formulas. A formula is TeX already.
    [[nodiscard]] std::string escaped(const Message& message) const {
        std::string text;
        bool in_formula = false;
        for (const char byte : message.text(language)) {
            in_formula = in_formula != (byte == '$');
            if (!in_formula && byte == '>' && text.ends_with('-')) {
                text.replace(text.size() - 1, 1, "$\\to$");
                continue;
            }
            if (!in_formula && std::string_view("#%&_{}").find(byte) != std::string_view::npos)
                text += '\\';
            text += byte;
        }
        return text;
    }

    Language language;
};

}  // namespace

std::string latex_of(const Document& document, Language language) {
    std::string text;
    for (const Part& part : document.parts) text += "\n" + std::visit(LatexWriter{language}, part);
    return text;
}

}  // namespace trojka::document
