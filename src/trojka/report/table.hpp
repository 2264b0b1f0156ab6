#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace trojka::report {

using Row = std::vector<std::string>;

/// Lines up the columns for a terminal. `alignments` has an l or an r for each.
std::string aligned(const std::vector<Row>& rows, std::string_view alignments);

}  // namespace trojka::report
