// Bundles programs for judges. Each is one C++17 file, made of the library's headers.
#pragma once

#include <string>
#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::formats {

/// Makes the text of a program from headers, which are named by their paths below src/trojka.
/// `work` is the body of a function that has `arguments` and returns the exit code. If a source of
/// the task's own is given, it is enclosed as portable/programs/enclosure.hpp describes.
std::string bundled(const task::Task& task, const std::string& what,
                    const std::vector<std::string>& headers, const std::string& work,
                    const std::string& own_source = "");

/// These name a header and a function of a built-in task.
std::string header_of(const task::Task& task, const std::string& name);
std::string function_of(const task::Task& task, const std::string& name);

/// Quotes any bytes, in a way that C++ and Python read alike.
std::string literal(std::string_view bytes);

/// Gives the files of portable/ by their paths. cmake/embed.cmake defines this function.
task::SourceFiles embedded_files();

}  // namespace trojka::formats
