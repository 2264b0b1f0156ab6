#include <algorithm>

#include "trojka/statement/phrases.hpp"
#include "trojka/statement/writers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

/// Uses Unicode's raised or lowered characters, if it has them all.
std::string script_text(const std::string& words, bool is_raised) {
    static const text::Regex character(R"([^\x80-\xbf][\x80-\xbf]*+)");
    static const auto plain = text::words_of("0 1 2 3 4 5 6 7 8 9 + − i j k n o ο s t h r ∘");
    static const auto raised = text::words_of("⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹ ⁺ ⁻ ⁱ ʲ ᵏ ⁿ ᵒ ᵒ ˢ ᵗ ʰ ʳ °");
    static const auto lowered = text::words_of("₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉ ₊ ₋ ᵢ ⱼ ₖ ₙ");
    const std::vector<std::string>& forms = is_raised ? raised : lowered;
    bool has_all = true;
    std::string moved =
        replace_each(character, words, [&](const text::Match&, const std::string& one) {
            const auto place =
                static_cast<std::size_t>(std::ranges::find(plain, one) - plain.begin());
            has_all = has_all && place < forms.size();
            return has_all ? forms[place] : one;
        });
    if (has_all) return moved;
    return is_raised ? "^(" + words + ")" : "[" + words + "]";
}

struct TerminalWriter {
    [[nodiscard]] std::string line(const Nodes& nodes) const {
        std::string words;
        for (const Node& node : nodes) words += part(node);
        return words;
    }

    [[nodiscard]] std::string part(const Node& node) const {
        const std::string inner = node.children.empty() ? node.text : line(node.children);
        if (node.tag == "br") return "\n";
        if (node.tag == "sup" || node.tag == "sub") return script_text(inner, node.tag == "sup");
        if (node.tag == "img")
            return Message(phrases::picture, node["alt"].empty() ? "" : ": " + node["alt"])
                .text(language);
        if (!node["display"].empty()) return "\n\u00a0\u00a0\u00a0\u00a0" + inner + "\n";
        if (!node["href"].empty() && node["href"] != inner)
            return inner + " <" + node["href"] + ">";
        return is_block(node) && !inner.ends_with('\n') ? inner + "\n" : inner;
    }

    [[nodiscard]] std::string paragraph(const Node& node) const {
        std::string lines;
        for (const std::string& words : lines_of(line(node.children))) {
            for (const std::string& one : text::wrapped(words, terminal.columns))
                lines += one + "\n";
        }
        return lines;
    }

    /// A cell's lines become rows, so that a sample in a table keeps its shape.
    [[nodiscard]] std::string table(const Node& node) const {
        const std::vector<Nodes> grid = grid_of(node);
        document::Table shown;
        for (const Node& cell : grid[0]) shown.alignments += cell["class"] == "r" ? 'r' : 'l';
        for (const Nodes& cells : grid) {
            const std::size_t first = shown.rows.size();
            for (std::size_t column = 0; column < cells.size(); ++column) {
                for (std::size_t row = first;
                     const std::string& words : lines_of(line(cells[column].children))) {
                    if (row == shown.rows.size()) {
                        shown.rows.push_back({std::vector<Message>(cells.size())});
                        if (cells[0].tag == "th") shown.rows.back().tone = document::Tone::strong;
                    }
                    shown.rows[row++].cells[column] = Message(text::trimmed(words));
                }
            }
        }
        return plain(shown);
    }

    [[nodiscard]] std::string indented(const Nodes& nodes, std::string mark) const {
        constexpr std::size_t narrowest = 20;
        const std::size_t width = mark == "• " ? 2 : mark.size();
        TerminalWriter inner = *this;
        inner.terminal.columns = std::max(terminal.columns, narrowest + width) - width;
        std::string lines;
        for (const std::string& one : lines_of(inner.blocks(nodes))) {
            lines.append(one.empty() ? "" : mark).append(one).append("\n");
            mark.assign(width, ' ');
        }
        return lines;
    }

    [[nodiscard]] std::string block(const Node& node) const {
        if (node.tag == "p") return paragraph(node);
        if (node.tag == "pre") return node.text;
        if (node.tag == "table") return table(node);
        if (node.tag == "h2" || node.tag == "h3") return heading(line(node.children));
        if (node.tag != "ul" && node.tag != "ol") return indented(node.children, "  ");
        std::string lines;
        for (const Node& item : node.children)
            lines += indented(item.children, mark_of(node, item, "• "));
        return lines;
    }

    [[nodiscard]] std::string blocks(const Nodes& nodes) const {
        std::string lines;
        for (bool is_joined = true; const Node& node : nodes) {
            lines.append(is_joined ? "" : "\n").append(block(node));
            is_joined = node.tag.starts_with('h');
        }
        return lines;
    }

    [[nodiscard]] std::string heading(const std::string& words) const {
        std::string lines;
        for (const std::string& one : text::wrapped(words, terminal.columns))
            lines += plain(document::Heading{Message(one)});
        return lines;
    }

    [[nodiscard]] std::string plain(document::Part one) const {
        document::Document whole;
        whole.add(std::move(one));
        return document::plain_text(whole, language, terminal);
    }

    Language language;
    document::Terminal terminal;
};

}  // namespace

std::string terminal_text(const Statement& statement, Language language,
                          const document::Terminal& terminal) {
    const TerminalWriter writer{language, terminal};
    return writer.heading(statement.title) + "\n" + writer.blocks(statement.blocks);
}

}  // namespace trojka::statement
