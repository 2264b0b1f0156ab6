#pragma once

#include <cstddef>
#include <vector>

namespace trojka::detail {

/// Asks the kernel to back fresh memory, all of which will be used, in the cheapest way.
void prepare_memory(void* memory, std::size_t bytes);

/// `count` zeros in prepared memory.
template <class Value>
std::vector<Value> prepared_vector(std::size_t count) {
    std::vector<Value> values;
    values.reserve(count);
    prepare_memory(values.data(), count * sizeof(Value));
    values.resize(count);
    return values;
}

}  // namespace trojka::detail
