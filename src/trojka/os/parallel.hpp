#pragma once

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <system_error>
#include <vector>

namespace trojka::os {

inline unsigned available_cores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

/// Calls work(0) to work(count - 1), starting them in order, on up to `threads` threads. After one
/// throws, no more start, and the exception is thrown here once the others have ended.
template <class Work>
void in_parallel(std::size_t count, unsigned threads, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads, count))
            helpers.push_back(std::async(std::launch::async, take_turns));
    } catch (const std::system_error&) {
        // Helper threads only add speed, so a limit on threads is no reason to fail.
    }
    take_turns();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace trojka::os
