#include "trojka/classroom/similar.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "trojka/classroom/fingerprint.hpp"
#include "trojka/languages/toolchain.hpp"

namespace trojka::classroom {
namespace {

// The bounds of the three conditions were tuned on real classes. docs/classes.md has the results.
constexpr unsigned least_percent = 80;
/// This is the weight of a short program, such as one that adds up its input.
constexpr double short_program = 45;
/// A pair must share this much more than is usual, or else a short program's worth.
constexpr double least_unusual_part = 0.1;
/// Two sources that differ in nothing need only this much more.
constexpr double one_statement = 10;
/// This is enough for every pair of five students.
constexpr std::size_t pairs_per_source = 4;

/// Calls `visit` with both sources' copies of each piece that they share.
template <class Visit>
void for_shared(const Fingerprint& first, const Fingerprint& second, Visit visit) {
    for (auto other = second.begin(); const Piece& piece : first) {
        while (other != second.end() && other->hash < piece.hash) ++other;
        if (other != second.end() && other->hash == piece.hash) visit(piece, *other);
    }
}

void mark_lines(std::vector<bool>& lines, const Piece& piece) {
    lines.resize(std::max<std::size_t>(lines.size(), piece.last_line));
    std::fill(lines.begin() + piece.first_line - 1, lines.begin() + piece.last_line, true);
}

/// Gives the weight that any source shares with each of the others.
class Overlaps {
public:
    explicit Overlaps(const std::vector<Fingerprint>& prints) : sets_of_(prints.size()) {
        std::unordered_map<std::uint64_t, Set> by_hash;
        for (std::size_t source = 0; source < prints.size(); ++source) {
            for (const Piece& piece : prints[source]) {
                Set& set = by_hash[piece.hash];
                set.holders.push_back(source);
                set.weight = piece.weight;
            }
        }
        std::map<std::vector<std::size_t>, double> weights;
        for (auto& [hash, set] : by_hash) weights[std::move(set.holders)] += set.weight;
        sets_.reserve(weights.size());
        for (const auto& [holders, weight] : weights) {
            for (const std::size_t holder : holders) sets_of_[holder].push_back(sets_.size());
            sets_.push_back({holders, weight});
        }
    }

    /// At the source's own place is its whole weight.
    [[nodiscard]] std::vector<double> of(std::size_t source) const {
        std::vector<double> shared(sets_of_.size());
        for (const std::size_t set : sets_of_[source]) {
            for (const std::size_t holder : sets_[set].holders) shared[holder] += sets_[set].weight;
        }
        return shared;
    }

private:
    /// The pieces that just these sources hold.
    struct Set {
        std::vector<std::size_t> holders;
        double weight = 0;
    };

    std::vector<Set> sets_;
    std::vector<std::vector<std::size_t>> sets_of_;
};

/// Ranks count from 0, for the greatest.
double value_at_rank(std::vector<double> values, std::size_t rank) {
    if (rank >= values.size()) return 0;
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank),
                             std::greater());
    return values[rank];
}

/// Gives the pairs without their lines.
std::vector<SimilarPair> alike_pairs(const std::vector<Fingerprint>& prints) {
    const auto class_size = static_cast<double>(
        std::ranges::count_if(prints, [](const Fingerprint& one) { return !one.empty(); }));
    if (class_size < 2) return {};
    const auto largest_ring = static_cast<std::size_t>(std::ceil(std::sqrt(class_size)));
    // This is 122 in a class of 2, and 57 in a class of 25.
    const double least_shared = short_program / (1 - 1 / std::log2(class_size + 1));
    const Overlaps overlaps(prints);
    std::vector<double> weights(prints.size());
    std::vector<double> usual(prints.size());
    std::vector<SimilarPair> pairs;
    for (std::size_t second = 0; second < prints.size(); ++second) {
        const std::vector<double> shared_with = overlaps.of(second);
        weights[second] = shared_with[second];
        usual[second] = value_at_rank(shared_with, largest_ring);
        for (std::size_t first = 0; first < second; ++first) {
            const double shared = shared_with[first];
            if (shared < least_shared) continue;
            const double mean_weight = (weights[first] + weights[second]) / 2;
            const auto percent = static_cast<unsigned>(100 * shared / mean_weight);
            const double unusual =
                shared - std::max(usual[first], usual[second]) - (mean_weight - shared);
            const double least_unusual = std::min(percent == 100 ? one_statement : short_program,
                                                  least_unusual_part * shared);
            if (percent >= least_percent && unusual >= least_unusual)
                pairs.push_back({first, second, percent});
        }
    }
    return pairs;
}

}  // namespace

std::vector<SimilarPair> similar_pairs(const std::vector<HandedIn>& sources) {
    std::vector<Fingerprint> prints(sources.size());
    std::ranges::transform(sources, prints.begin(), [](const HandedIn& one) {
        const languages::Toolchain* const toolchain = languages::toolchain_for(one.filename);
        if (toolchain == nullptr) return Fingerprint();
        return fingerprint_of(std::string_view(one.source).substr(0, longest_compared),
                              toolchain->syntax);
    });
    std::vector<SimilarPair> found = alike_pairs(prints);
    std::ranges::stable_sort(found, std::greater(), &SimilarPair::percent);

    std::vector<SimilarPair> listed;
    std::vector<std::size_t> counts(sources.size());
    for (SimilarPair& pair : found) {
        if (std::min(counts[pair.first], counts[pair.second]) >= pairs_per_source) continue;
        ++counts[pair.first];
        ++counts[pair.second];
        for_shared(prints[pair.first], prints[pair.second],
                   [&](const Piece& one, const Piece& other) {
                       mark_lines(pair.first_lines, one);
                       mark_lines(pair.second_lines, other);
                   });
        listed.push_back(std::move(pair));
    }
    return listed;
}

}  // namespace trojka::classroom
