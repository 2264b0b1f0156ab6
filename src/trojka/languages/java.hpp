// Java ties the names of files to those of classes, and students' files follow no such rule.
#pragma once

#include <optional>
#include <string>

#include "trojka/sandbox/job.hpp"

namespace trojka::languages {

/// Finds the class that javac's messages say the file should be named after, if any.
std::optional<std::string> demanded_class(const std::string& messages);

/// Finds a compiled class with a main method, and gives its name with its package. If `preferred`
/// has a main method, it is chosen.
std::optional<std::string> main_class(const sandbox::Files& classes, const std::string& preferred);

}  // namespace trojka::languages
