#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "trojka/io/engine.hpp"
#include "trojka/io/pipeline.hpp"
#include "trojka/portable/source.hpp"

namespace trojka::detail {

/// Bytes from a file, a pipe or a stream.
struct ByteStream {
    /// Fills some of the buffer and returns how much; 0 at the end. Throws on failure.
    std::function<std::size_t(char* buffer, std::size_t capacity)> read;
    /// The length, if the bytes are all there already, and otherwise 0. Only then do other threads
    /// read ahead: one stuck on a silent pipe would hold back an error that is already known.
    std::size_t stored_bytes = 0;
};

/// Reads a stream in blocks. A tuned engine also parses them ahead.
class BlockSource final : public Source {
public:
    BlockSource(ByteStream stream, const Engine& engine);

    Block next_block() override;
    void will_fill(void* memory, std::size_t bytes) override;

private:
    struct Slot {
        std::unique_ptr<char[]> text;             // NOLINT(*-avoid-c-arrays): left uninitialised
        std::unique_ptr<std::uint32_t[]> values;  // NOLINT(*-avoid-c-arrays)
        Block block;
    };

    bool read_into(Slot& slot) const;
    void digest(Slot& slot) const;

    ByteStream stream_;
    Engine engine_;
    std::optional<Pipeline<Slot>> pipeline_;  // started by the first read
};

}  // namespace trojka::detail
