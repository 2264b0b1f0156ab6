#include "trojka/os/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "trojka/os/parallel.hpp"

namespace trojka::os {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

}  // namespace

void use_huge_pages_for_heap() {
#ifdef __GLIBC__
    // Grows the heap with a block, marks whole huge pages inside it, and gives those back to
    // malloc. The start of the block is kept, and never touched.
    constexpr std::size_t bytes = 2 * huge_page;
    std::size_t room = bytes + 2 * huge_page;
    mallopt(M_MMAP_THRESHOLD, static_cast<int>(room + huge_page));
    mallopt(M_TRIM_THRESHOLD, static_cast<int>(room + huge_page));
    const std::size_t block_bytes = room;
    static void* volatile kept = std::malloc(block_bytes);
    void* start = kept;
    if (start == nullptr || std::align(huge_page, bytes, start, room) == nullptr) return;
    madvise(start, bytes, MADV_HUGEPAGE);
    kept = std::realloc(kept, block_bytes - room + 1);
#endif
}

void prepare_memory(void* memory, std::size_t bytes, Access access, unsigned threads) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (std::align(page, page, memory, bytes) == nullptr) return;
    bytes -= bytes % page;

    // These calls are only hints: if the kernel refuses them, it maps each page on first use. A
    // virtual machine may give its free huge pages back to the host, which makes them slower to get
    // than small ones. They are worth that cost only for scattered access.
    if (access == Access::scattered && bytes >= 2 * huge_page)
        madvise(memory, bytes, MADV_HUGEPAGE);
    const std::size_t share = (bytes / page / threads + 1) * page;
    in_parallel(threads, threads, [&]([[maybe_unused]] std::size_t index) {
#ifdef MADV_POPULATE_WRITE
        const std::size_t start = std::min(bytes, index * share);
        madvise(static_cast<char*>(memory) + start, std::min(share, bytes - start),
                MADV_POPULATE_WRITE);
#endif
    });
}

}  // namespace trojka::os
