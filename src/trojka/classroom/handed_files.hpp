// Lists the files of a class, from a folder or a zip. Nothing is unpacked to disk and no link is
// followed, so no name can cause a write or lead to someone else's file.
#pragma once

#include <ctime>
#include <vector>

#include "trojka/files/listing.hpp"

namespace trojka::classroom {

struct HandedFile : files::File {
    /// The parts have / between them. A folder's path ends with one too.
    std::string path{};
};

using HandedFiles = std::vector<HandedFile>;

/// A folder of feedback has a file of this name, which lists the pages that trojka wrote there.
inline constexpr std::string_view feedback_record = ".trojka-feedback";

/// Leaves out feedback, and what editors and operating systems leave behind. Throws UsageError.
HandedFiles list_class(const std::string& path);

/// Replaces each of a student's zips with its files, as if it were a folder. A zip or an entry that
/// is bad gets a fault. Time and memory are bounded, whatever the zips hold.
HandedFiles with_zips_opened(HandedFiles files);

}  // namespace trojka::classroom
