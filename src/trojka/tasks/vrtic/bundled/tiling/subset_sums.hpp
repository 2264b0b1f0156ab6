// The sizes that the pieces of the first few kinds can fill, for every such prefix of the kinds.
//
// Each row is a bit set: the one before, shifted by each number of copies of the next kind. Copies
// are added in doubling bundles, so K kinds of C pieces up to size S take O(K log C S / 64) time.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

class SubsetSums {
public:
    static std::size_t words_needed(std::size_t kinds, Length largest) {
        return (kinds + 1) * (largest / word_bits + 1);
    }

    /// Computes the rows for the sizes up to `largest`.
    void compute(const std::vector<Length>& lengths, const Counts& counts, Length largest) {
        width_ = largest / word_bits + 1;
        rows_.assign(words_needed(lengths.size(), largest), 0);
        rows_[0] = 1;
        for (Kind kind = 0; kind < lengths.size(); ++kind) {
            std::uint64_t* const row = &rows_[(kind + 1) * width_];
            std::copy(row - width_, row, row);
            std::size_t left = std::min(counts[kind], largest / lengths[kind]);
            for (std::size_t bundle = 1; left > 0; bundle *= 2) {
                const std::size_t copies = std::min(bundle, left);
                add_shifted(row, copies * lengths[kind]);
                left -= copies;
            }
        }
    }

    /// Whether the kinds below `kinds` can fill the size exactly.
    [[nodiscard]] bool can_fill(Kind kinds, Length size) const {
        return (rows_[kinds * width_ + size / word_bits] >> (size % word_bits) & 1U) != 0;
    }

private:
    static constexpr std::size_t word_bits = 64;

    void add_shifted(std::uint64_t* row, std::size_t shift) const {
        const std::size_t words = shift / word_bits;
        const std::size_t bits = shift % word_bits;
        for (std::size_t index = width_; index-- > words;) {
            const std::uint64_t below = index > words ? row[index - words - 1] : 0;
            row[index] |= row[index - words] << bits | below >> 1U >> (word_bits - 1 - bits);
        }
    }

    std::size_t width_ = 0;
    std::vector<std::uint64_t> rows_;
};

}  // namespace trojka::vrtic::detail
