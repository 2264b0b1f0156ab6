// Java ties the names of files to those of classes, and students' files follow no such rule.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trojka/sandbox/job.hpp"

namespace trojka::languages {

/// Finds the class that javac's messages say the file should be named after, if any.
std::optional<std::string> demanded_class(const std::string& messages);

/// Lists the compiled classes that Java can start, with their packages. Those named in `preferred`
/// come first, in that order, and nested classes come last.
std::vector<std::string> main_classes(const sandbox::Files& classes,
                                      const std::vector<std::string>& preferred);

}  // namespace trojka::languages
