#include "trojka/report/markdown.hpp"

#include <algorithm>
#include <cctype>

#include "trojka/portable/escape.hpp"
#include "trojka/report/svg.hpp"

namespace trojka::report {
namespace {

struct MarkdownWriter {
    std::string operator()(const detail::Heading& heading) const {
        return "## " + heading.text.text(language) + "\n";
    }

    std::string operator()(const detail::Paragraph& paragraph) const {
        std::string text = paragraph.text.text(language);
        std::ranges::replace(text, '$', style.formula_mark);
        return text + "\n";
    }

    std::string operator()(const detail::Verbatim& verbatim) const {
        return "```\n" + verbatim.text + "```\n";
    }

    std::string operator()(const detail::Table& table) const {
        std::string text = row(table.header) + "|";
        for (const char alignment : table.alignments) text += alignment == 'r' ? "--:|" : "---|";
        text += "\n";
        for (const detail::Table::Row& each : table.rows) text += row(each.cells);
        return text;
    }

    std::string operator()(const detail::Picture& picture) const {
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

std::string markdown_of(const detail::Document& document, const MarkdownStyle& style,
                        Language language) {
    std::string text = style.title.empty() ? "" : "# " + style.title.text(language) + "\n";
    for (const detail::Part& part : document.parts) {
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
        encoded += plain ? std::string(1, character) : "%" + detail::escaped_byte(byte).substr(2);
    }
    return encoded;
}

std::string data_address(std::string_view svg) {
    return "data:image/svg+xml," + percent_encoded(svg);
}

}  // namespace trojka::report
