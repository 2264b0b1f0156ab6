// The tuned path adds vector kernels, threads and prepared memory to the portable one.
//
// A kernel only ever offers numbers that it has parsed. Each still goes through the task's rules,
// and a block with anything unusual in it is left to the portable scanner. Every fault is therefore
// found and worded by the same code on both paths. A pipe is read by one thread, so that a silent
// writer never delays an error.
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
