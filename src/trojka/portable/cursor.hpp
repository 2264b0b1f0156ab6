#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>

#include "trojka/portable/input_error.hpp"
#include "trojka/portable/source.hpp"

namespace trojka::portable {

/// Is thrown when a text is longer than its reader allows.
struct TooLong : std::exception {};

/// Walks over a Source's bytes, hiding its blocks and keeping count of lines and columns.
class Cursor {
public:
    static constexpr int end_of_text = -1;

    /// Reading past `max_bytes` throws TooLong.
    explicit Cursor(Source& source, std::uint64_t max_bytes = UINT64_MAX)
        : source_(source), max_bytes_(max_bytes) {}

    /// Gives the byte under the cursor, or `end_of_text`.
    int peek() {
        if (at_ == block_.text.size() && !load_block()) return end_of_text;
        return static_cast<unsigned char>(block_.text[at_]);
    }

    /// Steps over the byte that `peek` returned.
    void advance() {
        if (block_.text[at_++] == '\n') {
            ++line_;
            line_start_ = block_start_ + at_;
        }
    }

    /// Appends digits to `value` until the next byte is not one, or would overflow it.
    /// Returns how many it took.
    std::uint64_t take_digits(std::uint64_t& value) {
        constexpr std::uint64_t tenth = UINT64_MAX / 10;
        const std::uint64_t start = block_start_ + at_;
        while (peek() != end_of_text) {
            // This is the portable path's hottest loop, and local copies keep it in registers.
            const std::string_view text = block_.text;
            std::size_t at = at_;
            std::uint64_t number = value;
            for (; at < text.size() && is_digit(text[at]); ++at) {
                const auto digit = static_cast<std::uint64_t>(text[at] - '0');
                if (number >= tenth && (number > tenth || digit > UINT64_MAX % 10)) break;
                number = number * 10 + digit;
            }
            at_ = at;
            value = number;
            if (at < text.size()) break;
        }
        return block_start_ + at_ - start;
    }

    /// Leaves some of the bytes just passed out of the column count.
    void discount(std::size_t bytes) { line_start_ += bytes; }

    [[nodiscard]] Position position() const {
        return {line_, block_start_ + at_ - line_start_ + 1};
    }

    [[nodiscard]] bool inside_parsed_range() const {
        return at_ >= block_.parsed.begin && at_ < block_.parsed.end;
    }

    /// Gives the block's parsed numbers that have not been dropped yet.
    [[nodiscard]] Numbers parsed_numbers() const { return block_.parsed.numbers; }

    void drop_parsed(std::size_t count) {
        block_.parsed.numbers.values += count;
        block_.parsed.numbers.count -= count;
    }

    void jump_past_parsed_range() {
        const ParsedRange& parsed = block_.parsed;
        at_ = parsed.end;
        if (parsed.line_breaks > 0) {
            line_ = block_line_ + parsed.line_breaks;
            line_start_ = block_start_ + parsed.last_line_start;
        }
    }

    void forget_parsed_range() { block_.parsed = {}; }

private:
    bool load_block() {
        if (exhausted_) return false;
        if (is_cut_) throw TooLong();
        block_start_ += block_.text.size();
        block_line_ = line_;
        block_ = source_.next_block();
        at_ = 0;
        exhausted_ = block_.text.empty();
        // The block is cut exactly at the limit, so the size of blocks never changes what is read.
        is_cut_ = block_.text.size() > max_bytes_ - block_start_;
        if (is_cut_) block_ = {block_.text.substr(0, max_bytes_ - block_start_), {}};
        if (is_cut_ && block_.text.empty()) throw TooLong();
        return !exhausted_;
    }

    Source& source_;
    std::uint64_t max_bytes_;
    Block block_;
    std::size_t at_ = 0;
    bool exhausted_ = false;
    bool is_cut_ = false;
    std::uint64_t block_start_ = 0;
    std::uint64_t block_line_ = 1;
    std::uint64_t line_ = 1;
    std::uint64_t line_start_ = 0;
};

}  // namespace trojka::portable
