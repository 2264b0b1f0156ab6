#pragma once

#include <string>

#include "trojka/export/package.hpp"

namespace trojka::exporter {

/// The same entries always give the same bytes. A link becomes a copy, since not every reader of
/// zips knows links.
std::string zip_of(const Entries& entries, const std::string& prefix = "");

}  // namespace trojka::exporter
