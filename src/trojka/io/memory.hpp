#pragma once

#include <cstddef>
#include <vector>

namespace trojka::detail {

/// Asks the kernel to back fresh memory, all of which will be used, in the cheapest way.
void prepare_memory(void* memory, std::size_t bytes);

/// Puts the next few megabytes of the heap in huge pages, for arrays too small to get their own.
/// This tunes malloc for the whole process, so it is for a program to call, once.
void use_huge_pages_for_heap();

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
