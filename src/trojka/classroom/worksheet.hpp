// Fills in Moodle's grading worksheet.
//
// A grade goes only into a row that has both the student's id and their name. The headers are in
// the teacher's language, and she may have added or moved columns, so the grade's column must be
// the only one that fits. Only the bytes of a grade's cell are replaced.
#pragma once

#include "trojka/classroom/csv.hpp"
#include "trojka/classroom/gradebook.hpp"

namespace trojka::classroom {

class Worksheet {
public:
    /// Throws UsageError if the text is not surely a worksheet with a grade in points.
    explicit Worksheet(std::string text);

    /// Whether any of these students has a row.
    [[nodiscard]] bool has_any(const Roll& roll) const;

    struct Filled {
        std::string text;
        /// The rows that were left as they were, and the students who have none.
        std::vector<Message> remarks;
    };
    /// A different grade that a row already holds stays, unless `overwrites`.
    [[nodiscard]] Filled filled(const Gradebook& marks, bool overwrites) const;

private:
    void find_students();
    void find_grade();
    [[nodiscard]] std::string id_of(const Row& row) const;
    [[nodiscard]] std::string label_of(const Row& row) const;

    std::string text_;
    Row header_;
    /// These are the students' rows, and each has as many cells as the header, or fewer.
    std::vector<Row> rows_;
    std::size_t id_column_ = 0;
    std::size_t grade_column_ = 0;
    std::size_t maximum_column_ = 0;
};

}  // namespace trojka::classroom
