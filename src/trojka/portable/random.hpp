#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace trojka::portable {

/// Gives the same numbers from one seed on every platform. The standard fixes its engines, but not
/// its distributions or std::shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Draws uniformly from [0, bound). The bound must be positive.
    std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t uneven = (0 - bound) % bound;  // 2^64 mod bound
        for (;;) {
            const std::uint64_t drawn = engine_();
            if (drawn >= uneven) return drawn % bound;
        }
    }

    /// Draws uniformly from [least, most], which must not be all of the 64-bit values.
    std::uint64_t between(std::uint64_t least, std::uint64_t most) {
        return least + below(most - least + 1);
    }

    template <class Values>
    const auto& pick(const Values& values) {
        return values[below(std::size(values))];
    }

    template <class Values>
    void shuffle(Values& values) {
        for (std::size_t size = values.size(); size > 1; --size) {
            std::swap(values[size - 1], values[below(size)]);
        }
    }

    /// Gives the numbers 1 to `size` in a uniformly random order.
    std::vector<std::uint32_t> permutation(std::size_t size) {
        std::vector<std::uint32_t> values(size);
        std::iota(values.begin(), values.end(), 1U);
        shuffle(values);
        return values;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace trojka::portable
