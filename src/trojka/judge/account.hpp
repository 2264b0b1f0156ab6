#pragma once

#include <string_view>

#include "trojka/document/document.hpp"
#include "trojka/judge/run_test.hpp"

namespace trojka::judge {

/// The input, the program's output, and why that falls short. It stays short however large they
/// are.
document::Document account_of(const task::Task& task, std::string_view input,
                              const TestRun& attempt);

}  // namespace trojka::judge
