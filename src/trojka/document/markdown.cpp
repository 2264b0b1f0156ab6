#include <cmark-gfm-core-extensions.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "trojka/document/convert.hpp"
#include "trojka/portable/escape.hpp"

namespace trojka::document {
namespace {

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
         child = cmark_node_next(child)) {
        children.push_back(child);
    }
    return children;
}

[[noreturn]] void refuse(cmark_node* node) {
    throw std::invalid_argument(
        "line " + std::to_string(cmark_node_get_start_line(node)) +
        " has Markdown that trojka cannot show: " + cmark_node_get_type_string(node));
}

Message text_of(cmark_node* block) {
    std::string text;
    for (cmark_node* node : children_of(block)) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_TEXT && type != CMARK_NODE_SOFTBREAK) refuse(node);
        text += type == CMARK_NODE_TEXT ? cmark_node_get_literal(node) : " ";
    }
    return Message(text);
}

Table table_of(cmark_node* node) {
    Table table;
    for (cmark_node* row : children_of(node)) {
        auto& cells = table.header.empty() ? table.header : table.rows.emplace_back().cells;
        for (cmark_node* cell : children_of(row)) cells.push_back(text_of(cell));
    }
    const std::uint8_t* const alignments = cmark_gfm_extensions_get_table_alignments(node);
    for (std::size_t column = 0; column < table.header.size(); ++column)
        table.alignments += alignments[column] == 'r' ? 'r' : 'l';
    return table;
}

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

Document read_markdown(std::string_view markdown, const CommentHandler& on_comment) {
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(
        cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(cmark_parser_finish(parser.get()),
                                                                  cmark_node_free);
    Document document;
    for (cmark_node* block : children_of(root.get())) {
        const std::string_view type = cmark_node_get_type_string(block);
        if (type == "heading" && cmark_node_get_heading_level(block) == 1) {
            document.title = text_of(block);
        } else if (type == "heading") {
            document.add(Heading{text_of(block)});
        } else if (type == "paragraph") {
            document.add(Paragraph{text_of(block)});
        } else if (type == "table") {
            document.add(table_of(block));
        } else if (type == "html_block") {
            const std::string_view html = cmark_node_get_literal(block);
            if (!html.starts_with("<!--")) refuse(block);
            on_comment(html.substr(0, html.find('\n')), document);
        } else {
            refuse(block);
        }
    }
    return document;
}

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

}  // namespace trojka::document
