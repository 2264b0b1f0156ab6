#include "trojka/classroom/csv.hpp"

#include <algorithm>

#include "trojka/classroom/phrases.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/os/error.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

Cell read_cell(const std::string& text, std::size_t start, char separator) {
    Cell cell{start, start, ""};
    const std::size_t first = std::min(text.find_first_not_of(' ', start), text.size());
    bool is_quoted = false;
    for (std::size_t& at = cell.end = first; at < text.size(); ++at) {
        const char byte = text[at];
        if (!is_quoted && (byte == separator || byte == '\n' || byte == '\r')) break;
        if (byte == '"' && text[first] == '"') {
            is_quoted = !is_quoted;
            if (!is_quoted || at == first) continue;
        }
        cell.value += byte;
    }
    if (is_quoted) refuse_line(text, start, phrases::open_quote);
    cell.value.erase(cell.value.find_last_not_of(' ') + 1);
    return cell;
}

/// Moodle writes commas, and a spreadsheet may save the file again with semicolons or tabs.
char separator_of(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
    const std::string_view header = text.substr(0, text.find_first_of("\r\n"));
    constexpr std::string_view marks = ",;\t";
    return *std::ranges::max_element(marks, {},
                                     [&](char mark) { return std::ranges::count(header, mark); });
}

}  // namespace

void refuse_line(const std::string& text, std::size_t place, const Phrase& cause) {
    const auto line =
        std::to_string(std::ranges::count(std::string_view(text).substr(0, place), '\n') + 1);
    throw UsageError(phrases::worksheet_line, line, cause);
}

std::vector<Row> read_rows(const std::string& text) {
    constexpr std::size_t most_cells = 2'000'000;
    if (text.starts_with("PK\3\4") || text.find('\0') != std::string::npos)
        throw UsageError(phrases::worksheet_encoding);
    const std::string valid = text::valid_utf8(text);
    if (const auto bad = std::ranges::mismatch(text, valid).in1; valid != text)
        refuse_line(text, static_cast<std::size_t>(bad - text.begin()), phrases::line_encoding);
    std::size_t at = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
    const char separator = separator_of(std::string_view(text).substr(at));
    std::vector<Row> rows;
    for (std::size_t cells = 0; at < text.size();) {
        Row row;
        for (bool has_more = true; has_more; ++at) {
            if (++cells > most_cells) refuse_line(text, at, phrases::many_cells);
            at = row.emplace_back(read_cell(text, at, separator)).end;
            has_more = text[at] == separator;
        }
        if (std::ranges::any_of(row, [](const Cell& cell) { return !cell.value.empty(); }))
            rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace trojka::classroom
