#pragma once

#include "trojka/formats/folder.hpp"

namespace trojka::formats {

/// Lists a zip's files, each of which is read when it is needed. Throws UsageError.
Folder open_zip(const std::string& path);

/// Opens a zip that is a file of another folder.
Folder open_zip(const Folder& folder, const std::string& path);

}  // namespace trojka::formats
