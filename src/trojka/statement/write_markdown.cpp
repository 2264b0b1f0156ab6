#include <utility>

#include "trojka/statement/writers.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

std::string markdown_escaped(const std::string& words) {
    static const text::Regex special(R"((?<sign>[\\`*\[\]|$~]|(?<!\w)_|_(?![^\W_])|&(?=#?\w+;)))");
    static const text::Regex tag("<(?=[a-zA-Z/!?])");
    return tag.replaced(special.replaced(words, "\\${sign}"), "&lt;");
}

/// Gives a run of backticks that is longer than any in the code.
std::string fence_for(const std::string& code, std::size_t least) {
    std::size_t run = 0;
    for (const char byte : code) {
        run = byte == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string fence(least, '`');
    return fence;
}

struct MarkdownWriter {
    [[nodiscard]] std::string line(const Nodes& nodes) const {
        std::string words;
        for (const Node& node : nodes) words += part(node);
        return words;
    }

    [[nodiscard]] std::string part(const Node& node) const {
        if (node.tag.empty()) return markdown_escaped(node.text);
        if (node.tag == "br") return "<br>";
        if (node.tag == "math") return formula_text(node);
        if (node.tag == "code" || node.tag == "pre") return code(words_in({node}));
        if (node.tag == "img") {
            const std::string address = style.addresses(node["src"]);
            const std::string words = markdown_escaped(node["alt"]);
            return address.empty() ? "" : "![" + words + "](" + address + ")";
        }
        std::string inner = line(node.children);
        if (is_block(node)) return inner.ends_with("<br>") ? inner : inner + "<br>";
        if (!node["href"].empty()) return "[" + inner + "](<" + node["href"] + ">)";
        if (inner.empty() || node.tag == "a" || node.tag == "font") return inner;
        // Stars mean emphasis only where they touch a word.
        static const text::Regex between_words(R"((?s)\A[\w\x80-\xff](.*[\w\x80-\xff])?\z)");
        if (node.tag == "strong" && between_words.is_in(inner)) return "**" + inner + "**";
        if (node.tag == "em" && between_words.is_in(inner)) return "*" + inner + "*";
        return "<" + node.tag + ">" + inner + "</" + node.tag + ">";
    }

    [[nodiscard]] std::string code(const std::string& lines) const {
        static const text::Regex bar(R"(\|)");
        std::string words;
        for (const std::string& one : lines_of(lines)) {
            const std::string fence = fence_for(one, 1);
            const char* const gap = fence.size() > 1 ? " " : "";
            words.append(words.empty() ? "" : "<br>");
            if (one.empty()) continue;
            words.append(fence).append(gap).append(is_in_table ? bar.replaced(one, "\\|") : one);
            words.append(gap).append(fence);
        }
        return words;
    }

    [[nodiscard]] std::string formula_text(const Node& node) const {
        // A bar would end a table's cell, a tilde DMOJ's formula, and <b could open a tag.
        static const text::Regex awkward(R"(\\.|\s++|[|~]|<(?=[a-zA-Z/!?]))");
        const std::string tex =
            replace_each(awkward, node.text, [&](const text::Match&, const std::string& sign) {
                if (sign == "<") return std::string("< ");
                if (sign == "~") return std::string("\\ ");
                if (sign == "|") return std::string(is_in_table ? "\\vert{}" : "|");
                return sign.starts_with('\\') ? sign : " ";
            });
        if (!node["display"].empty() && !is_in_table) return "\n$$" + tex + "$$\n";
        return style.formula_mark + tex + style.formula_mark;
    }

    [[nodiscard]] std::string table(const Node& node) const {
        const MarkdownWriter inner{style, true};
        std::string lines;
        for (const Nodes& cells : grid_of(node)) {
            std::string rule = lines.empty() ? "|" : "";
            lines += "|";
            for (const Node& cell : cells) {
                std::string words = inner.line(cell.children);
                if (words.ends_with("<br>")) words.resize(words.size() - 4);
                lines.append(" ").append(words).append(" |");
                if (!rule.empty()) rule += cell["class"] == "r" ? "--:|" : "---|";
            }
            lines.append("\n").append(rule).append(rule.empty() ? "" : "\n");
        }
        return lines;
    }

    [[nodiscard]] std::string marked(const Nodes& nodes, std::string mark) const {
        const std::string indent = mark == "> " ? mark : std::string(mark.size(), ' ');
        std::string lines;
        for (const std::string& one : lines_of(blocks(nodes)))
            lines.append(one.empty() ? text::trimmed(mark) : std::exchange(mark, indent))
                .append(one)
                .append("\n");
        return lines;
    }

    [[nodiscard]] std::string block(const Node& node) const {
        static const text::Regex opens_a_block(
            R"((?m)^ ?(?<number>\d*+)(?<sign>(?<=\d)[.)](?= )|(?<!\d)[-+#>=]))");
        if (node.tag == "p")
            return opens_a_block.replaced(text::trimmed(line(node.children)),
                                          "${number}\\${sign}") +
                   "\n";
        if (node.tag == "h2" || node.tag == "h3")
            return (node.tag == "h2" ? "## " : "### ") + line(node.children) + "\n";
        if (node.tag == "pre") {
            const std::string fence = fence_for(node.text, 3) + "\n";
            return fence + node.text + fence;
        }
        if (node.tag == "hr") return "---\n";
        if (node.tag == "table") return table(node);
        if (node.tag == "object") return blocks(node.children);
        if (node.tag == "blockquote") return marked(node.children, "> ");
        std::string lines;
        for (const Node& item : node.children)
            lines += marked(item.children, mark_of(node, item, "- "));
        return lines;
    }

    [[nodiscard]] std::string blocks(const Nodes& nodes) const {
        std::string lines;
        for (const Node& node : nodes) {
            const std::string one = block(node);
            if (one != "\n") lines.append(lines.empty() ? "" : "\n").append(one);
        }
        return lines;
    }

    const MarkdownStyle& style;
    bool is_in_table = false;
};

}  // namespace

std::string markdown_of(const Statement& statement, const MarkdownStyle& style) {
    return "# " + markdown_escaped(statement.title) + "\n\n" +
           MarkdownWriter{style}.blocks(statement.blocks);
}

}  // namespace trojka::statement
