// Packs jobs and runs into bytes, so that they can cross between processes. A list of strings is
// each one's length and then its bytes, which copies megabytes of output at the speed of memory.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

std::string pack(const std::vector<std::string_view>& strings);
std::string pack_files(const Files& files);
std::string pack_job(const Job& job);
std::string pack_run(const Run& run);

/// An error crosses as its English, a NUL and its Greek. Of any other text, such as bubblewrap's
/// own complaint, unpack_error keeps the first line.
std::string pack_error(const std::exception& error);
Message unpack_error(const std::string& text);

/// The other functions that unpack throw std::out_of_range if the bytes are cut short.
std::vector<std::string_view> unpack(std::string_view bytes);
Files unpack_files(std::string_view bytes);
Job unpack_job(std::string_view bytes);
Run unpack_run(std::string_view bytes);

}  // namespace trojka::sandbox
