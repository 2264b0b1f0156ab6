#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "trojka/fastio/kernels.hpp"

namespace trojka::fastio {

/// An engine says how the work is done, and never changes an answer or an error. The default is the
/// portable path, which exported checkers and solutions also use.
struct Engine {
    std::string_view name = "portable";
    bool tuned = false;
    std::optional<Kernels> kernels;
    unsigned threads = 1;
    /// The size of the pieces that are read, printed or passed between threads.
    std::size_t block_bytes = std::size_t{1} << 16;
    /// A job must be larger than this to be worth starting threads and giving them buffers.
    std::size_t small_job_bytes = std::size_t{12} << 20;

    [[nodiscard]] unsigned threads_for(std::size_t bytes) const {
        return bytes > small_job_bytes ? threads : 1;
    }
};

/// Lists the engines that this machine can run, with the fastest first and the portable one last.
std::vector<Engine> supported_engines();

Engine fastest_engine();

}  // namespace trojka::fastio
