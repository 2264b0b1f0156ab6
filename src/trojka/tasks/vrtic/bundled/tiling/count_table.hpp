// Decides a puzzle by dynamic programming over how many pieces of each kind are laid.
//
// Pieces go from left to right, so those counts fix the position, and a state is reachable if some
// piece leads to it from a reachable one. The rarest kinds are packed into the bits of a word, so
// that one operation moves up to 64 states. With W words and K kinds it takes O(W K) time.
// For N <= 150 there are at most 4,230,144 states.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "trojka/tasks/vrtic/bundled/tiling/puzzle.hpp"

namespace trojka::vrtic::detail {

/// Numbers the states in mixed radix: inner kinds choose a bit, and outer kinds a word.
struct CountLayout {
    static constexpr std::size_t word_bits = 64;
    static constexpr std::size_t max_words = std::size_t{1} << 24U;

    explicit CountLayout(const Counts& counts) : strides(counts.size()) {
        std::vector<Kind> kinds(counts.size());
        std::iota(kinds.begin(), kinds.end(), 0U);
        std::stable_sort(kinds.begin(), kinds.end(),
                         [&](Kind left, Kind right) { return counts[left] < counts[right]; });
        for (const Kind kind : kinds) {
            const std::size_t radix = counts[kind] + std::size_t{1};
            if (radix == 1 || !fits()) continue;
            const bool is_inner = bits * radix <= word_bits;
            std::size_t& size = is_inner ? bits : words;
            (is_inner ? inner : outer).push_back(kind);
            strides[kind] = size;
            size *= radix;
        }
    }

    /// Whether the table stays within 128 MiB. If not, the layout is unfinished.
    [[nodiscard]] bool fits() const { return words <= max_words; }

    std::vector<Kind> inner;
    std::vector<Kind> outer;
    std::vector<std::size_t> strides;
    std::size_t bits = 1;
    std::size_t words = 1;
};

class CountTable {
public:
    CountTable(const Puzzle& puzzle, StepCounter& counter)
        : lengths_(puzzle.pieces.lengths),
          counts_(puzzle.pieces.counts),
          layout_(counts_),
          counter_(counter) {
        for (const Segment& segment : puzzle.board) {
            size_ += segment.length;
            cuts_.push_back({size_, size_ + (segment.loose ? 1 : 0)});
        }
    }

    /// Estimates how many steps `decide` takes at worst.
    [[nodiscard]] std::uint64_t cost() const {
        if (!layout_.fits()) return UINT64_MAX;
        const std::uint64_t positions =
            size_ < cached_positions ? std::min<std::size_t>(size_, layout_.words) : layout_.words;
        return layout_.words * word_steps() + positions * mask_steps();
    }

    /// The result is `unknown` only if the table would not fit.
    Decision decide() {
        if (!layout_.fits()) return Decision::unknown();
        prepare();
        Counts laid(counts_.size());
        std::size_t position = 0;
        for (std::size_t index = 0;; ++index) {
            if (reached_[index] != 0) extend(index, position, laid);
            if (index + 1 == layout_.words) break;
            for (const Kind kind : layout_.outer) {
                position += lengths_[kind];
                if (++laid[kind] <= counts_[kind]) break;
                position -= std::size_t{laid[kind]} * lengths_[kind];
                laid[kind] = 0;
            }
        }
        if (!is_reached(layout_.words - 1, layout_.bits - 1))
            return Decision::no({Refutation::Method::counts});
        return Decision::yes(trace_back());
    }

private:
    static constexpr std::size_t cached_positions = 1024;

    /// A cut falls from `earliest` to `latest`.
    struct Cut {
        std::size_t earliest;
        std::size_t latest;
    };

    [[nodiscard]] std::uint64_t word_steps() const { return 2 * counts_.size() + 20; }
    [[nodiscard]] std::uint64_t mask_steps() const { return layout_.bits * (counts_.size() + 10); }

