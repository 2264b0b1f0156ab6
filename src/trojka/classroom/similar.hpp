// Finds the sources of one task that are the same but for names, comments, spacing and order.
//
// A source is a set of weighted pieces, which none of those changes alters (see fingerprint.hpp).
// Of n sources, a piece that more than sqrt(n) hold is *common*, as a template or the obvious
// solution is, and the others are *rare*. A pair is listed if:
//
// - most of the weight of its two sources is shared;
// - most of the weight of their rare pieces is shared, so common code cannot make a pair;
// - the shared rare pieces are enough evidence. A piece counts for less the more of the class
//   holds it, so a short program never is enough, and a small class needs longer ones.
//
// Pairs are found through the holders of each rare piece, so p pieces in all cost
// O(p log p + p sqrt(n)) time, and a merge for each pair that meets the last two conditions.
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
