// Fills in Moodle's grading worksheet.
//
// The headers are in the teacher's language, so columns are told by what they hold: the first ends
// with the student's id, the maximum is the same number on every row, and the grade is just before
// it. Only the bytes of a grade's cell are replaced.
#pragma once

#include "trojka/classroom/marks.hpp"

namespace trojka::classroom {

class Worksheet {
public:
    /// Throws Unreadable if the text is not a worksheet with a grade in points.
    explicit Worksheet(std::string text);

    /// Whether any of these students has a row.
    [[nodiscard]] bool has_any(const Roll& roll) const;

    struct Filled {
        std::string text;
        /// The rows that were left blank, and the students who have none.
        std::vector<Message> remarks;
    };
    [[nodiscard]] Filled filled(const Marks& marks) const;

    struct Cell {
        /// The place of the cell's bytes, with any quotation marks.
        std::size_t start;
        std::size_t end;
        std::string value;
    };
    using Row = std::vector<Cell>;

private:
    std::string text_;
    /// The header is left out.
    std::vector<Row> rows_;
    std::size_t maximum_column_;
};

}  // namespace trojka::classroom
