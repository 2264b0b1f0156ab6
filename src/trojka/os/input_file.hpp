#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace trojka::os {

/// Bytes from a file, a pipe or a stream.
struct ByteStream {
    /// Fills some of the buffer and returns how much; 0 at the end. Throws on failure.
    std::function<std::size_t(char* buffer, std::size_t capacity)> read;
    /// The length, if the bytes are all there already, and otherwise 0. Only then do other threads
    /// read ahead: one stuck on a silent pipe would hold back an error that is already known.
    std::size_t stored_bytes = 0;
};

/// What messages call the input at `path`.
std::string input_name(const std::string& path);

/// Opens a file, or standard input for "-". Opening and reading throw FileError.
ByteStream open_input(const std::string& path);

/// The start of a file, or all of it.
std::string read_file(const std::string& path, std::size_t max_bytes = SIZE_MAX);

}  // namespace trojka::os
