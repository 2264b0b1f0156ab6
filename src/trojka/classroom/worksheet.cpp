#include "trojka/classroom/worksheet.hpp"

#include <charconv>
#include <iomanip>
#include <set>
#include <sstream>

#include "trojka/classroom/phrases.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {
namespace {

const std::string& value_at(const Row& row, std::size_t column) {
    static const std::string none;
    return column < row.size() ? row[column].value : none;
}

std::optional<double> grade_in(std::string text) {
    std::ranges::replace(text, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
    return value;
}

/// Gives the word before the id in a cell such as "Participant 4101", or else an empty text.
std::string word_before_id(const std::string& cell) {
    static const text::Regex identifier(R"((?<word>[^\d@]*[^\d\s@.,-])\s*\d+\z)");
    return identifier.match(cell, "word").value_or("");
}

/// Moodle may put the surname first, and drops some punctuation from a folder's name.
std::multiset<std::string> words_of_name(const std::string& name) {
    static const text::Regex dropped(R"(['`"&<>|:*?\\/.]|’)");
    static const text::Regex gap("[,_-]|\u00a0");
    const std::vector<std::string> words =
        text::words_of(gap.replaced(dropped.replaced(text::folded(name), ""), " "));
    return {words.begin(), words.end()};
}

/// An id alone could be a team's, or that of another assignment's student. Under anonymous marking
/// the download has the word before the id for a name.
bool has_name(const Row& row, const Student& student) {
    const auto name = words_of_name(student.name);
    const auto anonymous = words_of_name(student.name + " " + student.id);
    return std::ranges::any_of(row, [&](const Cell& cell) {
        const auto words = words_of_name(cell.value);
        return !words.empty() && (words == name || words == anonymous);
    });
}

/// Tells for each column whether all its cells are numbers or empty.
std::vector<bool> numeric_columns(const std::vector<Row>& rows, std::size_t count) {
    std::vector<bool> is_numeric(count, true);
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < std::min(count, row.size()); ++column) {
            if (!row[column].value.empty() && !grade_in(row[column].value))
                is_numeric[column] = false;
        }
    }
    return is_numeric;
}

/// Tells whether the column has one positive number on every row.
bool is_a_constant(const std::vector<Row>& rows, std::size_t column) {
    const std::string& first = value_at(rows[0], column);
    return grade_in(first) > 0 && std::ranges::all_of(rows, [&](const Row& row) {
               return value_at(row, column) == first;
           });
}

/// Tells whether two headers end in the same word, as "Bewertung" and "Bestwertung" do.
bool end_alike(const std::string& one, const std::string& other) {
    constexpr std::size_t letters = 5;
    return one.size() >= letters && other.ends_with(one.substr(one.size() - letters));
}

/// Moodle reads a point in any language, but a spreadsheet reads only the sheet's own mark.
std::string grade_text(double grade, const std::string& maximum) {
    std::ostringstream stream;
    stream << std::fixed << std::setprecision(2) << grade;
    std::string text = stream.str();
    if (maximum.find(',') != std::string::npos) std::ranges::replace(text, '.', ',');
    return text;
}

}  // namespace

Worksheet::Worksheet(std::string text) : text_(std::move(text)), rows_(read_rows(text_)) {
    constexpr std::size_t most_columns = 1000;
    if (rows_.size() < 2) throw UsageError(phrases::worksheet_empty);
    header_ = std::move(rows_[0]);
    rows_.erase(rows_.begin());
    const auto names =
        std::ranges::count_if(header_, [](const Cell& cell) { return !cell.value.empty(); });
    if (names < 3 || header_.size() > most_columns)
        refuse_line(text_, header_[0].start, phrases::not_the_header);
    find_students();
    find_grade();
    for (const Row& row : rows_) {
        if (row.size() <= grade_column_) refuse_line(text_, row[0].start, phrases::short_row);
    }
}

/// The ids are in the column where the most different numbers follow one word. Any other row, such
/// as one of averages, is no student's.
void Worksheet::find_students() {
    std::pair<bool, std::size_t> best;
    std::string word;
    bool is_tied = false;
    for (std::size_t column = 0; column < header_.size(); ++column) {
        std::map<std::string, std::set<std::string>> cells;
        for (const Row& row : rows_)
            cells[word_before_id(value_at(row, column))].insert(value_at(row, column));
        cells.erase("");
        const std::string name = text::folded(header_[column].value);
        const bool is_named =
            name.starts_with("identif") || text::is_among(name, "id αναγνωριστικο");
        for (const auto& [start, ids] : cells) {
            if (std::pair(is_named, ids.size()) < best) continue;
            is_tied = std::pair(is_named, ids.size()) == best;
            best = {is_named, ids.size()};
            id_column_ = column;
            word = start;
        }
    }
    if (word.empty() || is_tied) throw UsageError(phrases::worksheet_ids);
    std::erase_if(
        rows_, [&](const Row& row) { return word_before_id(value_at(row, id_column_)) != word; });
    for (const Row& row : rows_) {
        if (row.size() > header_.size() &&
            std::any_of(row.begin() + std::ssize(header_), row.end(),
                        [](const Cell& cell) { return !cell.value.empty(); }))
            refuse_line(text_, row[0].start, phrases::long_row);
    }
}

