#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "trojka/fastio/engine.hpp"
#include "trojka/fastio/pipeline.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/portable/source.hpp"

namespace trojka::fastio {

/// Reads a stream in blocks. A tuned engine also parses them ahead.
class BlockSource final : public portable::Source {
public:
    BlockSource(os::ByteStream stream, const Engine& engine);

    portable::Block next_block() override;
    void will_fill(void* memory, std::size_t bytes) override;

private:
    struct Slot {
        std::unique_ptr<char[]> text;             // NOLINT(*-avoid-c-arrays): left uninitialised
        std::unique_ptr<std::uint32_t[]> values;  // NOLINT(*-avoid-c-arrays)
        portable::Block block;
    };

    bool read_into(Slot& slot) const;
    void parse_ahead(Slot& slot) const;

    os::ByteStream stream_;
    Engine engine_;
    std::optional<Pipeline<Slot>> pipeline_;  // started by the first read
};

}  // namespace trojka::fastio
