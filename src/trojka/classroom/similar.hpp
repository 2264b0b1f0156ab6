// Finds the sources of one task that are the same but for names, comments, spacing and order.
//
// A source is a set of weighted pieces, which none of those changes alters (see fingerprint.hpp).
// In a class of n, up to k = ceil(sqrt(n)) students may be a ring, and more are a crowd. So what a
// source shares with its k-th closest classmate is *usual*, as a template and the obvious solution
// are. A pair is listed if:
//
// - it shares most of its weight;
// - it shares enough weight, and a small class needs more, since it shows less of what is usual;
// - it shares clearly more than is usual for either source, even after half of the weight that
//   differs is taken off. A crowd's code adds as much to both sides, so it cannot make a pair.
//
// Whole sources are compared, since a copy of a plain program may have no statement that is rare.
// Pieces with the same holders are counted together, and each such set of h holders costs h^2
// additions. So a template costs n^2 whatever its length, and p pieces in all cost at most n p.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace trojka::classroom {

/// Only this many bytes of a source are compared.
constexpr std::size_t longest_compared = std::size_t{128} << 10;

struct HandedIn {
    std::string student;
    /// Its extension tells the language. A file of no known language is in no pair.
    std::string filename;
    std::string source;
};

struct SimilarPair {
    /// The places of the two sources. `first` is the lesser.
    std::size_t first;
    std::size_t second;
    /// How much of the two sources' code is shared, rounded down.
    unsigned percent = 0;
    /// Whether each line, from the first, has shared code. Lines past the end have none.
    std::vector<bool> first_lines{};
    std::vector<bool> second_lines{};
};

/// Takes one source for each student, and gives the most alike pairs first. A pair is left out if
/// each of its sources is in four earlier ones, so n sources give at most 4n pairs.
std::vector<SimilarPair> similar_pairs(const std::vector<HandedIn>& sources);

}  // namespace trojka::classroom