/// The maximum is the same number on every row, and its header holds the grade's, as "Maximum
/// grade" does. In a language where it does not, the sheet must be as Moodle wrote it: the maximum
/// has decimals, and the grade stands just before it, with a like header or with no rival.
void Worksheet::find_grade() {
    std::vector<std::string> names;
    for (const Cell& cell : header_) names.push_back(text::folded(cell.value));
    const auto is_known = [](const std::string& name) {
        return text::is_among(name, "grade βαθμοσ");
    };
    const bool has_known = std::ranges::any_of(names, is_known);
    std::vector<std::pair<std::size_t, std::size_t>> by_name;
    std::vector<std::pair<std::size_t, std::size_t>> by_place;
    const std::vector<bool> is_numeric = numeric_columns(rows_, names.size());
    const bool has_no_rival = std::ranges::count(is_numeric, true) == 2;
    for (std::size_t most = 0; most < names.size(); ++most) {
        const std::string& first = value_at(rows_[0], most);
        if (!is_a_constant(rows_, most)) continue;
        for (std::size_t grade = 0; grade < names.size(); ++grade) {
            const std::string& name = names[grade];
            if (name == names[most] || (has_known ? !is_known(name) : !is_numeric[grade])) continue;
            if (name.size() > 2 && names[most].find(name) != std::string::npos)
                by_name.emplace_back(grade, most);
            if (grade + 1 == most && grade > 0 && first.find_first_of(".,") != std::string::npos &&
                (has_known || has_no_rival || end_alike(name, names[most])))
                by_place.emplace_back(grade, most);
        }
    }
    const auto& found = by_name.empty() ? by_place : by_name;
    if (found.size() != 1) throw UsageError(phrases::worksheet_columns);
    std::tie(grade_column_, maximum_column_) = found[0];
}

std::string Worksheet::id_of(const Row& row) const {
    const std::string& cell = row[id_column_].value;
    return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

std::string Worksheet::label_of(const Row& row) const {
    const std::string& next = value_at(row, id_column_ + 1);
    return text::printable(row[id_column_].value +
                           (next.empty() || grade_in(next) ? "" : ", " + next));
}

bool Worksheet::has_any(const Roll& roll) const {
    std::multimap<std::string, const Row*> by_id;
    for (const Row& row : rows_) by_id.emplace(id_of(row), &row);
    return std::ranges::any_of(roll.hand_ins, [&](const HandIn& one) {
        const auto found = by_id.find(one.student.id);
        return found != by_id.end() && has_name(*found->second, one.student);
    });
}

Worksheet::Filled Worksheet::filled(const Gradebook& marks, bool overwrites) const {
    const std::string& maximum = rows_[0][maximum_column_].value;
    std::multimap<std::string, const StudentMarks*> waiting;
    for (const StudentMarks& student : marks.students) waiting.emplace(student.id, &student);
    Filled filled;
    std::size_t copied = 0;
    for (const Row& row : rows_) {
        const std::string label = label_of(row);
        const std::string id = id_of(row);
        if (waiting.count(id) != 1) {
            filled.remarks.emplace_back(
                waiting.count(id) > 1 ? phrases::blank_incomplete : phrases::blank_absent, label);
            continue;
        }
        const StudentMarks& student = *waiting.find(id)->second;
        if (!has_name(row, student)) {
            filled.remarks.emplace_back(phrases::other_name, student.label, label);
            continue;
        }
        waiting.erase(id);
        const std::optional<double> grade = marks.grade_of(student, *grade_in(maximum));
        if (!grade) {
            filled.remarks.emplace_back(
                student.is_incomplete ? phrases::blank_incomplete : phrases::blank_absent, label);
            continue;
        }
        const Cell& cell = row[grade_column_];
        const std::string text = grade_text(*grade, maximum);
        if (!overwrites && !cell.value.empty() && grade_in(cell.value) != grade_in(text)) {
            filled.remarks.emplace_back(phrases::grade_is_kept, label, text::printable(cell.value),
                                        text);
            continue;
        }
        filled.text += text_.substr(copied, cell.start - copied);
        filled.text += text.find(',') == std::string::npos ? text : '"' + text + '"';
        copied = cell.end;
    }
    filled.text += text_.substr(copied);
    for (const auto& [id, student] : waiting)
        filled.remarks.emplace_back(phrases::not_in_sheet, student->label);
    return filled;
}

}  // namespace trojka::classroom
