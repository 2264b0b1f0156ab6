#include "trojka/classroom/similar.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "trojka/classroom/fingerprint.hpp"
#include "trojka/languages/toolchain.hpp"

namespace trojka::classroom {
namespace {

constexpr unsigned least_percent = 70;
constexpr double least_rare_share = 0.6;
constexpr double least_evidence = 30;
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

class PairFinder {
public:
    explicit PairFinder(const std::vector<Fingerprint>& prints)
        : prints_(prints), weights_(prints.size()), rare_weights_(prints.size()) {
        for (std::size_t source = 0; source < prints.size(); ++source) {
            for (const Piece& piece : prints[source]) holders_[piece.hash].push_back(source);
        }
        const auto handed_in = static_cast<double>(
            std::ranges::count_if(prints, [](const Fingerprint& one) { return !one.empty(); }));
        const auto most_holders = static_cast<std::size_t>(std::ceil(std::sqrt(handed_in)));
        rarities_.resize(most_holders + 1);
        for (std::size_t count = 1; count <= most_holders; ++count)
            rarities_[count] = 1 - std::log(count) / std::log(handed_in + 1);
        for (std::size_t source = 0; source < prints.size(); ++source) {
            for (const Piece& piece : prints[source]) {
                weights_[source] += piece.weight;
                if (holders_[piece.hash].size() <= most_holders)
                    rare_weights_[source] += piece.weight;
            }
        }
    }

    /// Adds the pairs that this source makes with later ones, without their lines.
    void add_pairs(std::size_t first, std::vector<SimilarPair>& pairs) const {
        struct Overlap {
            double weight = 0;
            double evidence = 0;
        };
        std::vector<Overlap> overlaps(prints_.size());
        for (const Piece& piece : prints_[first]) {
            const std::vector<std::size_t>& holders = holders_.at(piece.hash);
            if (holders.size() >= rarities_.size()) continue;
            for (const std::size_t holder : holders) {
                overlaps[holder].weight += piece.weight;
                overlaps[holder].evidence += piece.weight * rarities_[holders.size()];
            }
        }
        for (std::size_t second = first + 1; second < prints_.size(); ++second) {
            const auto [weight, evidence] = overlaps[second];
            if (evidence < least_evidence ||
                2 * weight < least_rare_share * (rare_weights_[first] + rare_weights_[second]))
                continue;
            double shared = 0;
            for_shared(prints_[first], prints_[second],
                       [&](const Piece& piece, const Piece&) { shared += piece.weight; });
            const auto percent =
                static_cast<unsigned>(200 * shared / (weights_[first] + weights_[second]));
            if (percent >= least_percent) pairs.push_back({first, second, percent});
        }
    }

private:
    const std::vector<Fingerprint>& prints_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> holders_;
    /// What a rare piece's weight counts for as evidence, by the count of its holders.
    std::vector<double> rarities_;
    std::vector<double> weights_;
    std::vector<double> rare_weights_;
};

}  // namespace

std::vector<SimilarPair> similar_pairs(const std::vector<HandedIn>& sources) {
    std::vector<Fingerprint> prints(sources.size());
    std::ranges::transform(sources, prints.begin(), [](const HandedIn& one) {
        const languages::Toolchain* const toolchain = languages::toolchain_for(one.filename);
        if (toolchain == nullptr) return Fingerprint();
        return fingerprint_of(std::string_view(one.source).substr(0, longest_compared),
                              toolchain->syntax);
    });
    const PairFinder finder(prints);
    std::vector<SimilarPair> found;
    for (std::size_t first = 0; first < prints.size(); ++first) finder.add_pairs(first, found);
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
