// Finds the files that a package builds with a student's source, and those that it hands out.
#pragma once

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

/// Follows CMS: each language's source of this stem goes with the headers beside it. Throws
/// UsageError if none of the paths is such a source.
task::Grader grader_among(const Package& package, const std::vector<std::string>& paths,
                          const std::string& stem);

/// Whether the file is a grader, a stub or a Pascal unit of theirs, and so no solution.
bool is_part_of_a_grader(const std::string& path);

/// Looks among the task's attachments, and inside those that are zips.
void find_handed_out(Package& package);

}  // namespace trojka::formats
