#include "trojka/io/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>

namespace trojka::detail {

void prepare_memory(void* memory, std::size_t bytes) {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, memory, bytes) == nullptr) return;
    bytes -= bytes % page;
    // Both are hints: a kernel that refuses them faults the pages in one by one.
    if (bytes >= 2 * huge_page) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    } else {
#ifdef MADV_POPULATE_WRITE
        madvise(memory, bytes, MADV_POPULATE_WRITE);
#endif
    }
}

}  // namespace trojka::detail
