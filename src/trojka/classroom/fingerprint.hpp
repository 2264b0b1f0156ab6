// Reduces a source to what stays when its names, comments, spacing and order change.
//
// The source is cut into statements, and each is hashed alone, so their order is lost. Within a
// statement the student's own names are numbered as they first appear, so `m[i][i]` is the same
// as `a[k][k]` and differs from `a[k][j]`. Types and braces are dropped, since moving a declaration
// moves its type. Nothing is parsed, so the source need not compile. The cost is that of sorting
// the tokens.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "trojka/languages/syntax.hpp"

namespace trojka::classroom {

/// A statement, the head of a loop or a function, or one item of a declaration.
struct Piece {
    /// Equal statements of one source have different hashes, for the first, the second and so on.
    std::uint64_t hash;
    /// The count of tokens, in which a long string counts as several.
    std::uint32_t weight;
    std::uint32_t first_line;
    std::uint32_t last_line;
};

/// The pieces are sorted by hash.
using Fingerprint = std::vector<Piece>;

Fingerprint fingerprint_of(std::string_view source, const languages::Syntax& syntax);

}  // namespace trojka::classroom
