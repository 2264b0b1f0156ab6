// Reads CSV as Moodle writes it or a spreadsheet saves it, and keeps the place of each cell.
#pragma once

#include <string>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::classroom {

struct Cell {
    /// The place of the cell's bytes, with any quotation marks.
    std::size_t start;
    std::size_t end;
    /// The value has no spaces at its ends.
    std::string value;
};

using Row = std::vector<Cell>;

/// Leaves out the empty rows. Throws UsageError, with the line.
std::vector<Row> read_rows(const std::string& text);

/// Throws UsageError, naming the line of the worksheet that has this place.
[[noreturn]] void refuse_line(const std::string& text, std::size_t place, const Phrase& cause);

}  // namespace trojka::classroom
