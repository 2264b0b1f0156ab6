#include "trojka/document/read_markdown.hpp"

#include <cmark-gfm-core-extensions.h>

#include <memory>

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

}  // namespace trojka::document
