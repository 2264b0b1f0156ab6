#include "trojka/tasks/vrtic/tuned/lattice.hpp"

namespace trojka::vrtic::detail {
namespace {

/// Subtracts a multiple of `row`, to leave a remainder in the column. Both are zero before it.
void reduce(Lattice::Vector& vector, const Lattice::Vector& row, std::size_t column) {
    const std::int64_t quotient = vector[column] / row[column];
    if (quotient == 0) return;
    for (std::size_t index = column; index < vector.size(); ++index) {
        vector[index] = (vector[index] - quotient * row[index]) % Lattice::modulus;
    }
}

}  // namespace

Lattice::Lattice(std::size_t dimension) : rows_(dimension, Vector(dimension)) {
    for (std::size_t column = 0; column < dimension; ++column) rows_[column][column] = modulus;
}

void Lattice::add(Vector vector) {
    for (std::size_t column = 0; column < rows_.size(); ++column) {
        for (reduce(vector, rows_[column], column); vector[column] != 0;
             reduce(vector, rows_[column], column)) {
            vector.swap(rows_[column]);
        }
    }
}

std::optional<Lattice::Residues> Lattice::separate(Vector vector) const {
    for (std::size_t column = 0; column < rows_.size(); ++column) {
        reduce(vector, rows_[column], column);
        if (vector[column] == 0) continue;
        Residues residues{residues_up_to(column), 2};
        const std::int64_t sum = vector[column] * residues.values[column];
        // The least number that does not divide the sum is at most 20, so it divides the modulus.
        while (sum % residues.modulus == 0) ++residues.modulus;
        for (std::int64_t& value : residues.values)
            value = (value % residues.modulus + residues.modulus) % residues.modulus;
        return residues;
    }
    return std::nullopt;
}

/// Each division is exact: the multiple of a row whose first entry is the modulus is a combination
/// of the later rows, on which the sum is 0.
Lattice::Vector Lattice::residues_up_to(std::size_t column) const {
    Vector values(rows_.size());
    values[column] = modulus / rows_[column][column];
    for (std::size_t row = column; row-- > 0;) {
        std::int64_t sum = 0;
        for (std::size_t later = row + 1; later <= column; ++later)
            sum = (sum + rows_[row][later] * values[later]) % modulus;
        values[row] = -sum / rows_[row][row];
    }
    return values;
}

}  // namespace trojka::vrtic::detail
