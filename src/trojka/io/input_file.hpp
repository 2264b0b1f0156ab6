#pragma once

#include <string>

#include "trojka/io/block_source.hpp"

namespace trojka::detail {

/// What messages call the input at `path`.
std::string input_name(const std::string& path);

/// Opens a file, or standard input for "-". Opening and reading throw FileError.
ByteStream open_input(const std::string& path);

}  // namespace trojka::detail
