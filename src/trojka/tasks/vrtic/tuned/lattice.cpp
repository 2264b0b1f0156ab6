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

bool Lattice::contains(Vector vector) const {
    for (std::size_t column = 0; column < rows_.size(); ++column) {
        reduce(vector, rows_[column], column);
        if (vector[column] != 0) return false;
    }
    return true;
}

}  // namespace trojka::vrtic::detail
