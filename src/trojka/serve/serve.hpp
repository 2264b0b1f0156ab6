#pragma once

#include <string>
#include <vector>

#include "trojka/report/console.hpp"

namespace trojka::serve {

/// Opens the lesson, prints the links, and answers requests until the process is ended. The
/// arguments are KEY=VALUE or a lone key, as `trojka serve` gives them once it has checked them.
int serve(const std::vector<std::string>& words);

}  // namespace trojka::serve
