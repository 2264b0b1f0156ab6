// Words a class's marks as tables, for the terminal, the pages and a spreadsheet.
#pragma once

#include <string>
#include <vector>

#include "trojka/classroom/gradebook.hpp"

namespace trojka::report {

/// Puts an asterisk before the total if ungraded work could raise it.
Message starred_if_incomplete(const classroom::StudentMarks& student, const Message& total);

/// Makes a table with a row for each student. Its columns are the name, the total, the tasks, and
/// the grade if there is one.
document::Table class_table(const classroom::Gradebook& marks);

/// Words each file with its reason, or the first few of a long list.
std::vector<Message> unused_lines(const std::vector<classroom::Unused>& files);

/// Explains the table's asterisks, and names the files that were not graded.
document::Document class_footnotes(const classroom::Gradebook& marks);

/// Writes the marks for a spreadsheet. Greek Excel needs semicolons and decimal commas.
std::string marks_csv(const classroom::Gradebook& marks, Language language);

}  // namespace trojka::report
