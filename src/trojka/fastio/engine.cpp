#include "trojka/fastio/engine.hpp"

#include <algorithm>

#include "trojka/os/parallel.hpp"

namespace trojka::fastio {

std::vector<Engine> supported_engines() {
    // Every pipeline has one serial step, so any further threads would only wait for it.
    const unsigned threads = std::min(os::available_cores(), 4U);
    std::vector<Engine> engines;
    for (const Kernels& kernels : supported_kernels()) {
        engines.push_back({kernels.name, true, kernels, threads});
    }
    engines.push_back({"scalar", true, std::nullopt, threads});
    engines.emplace_back();
    return engines;
}

Engine fastest_engine() { return supported_engines().front(); }

}  // namespace trojka::fastio
