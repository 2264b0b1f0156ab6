#pragma once

#include <cstddef>
#include <vector>

namespace trojka::os {

enum class Access { in_order, scattered };

/// Asks the kernel to map all of this fresh memory now, in the cheapest way for that `access`.
void prepare_memory(void* memory, std::size_t bytes, Access access, unsigned threads);

/// Puts the next few megabytes of the heap in huge pages, for arrays too small to get their own.
/// This tunes malloc for the whole process, so only a program's own main should call it, and only
/// once.
void use_huge_pages_for_heap();

/// Makes `count` zeros in memory that is prepared for scattered access.
template <class Value>
std::vector<Value> prepared_vector(std::size_t count, unsigned threads) {
    std::vector<Value> values;
    values.reserve(count);
    prepare_memory(values.data(), count * sizeof(Value), Access::scattered, threads);
    values.resize(count);
    return values;
}

}  // namespace trojka::os
