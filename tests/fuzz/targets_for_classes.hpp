// The fuzzer's targets for what a teacher gives: the names in a class, a worksheet and a roster.
#pragma once

#include <string_view>

namespace trojka::testing {

/// Takes each line for the path of a file.
void fuzz_class(std::string_view bytes);
void fuzz_worksheet(std::string_view bytes);
void fuzz_roster(std::string_view bytes);

}  // namespace trojka::testing
