// Gathers the pictures that a statement names.
#pragma once

#include <string>

#include "trojka/statement/statement.hpp"

namespace trojka::statement {

/// Adds a picture under a free name like this one, and gives that name. Its first bytes must show
/// it to be a picture, or this throws UsageError.
std::string add_picture(Statement& statement, const std::string& name, std::string bytes);

/// Reads each picture of the blocks from the task, and makes its address its name in the statement.
/// One that cannot be had becomes a note in its place, and a problem. `path` is the text's own.
void gather_pictures(Statement& statement, const judge::RunnableTask& task, const std::string& path,
                     Language language);

/// Gives the media type of a picture or a PDF by its name. Any other file is only bytes.
std::string type_of(const std::string& name);

/// Makes an address that holds the file itself.
std::string data_address(const std::string& name, const std::string& bytes);

std::string percent_decoded(const std::string& address);

}  // namespace trojka::statement
