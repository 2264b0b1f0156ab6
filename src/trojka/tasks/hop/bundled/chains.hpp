// Finds the longest divisor chains among the lilies, over any chosen set of pairs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "trojka/tasks/hop/model.hpp"

namespace trojka::hop::detail {

/// Tests divisibility by one number with a multiplication, several times faster than dividing.
///
/// Multiplying by the inverse of an odd d modulo 2^64 permutes the 64-bit numbers and sends k * d
/// to k, so exactly the multiples of d land at or below (2^64 - 1) / d.
class Divisor {
public:
    explicit Divisor(std::uint64_t divisor) : low_bits_((divisor & (0 - divisor)) - 1) {
        const std::uint64_t odd = divisor / (low_bits_ + 1);
        largest_quotient_ = UINT64_MAX / odd;
        // Newton's step doubles the number of right bits.
        while (inverse_ * odd != 1) inverse_ *= 2 - inverse_ * odd;
    }

    [[nodiscard]] bool divides(std::uint64_t value) const {
        return value * inverse_ <= largest_quotient_ && (value & low_bits_) == 0;
    }

private:
    std::uint64_t low_bits_;
    std::uint64_t inverse_ = 1;
    std::uint64_t largest_quotient_ = 0;
};

/// Calls visit(smaller) for each lily that divides lily `index`, in O(index) time.
class Divisibility {
public:
    explicit Divisibility(const Input& input)
        : lilies_(input.lilies), divisors_(lilies_.begin(), lilies_.end()) {}

    template <class Visit>
    void for_each_divisor(std::size_t index, Visit visit) const {
        const std::uint64_t value = lilies_[index];
        const auto candidates = static_cast<std::size_t>(
            std::upper_bound(lilies_.begin(), lilies_.end(), value / 2) - lilies_.begin());
        const Divisor* const divisors = divisors_.data();
        for (std::size_t smaller = 0; smaller < candidates; ++smaller) {
            if (divisors[smaller].divides(value)) visit(smaller);
        }
    }

private:
    const std::vector<std::uint64_t>& lilies_;
    std::vector<Divisor> divisors_;
};

/// The longest run of hops that ends at each lily. Hops must be added in the order of the lilies
/// that they lead to, so that a run is final before it is extended. Each hop at least doubles the
/// value, so a run has at most 63.
class Runs {
public:
    explicit Runs(std::size_t size) : hops_(size), previous_(size) {}

    void add_hop(std::size_t from, std::size_t to) {
        if (hops_[from] < hops_[to]) return;
        hops_[to] = static_cast<std::uint8_t>(hops_[from] + 1);
        previous_[to] = from;
    }

    [[nodiscard]] const std::vector<std::uint8_t>& hops() const { return hops_; }

    /// Gives the values along the first of the longest runs.
    [[nodiscard]] std::vector<std::uint64_t> longest(const Input& input) const {
        auto lily =
            static_cast<std::size_t>(std::max_element(hops_.begin(), hops_.end()) - hops_.begin());
        std::vector<std::uint64_t> run(hops_[lily] + std::size_t{1});
        for (std::size_t step = run.size(); step-- > 0; lily = previous_[lily]) {
            run[step] = input.lilies[lily];
        }
        return run;
    }

private:
    std::vector<std::uint8_t> hops_;
    std::vector<std::size_t> previous_;
};

inline std::string chain_text(const std::vector<std::uint64_t>& chain) {
    std::string text;
    for (const std::uint64_t value : chain) {
        if (!text.empty()) text += " -> ";
        text += std::to_string(value);
    }
    return text;
}

}  // namespace trojka::hop::detail
