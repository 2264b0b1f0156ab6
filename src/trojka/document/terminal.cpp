#include <algorithm>
#include <array>

#include "trojka/document/convert.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::document {
namespace {

struct TextWriter {
    [[nodiscard]] std::string painted(const std::string& lines, Tone tone) const {
        constexpr std::array codes{"", "32", "33", "31", "1"};
        if (!terminal.has_colour || tone == Tone::plain) return lines;
        return "\x1b[" + std::string(codes.at(static_cast<std::size_t>(tone))) + "m" +
               lines.substr(0, lines.size() - 1) + "\x1b[0m\n";
    }

    std::string operator()(const Heading& heading) const {
        const std::string text = heading.text.text(language);
        if (terminal.has_colour) return "\x1b[1;36m" + text + "\x1b[0m\n";
        return text + "\n" + std::string(text::width_of(text), '-') + "\n";
    }

    std::string operator()(const Paragraph& paragraph) const {
        const std::string text = paragraph.text.text(language);
        if (terminal.columns == 0) return painted(text + "\n", paragraph.tone);
        std::string lines;
        for (const std::string& line : text::wrapped(text, terminal.columns)) lines += line + "\n";
        return painted(lines, paragraph.tone);
    }

    std::string operator()(const Verbatim& verbatim) const {
        return painted(verbatim.text, verbatim.tone);
    }

    std::string operator()(const Table& table) const {
        constexpr std::size_t usual_columns = 80;
        const bool has_marks = std::ranges::any_of(table.rows, &Table::Row::marked);
        std::vector<text::Row> rows;
        std::vector<Tone> tones;
        const auto add = [&](const Table::Row& row) {
            tones.push_back(row.tone);
            rows.emplace_back();
            if (has_marks) rows.back().emplace_back(row.marked ? ">" : "");
            for (const Message& cell : row.cells) rows.back().push_back(cell.text(language));
        };
        if (!table.header.empty()) add({table.header, false, Tone::strong});
        for (const Table::Row& row : table.rows) add(row);
        std::string text;
        auto tone = tones.begin();
        for (const std::string& lines :
             text::aligned(rows, (has_marks ? "l" : "") + table.alignments,
                           terminal.columns == 0 ? usual_columns : terminal.columns))
            text += painted(lines, *tone++);
        return text;
    }

    std::string operator()(const Picture& /*picture*/) const { return ""; }

    Language language;
    Terminal terminal;
};

}  // namespace

std::string plain_text(const Document& document, Language language, const Terminal& terminal) {
    const TextWriter writer{language, terminal};
    std::string text;
    const Part* previous = nullptr;
    for (const Part& part : document.parts) {
        const std::string block = std::visit(writer, part);
        if (block.empty()) continue;
        const auto is_paragraph = [](const Part& each) {
            return std::holds_alternative<Paragraph>(each);
        };
        const bool joined =
            previous == nullptr || std::holds_alternative<Heading>(*previous) ||
            (is_paragraph(*previous) && is_paragraph(part) && terminal.columns == 0);
        text += (joined ? "" : "\n") + block;
        previous = &part;
    }
    return text;
}

}  // namespace trojka::document
