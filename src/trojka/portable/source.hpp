// A source is where text comes from. The tuned path differs from the portable one only in its
// Source: it attaches a ParsedRange to each block that it could parse ahead, and leaves all else to
// the Scanner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace trojka::portable {

/// Consecutive numbers of a text, already parsed.
struct Numbers {
    const std::uint32_t* values = nullptr;
    std::size_t count = 0;
};

/// The numbers in bytes [begin, end) of a block. That range runs from the block's first ASCII
/// separator through its last, and holds only such separators and digits.
struct ParsedRange {
    std::size_t begin = 0;
    std::size_t end = 0;
    Numbers numbers;
    std::size_t line_breaks = 0;
    std::size_t last_line_start = 0;  // the byte after the last line break, if there is one
};

struct Block {
    std::string_view text;
    ParsedRange parsed;
};

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

constexpr bool is_ascii_separator(int byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// Returns the next piece of the text, which is valid until the next call, and empty at the
    /// end.
    virtual Block next_block() = 0;

    /// Hints that this fresh memory is about to be filled with numbers from the text.
    virtual void will_fill(void* /*memory*/, std::size_t /*bytes*/) {}
};

/// Text that is already in memory.
class TextSource final : public Source {
public:
    explicit TextSource(std::string_view text) : rest_(text) {}

    Block next_block() override { return {std::exchange(rest_, {}), {}}; }

private:
    std::string_view rest_;
};

}  // namespace trojka::portable
