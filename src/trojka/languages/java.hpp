// Java ties the names of files to those of classes, and students' files follow no such rule.
#pragma once

#include <optional>
#include <string>

#include "trojka/sandbox/job.hpp"

namespace trojka::languages {

/// The class that javac says the file should be named after, if it does.
std::optional<std::string> demanded_class(const std::string& messages);

/// A compiled class with a main method, with its package. `preferred` wins if it has one.
std::optional<std::string> main_class(const sandbox::Files& classes, const std::string& preferred);

}  // namespace trojka::languages
