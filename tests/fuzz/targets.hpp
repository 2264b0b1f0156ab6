// Each target states what must hold of any bytes at all. libFuzzer searches for bytes that break a
// target, and the tests replay the targets on seeded bytes.
#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace trojka::testing {

/// Throws if the bytes show a fault.
using FuzzTarget = std::function<void(std::string_view bytes)>;

inline void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error(what);
}

/// In the bytes for a task, this comes between the input and a contestant's output.
inline constexpr char fuzz_separator = '\f';

/// docs/developing.md lists the targets.
std::map<std::string, FuzzTarget> fuzz_targets();

}  // namespace trojka::testing
