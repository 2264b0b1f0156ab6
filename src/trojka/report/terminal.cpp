#include "trojka/report/terminal.hpp"

#include <algorithm>

#include "trojka/report/summary.hpp"
#include "trojka/report/table.hpp"

namespace trojka::report {
namespace {

struct TextWriter {
    std::string operator()(const detail::Heading& heading) const {
        const std::string text = heading.text.text(language);
        return text + "\n" + std::string(width_of(text), '-') + "\n";
    }

    std::string operator()(const detail::Paragraph& paragraph) const {
        return paragraph.text.text(language) + "\n";
    }

    std::string operator()(const detail::Verbatim& verbatim) const { return verbatim.text; }

    std::string operator()(const detail::Table& table) const {
        const bool has_marks = std::ranges::any_of(table.rows, &detail::Table::Row::marked);
        std::vector<Row> rows;
        const auto add = [&](const std::vector<Message>& cells, bool marked) {
            rows.emplace_back();
            if (has_marks) rows.back().emplace_back(marked ? ">" : "");
            for (const Message& cell : cells) rows.back().push_back(cell.text(language));
        };
        if (!table.header.empty()) add(table.header, false);
        for (const detail::Table::Row& row : table.rows) add(row.cells, row.marked);
        return aligned(rows, (has_marks ? "l" : "") + table.alignments);
    }

    std::string operator()(const detail::Picture& /*picture*/) const { return ""; }

    Language language;
};

}  // namespace

std::string plain_text(const detail::Document& document, Language language) {
    std::string text;
    const detail::Part* previous = nullptr;
    for (const detail::Part& part : document.parts) {
        const std::string block = std::visit(TextWriter{language}, part);
        if (block.empty()) continue;
        const auto is_paragraph = [](const detail::Part& each) {
            return std::holds_alternative<detail::Paragraph>(each);
        };
        const bool joined = previous == nullptr ||
                            std::holds_alternative<detail::Heading>(*previous) ||
                            (is_paragraph(*previous) && is_paragraph(part));
        text += (joined ? "" : "\n") + block;
        previous = &part;
    }
    return text;
}

std::string judgement_text(const judge::Judgement& judgement, Language language) {
    return judgement.message + "\n\n" + TextWriter{language}(subtask_table(judgement));
}

}  // namespace trojka::report
