// Finds the headers and modules that a student's source needs beside it.
#pragma once

#include "trojka/classroom/handed_files.hpp"
#include "trojka/sandbox/job.hpp"

namespace trojka::classroom {

/// Whether a source could be run by itself. One that cannot be read counts as such, so that it is
/// not passed over.
bool has_main(const HandedFile& file);

/// Gives the headers and sources of the same language, in the source's folder or below it, whose
/// names the source mentions, and those that they mention in turn. A C or C++ source with no main
/// is always given, since only the linker can tell that it is needed. Paths start at that folder.
sandbox::Files companions_of(const HandedFile& source, const HandedFiles& files);

}  // namespace trojka::classroom
