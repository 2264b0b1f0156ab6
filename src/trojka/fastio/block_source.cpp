#include "trojka/fastio/block_source.hpp"

#include <algorithm>
#include <utility>

#include "trojka/os/memory.hpp"

namespace trojka::fastio {

BlockSource::BlockSource(os::ByteStream stream, const Engine& engine)
    : stream_(std::move(stream)), engine_(engine) {}

portable::Block BlockSource::next_block() {
    if (!pipeline_) {
        pipeline_.emplace(
            engine_.threads_for(stream_.stored_bytes),
            [this](Slot& slot) { return read_into(slot); },
            [this](Slot& slot) { parse_ahead(slot); });
    }
    const Slot* slot = pipeline_->next();
    return slot != nullptr ? slot->block : portable::Block{};
}

void BlockSource::will_fill(void* memory, std::size_t bytes) {
    // A short text may claim a long list, so memory is prepared only in proportion to the file.
    if (!engine_.tuned || bytes > std::max(engine_.small_job_bytes, 4 * stream_.stored_bytes))
        return;
    os::prepare_memory(memory, bytes, os::Access::in_order, engine_.threads_for(bytes));
}

bool BlockSource::read_into(Slot& slot) const {
    const std::size_t capacity = engine_.block_bytes;
    if (!slot.text) {
        // NOLINTBEGIN(*-avoid-c-arrays)
        slot.text = std::make_unique_for_overwrite<char[]>(capacity + 2 * kernel_padding);
        slot.values =
            std::make_unique_for_overwrite<std::uint32_t[]>(capacity / 2 + kernel_padding);
        // NOLINTEND(*-avoid-c-arrays)
        std::fill_n(slot.text.get(), kernel_padding, ' ');
    }
    char* const text = slot.text.get() + kernel_padding;
    const std::size_t size = stream_.read(text, capacity);
    std::fill_n(text + size, kernel_padding, ' ');
    slot.block = {{text, size}, {}};
    return size > 0;
}

void BlockSource::parse_ahead(Slot& slot) const {
    if (!engine_.kernels) return;
    const std::string_view text = slot.block.text;
    portable::ParsedRange parsed;
    parsed.end = text.size();
    while (parsed.begin < parsed.end && !portable::is_ascii_separator(text[parsed.begin]))
        ++parsed.begin;
    while (parsed.begin < parsed.end && !portable::is_ascii_separator(text[parsed.end - 1]))
        --parsed.end;
    if (engine_.kernels->parse(text.data(), slot.values.get(), parsed)) slot.block.parsed = parsed;
}

}  // namespace trojka::fastio
