#include "trojka/document/terminal.hpp"

#include <algorithm>

#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::document {
namespace {

struct TextWriter {
    std::string operator()(const Heading& heading) const {
        const std::string text = heading.text.text(language);
        return text + "\n" + std::string(text::width_of(text), '-') + "\n";
    }

    std::string operator()(const Paragraph& paragraph) const {
        return paragraph.text.text(language) + "\n";
    }

    std::string operator()(const Verbatim& verbatim) const { return verbatim.text; }

    std::string operator()(const Table& table) const {
        const bool has_marks = std::ranges::any_of(table.rows, &Table::Row::marked);
        std::vector<text::Row> rows;
        const auto add = [&](const std::vector<Message>& cells, bool marked) {
            rows.emplace_back();
            if (has_marks) rows.back().emplace_back(marked ? ">" : "");
            for (const Message& cell : cells) rows.back().push_back(cell.text(language));
        };
        if (!table.header.empty()) add(table.header, false);
        for (const Table::Row& row : table.rows) add(row.cells, row.marked);
        return text::aligned(rows, (has_marks ? "l" : "") + table.alignments);
    }

    std::string operator()(const Picture& /*picture*/) const { return ""; }

    Language language;
};

}  // namespace

std::string plain_text(const Document& document, Language language) {
    std::string text;
    const Part* previous = nullptr;
    for (const Part& part : document.parts) {
        const std::string block = std::visit(TextWriter{language}, part);
        if (block.empty()) continue;
        const auto is_paragraph = [](const Part& each) {
            return std::holds_alternative<Paragraph>(each);
        };
        const bool joined = previous == nullptr || std::holds_alternative<Heading>(*previous) ||
                            (is_paragraph(*previous) && is_paragraph(part));
        text += (joined ? "" : "\n") + block;
        previous = &part;
    }
    return text;
}

}  // namespace trojka::document
