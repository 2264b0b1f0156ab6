// What the terminal, the class's page, the CSV and the feedback all say of a class.
#pragma once

#include "trojka/classroom/marks.hpp"

namespace trojka::report {

/// The table has a row for each student. Its columns are the name, the total, the tasks, and the
/// grade if there is one.
document::Table class_table(const classroom::Marks& marks);

/// Words each file with its reason, or the first few of a long list.
std::vector<Message> unused_lines(const std::vector<classroom::Unused>& files);

/// Explains the table's asterisks, and names the files that were not graded.
document::Document class_footnotes(const classroom::Marks& marks);

}  // namespace trojka::report
