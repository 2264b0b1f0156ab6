#include "trojka/document/markdown.hpp"

#include <algorithm>
#include <cctype>

#include "trojka/document/svg.hpp"
#include "trojka/portable/escape.hpp"

namespace trojka::document {
namespace {

struct MarkdownWriter {
    std::string operator()(const Heading& heading) const {
        return "## " + heading.text.text(language) + "\n";
    }

    std::string operator()(const Paragraph& paragraph) const {
        std::string text = paragraph.text.text(language);
        std::ranges::replace(text, '$', style.formula_mark);
        return text + "\n";
    }

    std::string operator()(const Verbatim& verbatim) const {
        return "```\n" + verbatim.text + "```\n";
    }

    std::string operator()(const Table& table) const {
        std::string text = row(table.header) + "|";
        for (const char alignment : table.alignments) text += alignment == 'r' ? "--:|" : "---|";
        text += "\n";
        for (const Table::Row& each : table.rows) text += row(each.cells);
        return text;
    }

    std::string operator()(const Picture& picture) const {
        if (style.picture_address.empty()) return "";
        return "![" + caption_of(picture, language) + "](" + style.picture_address + ")\n";
    }

    [[nodiscard]] std::string row(const std::vector<Message>& cells) const {
        std::string text = "|";
        for (const Message& cell : cells) text += " " + cell.text(language) + " |";
        return text + "\n";
    }

    const MarkdownStyle& style;
    Language language;
};

}  // namespace

std::string markdown_of(const Document& document, const MarkdownStyle& style, Language language) {
    std::string text = document.title.empty() ? "" : "# " + document.title.text(language) + "\n";
    for (const Part& part : document.parts) {
        const std::string block = std::visit(MarkdownWriter{style, language}, part);
        text += (text.empty() || block.empty() ? "" : "\n") + block;
    }
    return text;
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool plain = std::isalnum(byte) != 0 ||
                           std::string_view("-._/,=").find(character) != std::string_view::npos;
        encoded += plain ? std::string(1, character) : "%" + portable::escaped_byte(byte).substr(2);
    }
    return encoded;
}

std::string data_address(std::string_view svg) {
    return "data:image/svg+xml," + percent_encoded(svg);
}

}  // namespace trojka::document
