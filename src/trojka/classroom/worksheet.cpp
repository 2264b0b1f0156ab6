#include "trojka/classroom/worksheet.hpp"

#include <charconv>
#include <iomanip>
#include <set>
#include <sstream>

#include "trojka/archive/read_zip.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

using archive::Unreadable;
using Cell = Worksheet::Cell;
using Row = Worksheet::Row;

/// Moodle writes commas, and a spreadsheet may save the file again with semicolons or tabs.
char separator_of(const std::string& text) {
    const std::size_t at = text.find_first_of(",;\t");
    return at == std::string::npos ? ',' : text[at];
}

Cell read_cell(const std::string& text, std::size_t start, char separator) {
    Cell cell{start, start, ""};
    bool is_quoted = false;
    for (std::size_t& at = cell.end; at < text.size(); ++at) {
        const char byte = text[at];
        if (!is_quoted && (byte == separator || byte == '\n' || byte == '\r')) return cell;
        if (byte == '"' && text[start] == '"') {
            is_quoted = !is_quoted;
            if (!is_quoted || at == start) continue;
        }
        cell.value += byte;
    }
    if (is_quoted) throw Unreadable("the worksheet ends inside a quoted cell");
    return cell;
}

/// Leaves out the header and the empty rows.
std::vector<Row> read_rows(const std::string& text) {
    if (text.starts_with("PK\3\4") || text.find('\0') != std::string::npos)
        throw Unreadable("the worksheet is not CSV in UTF-8; give the file as Moodle made it");
    const char separator = separator_of(text);
    std::vector<Row> rows;
    for (std::size_t at = text.starts_with("\xef\xbb\xbf") ? 3 : 0; at < text.size();) {
        Row row;
        for (bool has_more = true; has_more; ++at) {
            at = row.emplace_back(read_cell(text, at, separator)).end;
            has_more = text[at] == separator;
        }
        if (std::ranges::any_of(row, [](const Cell& cell) { return !cell.value.empty(); }))
            rows.push_back(std::move(row));
    }
    if (rows.size() < 2) throw Unreadable("the worksheet has no students");
    rows.erase(rows.begin());
    return rows;
}

std::optional<double> number_in(std::string text) {
    std::ranges::replace(text, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
    return value;
}

/// A group or a department may be the same number on every row too. Moodle writes the maximum with
/// decimals, and after those columns.
std::size_t find_maximum(const std::vector<Row>& rows) {
    std::pair<bool, std::size_t> best;
    for (std::size_t column = 2; column < rows[0].size(); ++column) {
        const std::string& first = rows[0][column].value;
        const auto fits = [&](const Row& row) {
            return column < row.size() && row[column].value == first &&
                   (row[column - 1].value.empty() || number_in(row[column - 1].value));
        };
        if (number_in(first) > 0 && std::ranges::all_of(rows, fits))
            best = std::max(best, {first.find_first_of(".,") != std::string::npos, column});
    }
    if (best.second == 0)
        throw Unreadable(
            "the worksheet has no maximum grade; it must be Moodle's grading worksheet, of an "
            "assignment that is graded in points");
    return best.second;
}

std::string id_of(const Row& row) {
    const std::string& cell = row[0].value;
    return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

std::string name_of(const Row& row, std::size_t grade_column) {
    return text::printable(row[0].value + (grade_column > 1 ? ", " + row[1].value : ""));
}

/// A team's download has the team's id, which could be a student's too.
bool has_name(const Row& row, const std::string& name) {
    std::string cells;
    for (const Cell& cell : row) cells += text::folded(cell.value);
    return cells.find(text::folded(name.substr(name.rfind(' ') + 1))) != std::string::npos;
}

/// Moodle reads a point in any language, but a spreadsheet reads only the sheet's own mark.
std::string grade_cell(double grade, const std::string& maximum) {
    std::ostringstream stream;
    stream << std::fixed << std::setprecision(2) << grade;
    std::string cell = stream.str();
    if (maximum.find(',') == std::string::npos) return cell;
    std::ranges::replace(cell, '.', ',');
    return '"' + cell + '"';
}

}  // namespace

Worksheet::Worksheet(std::string text)
    : text_(std::move(text)), rows_(read_rows(text_)), maximum_column_(find_maximum(rows_)) {}

bool Worksheet::has_any(const Roll& roll) const {
    std::set<std::string> ids;
    for (const Row& row : rows_) ids.insert(id_of(row));
    ids.erase("");
    return std::ranges::any_of(roll.hand_ins,
                               [&](const HandIn& one) { return ids.contains(one.student.id); });
}

Worksheet::Filled Worksheet::filled(const Marks& marks) const {
    const std::string& maximum = rows_[0][maximum_column_].value;
    std::multimap<std::string, const StudentMarks*> waiting;
    for (const StudentMarks& student : marks.students) waiting.emplace(student.id, &student);
    Filled filled;
    std::size_t copied = 0;
    for (const Row& row : rows_) {
        const std::string name = name_of(row, maximum_column_ - 1);
        const std::string id = id_of(row);
        if (id.empty() || waiting.count(id) != 1) {
            filled.remarks.emplace_back(
                waiting.count(id) > 1 ? phrases::blank_incomplete : phrases::blank_absent, name);
            continue;
        }
        const StudentMarks& student = *waiting.extract(id).mapped();
        const std::optional<double> grade = marks.grade_of(student, *number_in(maximum));
        if (!grade) {
            filled.remarks.emplace_back(
                student.is_incomplete ? phrases::blank_incomplete : phrases::blank_absent, name);
            continue;
        }
        if (!has_name(row, student.name))
            filled.remarks.emplace_back(phrases::other_name, student.label, name);
        const Cell& cell = row[maximum_column_ - 1];
        filled.text += text_.substr(copied, cell.start - copied) + grade_cell(*grade, maximum);
        copied = cell.end;
    }
    filled.text += text_.substr(copied);
    for (const auto& [id, student] : waiting)
        filled.remarks.emplace_back(phrases::not_in_sheet, student->label);
    return filled;
}

}  // namespace trojka::classroom