    void prepare() {
        reached_.assign(layout_.words, 0);
        reached_[0] = 1;
        offsets_.assign(layout_.bits, 0);
        has_more_.assign(counts_.size(), ~std::uint64_t{0});
        for (const Kind kind : layout_.inner) {
            for (std::size_t bit = 0; bit < layout_.bits; ++bit) {
                const std::size_t laid = bit / layout_.strides[kind] % (counts_[kind] + 1);
                offsets_[bit] += laid * lengths_[kind];
                if (laid == counts_[kind]) has_more_[kind] &= ~(std::uint64_t{1} << bit);
            }
        }
        mask_positions_.assign(std::min(size_ + 1, cached_positions), SIZE_MAX);
        masks_.resize(mask_positions_.size() * counts_.size());
    }

    /// The longest piece that may start at the position.
    [[nodiscard]] std::size_t room_at(std::size_t position) const {
        const auto cut = std::partition_point(cuts_.begin(), cuts_.end(),
                                              [&](Cut one) { return one.earliest <= position; });
        return cut == cuts_.end() ? 0 : cut->latest - position;
    }

    /// For each kind, the states of a word at this position from which it may be laid.
    const std::uint64_t* masks_at(std::size_t position) {
        const std::size_t slot = position % cached_positions;
        std::uint64_t* const masks = &masks_[slot * counts_.size()];
        if (mask_positions_[slot] == position) return masks;
        mask_positions_[slot] = position;
        counter_.spend(mask_steps());
        std::fill_n(masks, counts_.size(), 0);
        for (std::size_t bit = 0; bit < layout_.bits; ++bit) {
            const std::size_t room = room_at(position + offsets_[bit]);
            for (Kind kind = 0; kind < counts_.size() && lengths_[kind] <= room; ++kind) {
                masks[kind] |= has_more_[kind] & std::uint64_t{1} << bit;
            }
        }
        return masks;
    }

    void extend(std::size_t index, std::size_t position, const Counts& laid) {
        counter_.spend(word_steps());
        const std::uint64_t* const masks = masks_at(position);
        std::uint64_t word = reached_[index];
        for (std::uint64_t before = 0; word != before;) {
            before = word;
            for (const Kind kind : layout_.inner) {
                word |= (word & masks[kind]) << layout_.strides[kind];
            }
        }
        reached_[index] = word;
        for (const Kind kind : layout_.outer) {
            if (laid[kind] == counts_[kind]) continue;
            reached_[index + layout_.strides[kind]] |= word & masks[kind];
        }
    }

    [[nodiscard]] bool is_reached(std::size_t index, std::size_t bit) const {
        return (reached_[index] >> bit & 1U) != 0;
    }

    [[nodiscard]] Order trace_back() const {
        Order order;
        Counts laid = counts_;
        std::size_t index = layout_.words - 1;
        std::size_t bit = layout_.bits - 1;
        std::size_t end = size_;
        const auto step_back = [&](Kind kind, std::size_t words, std::size_t bits) {
            if (laid[kind] == 0 || !is_reached(index - words, bit - bits)) return;
            if (room_at(end - lengths_[kind]) < lengths_[kind]) return;
            index -= words;
            bit -= bits;
            end -= lengths_[kind];
            --laid[kind];
            order.push_back(kind);
        };
        while (end > 0) {
            for (const Kind kind : layout_.inner) step_back(kind, 0, layout_.strides[kind]);
            for (const Kind kind : layout_.outer) step_back(kind, layout_.strides[kind], 0);
        }
        std::reverse(order.begin(), order.end());
        return order;
    }

    const std::vector<Length>& lengths_;
    const Counts& counts_;
    CountLayout layout_;
    StepCounter& counter_;
    std::size_t size_ = 0;
    std::vector<Cut> cuts_;
    std::vector<std::uint64_t> reached_;
    std::vector<std::size_t> offsets_;     // by bit: the length of the inner pieces laid
    std::vector<std::uint64_t> has_more_;  // by kind: the bits where one is left to lay
    std::vector<std::size_t> mask_positions_;
    std::vector<std::uint64_t> masks_;
};

}  // namespace trojka::vrtic::detail
