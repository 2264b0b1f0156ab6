// Bundles a task's programs for judges. Each is one C++17 file, made of the library's headers.
#pragma once

#include <string>

#include "trojka/formats/export.hpp"

namespace trojka::formats {

/// `protocol` names a header in portable/programs.
std::string checker_source(const Request& request, const std::string& protocol);

std::string validator_source(const task::Task& task, int code_if_valid, int code_if_not);

std::string solution_source(const task::Task& task);

/// Gives the headers of portable/ by their paths. cmake/embed.cmake defines this function.
task::SourceFiles embedded_files();

}  // namespace trojka::formats
