#pragma once

#include <optional>
#include <string>
#include <vector>

namespace trojka::cli {

using Paths = std::vector<std::optional<std::string>>;

/// Throws UsageError if writing the outputs would replace an input, a file in an input's folder, or
/// another output. A report that trojka wrote in such a folder may be replaced. A path that is
/// missing, empty or "-" is passed over, and so is a device.
void require_separate(Paths inputs, const Paths& outputs);

}  // namespace trojka::cli
