#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace trojka::vrtic::detail {

/// The whole-number combinations of some vectors, modulo a number with many small factors.
///
/// It keeps a triangular basis by Euclid's algorithm on rows. The modulus bounds the entries, and
/// only ever enlarges the lattice, so a vector outside it is outside over the integers too.
/// Each call takes O(dimension^2) time.
class Lattice {
public:
    using Vector = std::vector<std::int64_t>;

    struct Residues {
        Vector values;
        std::int64_t modulus;
    };

    static constexpr std::int64_t modulus = 232'792'560;  // the least multiple of 1 to 20

    explicit Lattice(std::size_t dimension);

    void add(Vector vector);

    /// Gives residues whose weighted sum is 0 for every vector in the lattice, and not for this
    /// one. Gives nothing if, and only if, the lattice contains the vector.
    [[nodiscard]] std::optional<Residues> separate(Vector vector) const;

private:
    /// Gives residues that are 0 past the column, and the least above 0 in it that its row allows.
    [[nodiscard]] Vector residues_up_to(std::size_t column) const;

    std::vector<Vector> rows_;  // row i starts at column i, with a divisor of the modulus
};

}  // namespace trojka::vrtic::detail
