#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace trojka::vrtic::detail {

/// The whole-number combinations of some vectors, modulo a number with many small factors.
///
/// It keeps a triangular basis by Euclid's algorithm on rows. The modulus bounds the entries, and
/// only ever enlarges the lattice, so "not contained" holds for the integers too.
/// Each call takes O(dimension^2) time.
class Lattice {
public:
    using Vector = std::vector<std::int64_t>;

    static constexpr std::int64_t modulus = 232'792'560;  // the least multiple of 1 to 20

    explicit Lattice(std::size_t dimension);

    void add(Vector vector);

    [[nodiscard]] bool contains(Vector vector) const;

private:
    std::vector<Vector> rows_;  // row i starts at column i, with a divisor of the modulus
};

}  // namespace trojka::vrtic::detail
