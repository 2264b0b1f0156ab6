#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace trojka::os {

/// Bytes from a file, a pipe or a stream.
struct ByteStream {
    /// Fills some of the buffer and returns the count, which is 0 at the end. Throws on failure.
    std::function<std::size_t(char* buffer, std::size_t capacity)> read;
    /// The length of a stream whose bytes are all available, as a file's are, and otherwise 0. Only
    /// such a stream is read ahead, because a thread that waits on a silent pipe would delay an
    /// error that is already known.
    std::size_t stored_bytes = 0;
};

/// Opens a file, or standard input for "-". Opening and reading throw FileError.
ByteStream open_input(const std::string& path);

/// Reads a whole file, or its first `max_bytes` bytes.
std::string read_file(const std::string& path, std::size_t max_bytes = SIZE_MAX);

/// Gives a fingerprint that changes whenever the file changes.
std::string stamp_of(const std::string& path);

}  // namespace trojka::os
