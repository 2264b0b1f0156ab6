#include "trojka/io/engine.hpp"

#include <sched.h>

#include <algorithm>

namespace trojka::detail {

unsigned available_cores() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&allowed));
}

std::vector<Engine> supported_engines() {
    // Every pipeline has a serial step, which more threads than this only wait for.
    const unsigned threads = std::min(available_cores(), 4U);
    std::vector<Engine> engines;
    for (const Kernels& kernels : supported_kernels()) {
        engines.push_back({kernels.name, true, kernels, threads});
    }
    engines.push_back({"scalar", true, std::nullopt, threads});
    engines.emplace_back();
    return engines;
}

Engine fastest_engine() { return supported_engines().front(); }

}  // namespace trojka::detail
