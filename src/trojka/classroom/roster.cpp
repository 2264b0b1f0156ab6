#include "trojka/classroom/roster.hpp"

#include <sstream>

#include "trojka/classroom/csv.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/os/error.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {
namespace {

/// Gives the places of the columns that make a name, if the row is a header.
std::vector<std::size_t> name_columns(const Row& row) {
    static const text::Regex whole(
        R"((full ?name|student'?s? ?(name)?|ονοματεπωνυμο( μαθητη.*)?|μαθητησ.*)\z)");
    static const text::Regex part(
        R"(((first|last|given|family|sur|fore)?[ _]?name|(μικρο )?ονομα|επωνυμο|επιθετο)( μαθητη.*)?\z)");
    std::vector<std::size_t> parts;
    for (std::size_t place = 0; place < row.size(); ++place) {
        const std::string heading = text::folded(row[place].value);
        if (whole.match(heading)) return {place};
        if (part.match(heading)) parts.push_back(place);
    }
    return parts;
}

/// Gives nothing unless the text is a table with a header, or a column with quoted cells.
std::optional<std::vector<std::string>> names_in_table(const std::string& text, bool is_csv) {
    std::vector<Row> rows;
    try {
        rows = read_rows(text);
    } catch (const UsageError&) {
        return std::nullopt;
    }
    // A sheet may have a title above its header. A plain list may have a student named Student.
    const auto header = std::ranges::find_if(rows, [&](const Row& row) {
        return !name_columns(row).empty() && (is_csv || row.size() > 1);
    });
    const bool is_one_column =
        std::ranges::all_of(rows, [](const Row& row) { return row.size() == 1; });
    const bool has_header = header != rows.end() && (header == rows.begin() || header->size() > 1);
    if (!has_header && !(is_csv && is_one_column)) return std::nullopt;
    const std::vector<std::size_t> columns =
        has_header ? name_columns(*header) : std::vector<std::size_t>{0};
    std::vector<std::string> names;
    for (auto row = has_header ? header + 1 : rows.begin(); row != rows.end(); ++row) {
        std::string& name = names.emplace_back();
        // Where cells are parted by semicolons, a lone column has its commas unquoted.
        if (has_header && header->size() == 1 && row->size() > 1) {
            name = text.substr(row->front().start, row->back().end - row->front().start);
            continue;
        }
        for (const std::size_t place : columns)
            name.append(" ").append(place < row->size() ? (*row)[place].value : "");
    }
    return names;
}

std::vector<std::string> names_on_lines(const std::string& path, const std::string& text,
                                        bool is_csv) {
    static const text::Regex several_cells(R"([;\t"]|,.*[,@\d]|[@\d].*,)");
    std::vector<std::string> names;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (is_csv && several_cells.is_in(line)) throw UsageError(phrases::roster_header, path);
        names.push_back(line);
    }
    return names;
}

}  // namespace

std::vector<std::string> names_in_roster(const std::string& path, const std::string& bytes) {
    if (!text::is_utf8(bytes) || bytes.find('\0') != std::string::npos)
        throw UsageError(phrases::roster_encoding, path);
    const std::string text = text::as_typed(bytes);
    const std::string lower = text::lower_case(path);
    const bool is_csv = lower.ends_with(".csv") || lower.ends_with(".tsv");
    const auto in_table = names_in_table(text, is_csv);
    std::vector<std::string> names;
    for (const std::string& cell : in_table ? *in_table : names_on_lines(path, text, is_csv)) {
        const std::string name = text::trimmed(cell);
        if (name.size() > longest_name) throw UsageError(phrases::long_name, path, longest_name);
        if (!name.empty()) names.push_back(name);
    }
    if (names.empty()) throw UsageError(phrases::no_names, path);
    return names;
}

}  // namespace trojka::classroom
