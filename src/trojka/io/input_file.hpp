#pragma once

#include <string>

#include "trojka/io/block_source.hpp"

namespace trojka::detail {

/// What messages call the input at `path`.
std::string input_name(const std::string& path);

/// Opens a file, or standard input for "-". Opening and reading throw FileError.
ByteStream open_input(const std::string& path);

/// The start of a file, or all of it.
std::string read_file(const std::string& path, std::size_t most_bytes = SIZE_MAX);

}  // namespace trojka::detail
