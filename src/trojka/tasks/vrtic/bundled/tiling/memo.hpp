// Remembers the dead ends of a search, by their whole state and never by a hash alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace trojka::vrtic::detail {

/// A few small numbers, packed into words.
class State {
public:
    struct Field {
        std::size_t word = 0;
        unsigned shift = 0;
    };

    /// Makes room for a number that starts at 0 and stays at most `largest`.
    Field add_field(std::uint32_t largest) {
        constexpr unsigned word_bits = 64;
        unsigned bits = 1;
        while (std::uint64_t{largest} >> bits != 0) ++bits;
        if (words_.empty() || used_bits_ + bits > word_bits) {
            words_.push_back(0);
            used_bits_ = 0;
        }
        used_bits_ += bits;
        return {words_.size() - 1, used_bits_ - bits};
    }

    void add(Field field, std::uint64_t amount) { words_[field.word] += amount << field.shift; }
    void remove(Field field, std::uint64_t amount) { words_[field.word] -= amount << field.shift; }
    void flip(Field field, std::uint64_t bit) { words_[field.word] ^= bit << field.shift; }

    [[nodiscard]] std::uint32_t bit(Field field) const {
        return words_[field.word] >> field.shift & 1U;
    }

    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }

private:
    std::vector<std::uint64_t> words_;
    unsigned used_bits_ = 0;
};

/// A set of states of one layout. When it is full it forgets them all, which costs only time.
class Memo {
public:
    explicit Memo(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    [[nodiscard]] bool contains(const State& state) const {
        return !slots_.empty() && slots_[find(state.words().data())] != 0;
    }

    /// The state must be new.
    void insert(const State& state) {
        width_ = state.words().size();
        if (2 * keys_.size() >= slots_.size() * width_) make_room();
        keys_.insert(keys_.end(), state.words().begin(), state.words().end());
        enter(keys_.size() - width_);
    }

private:
    /// Finds the slot that holds the key, or the empty slot where the key belongs.
    std::size_t find(const std::uint64_t* key) const {
        std::uint64_t hash = 0;
        for (std::size_t index = 0; index < width_; ++index) {
            hash = (hash ^ key[index]) * 0x9e37'79b9'7f4a'7c15U;
            hash ^= hash >> 32U;
        }
        for (;; ++hash) {
            const auto slot = static_cast<std::size_t>(hash & (slots_.size() - 1));
            if (slots_[slot] == 0 || std::equal(key, key + width_, &keys_[slots_[slot] - 1])) {
                return slot;
            }
        }
    }

    void enter(std::size_t start) {
        slots_[find(&keys_[start])] = static_cast<std::uint32_t>(start + 1);
    }

    void make_room() {
        constexpr std::size_t fewest_slots = 64;
        const std::size_t bytes =
            keys_.size() * sizeof(std::uint64_t) + slots_.size() * sizeof(std::uint32_t);
        if (2 * bytes > max_bytes_) keys_.clear();
        slots_.assign(std::max(fewest_slots, keys_.empty() ? slots_.size() : 2 * slots_.size()), 0);
        for (std::size_t start = 0; start < keys_.size(); start += width_) enter(start);
    }

    std::size_t max_bytes_;
    std::size_t width_ = 0;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint32_t> slots_;  // 1 + where a key starts, or 0
};

}  // namespace trojka::vrtic::detail
