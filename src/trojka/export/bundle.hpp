// A task's programs for judges, each one C++17 file made of the library's own headers.
#pragma once

#include <string>

#include "trojka/core/task.hpp"

namespace trojka::package {

/// `protocol` names a header in portable/programs.
std::string checker_source(const detail::Task& task, const std::string& protocol,
                           Language language);

std::string validator_source(const detail::Task& task, int code_if_valid, int code_if_not);

std::string solution_source(const detail::Task& task);

/// The headers of portable/, by their path in it. Defined by cmake/embed.cmake.
detail::Files embedded_files();

}  // namespace trojka::package
