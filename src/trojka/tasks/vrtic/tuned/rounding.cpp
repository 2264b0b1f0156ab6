#include "trojka/tasks/vrtic/tuned/rounding.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {
namespace {

/// Chooses mostly the shortest segments, since the long ones that remain absorb an error best. On a
/// large board it chooses runs that end at firm cuts, since fixing a loose cut may lose solutions.
std::vector<bool> choose_segments(const Board& board, std::size_t wanted, Random& random) {
    const std::size_t run = std::clamp<std::size_t>(wanted / 64, 1, 32);
    const std::size_t longest_run = std::max(run, wanted / 8);
    std::vector<std::array<std::uint64_t, 3>> runs;
    for (std::size_t start = 0, end = 0; start < board.size(); start = end) {
        std::uint64_t length = 0;
        do {
            length += board[end++].length + 1;
        } while (end < board.size() && end - start < (board[end - 1].loose ? longest_run : run));
        runs.push_back({length * random.between(1000, 1500) / (end - start), start, end});
    }
    std::ranges::sort(runs);
    std::vector<bool> chosen(board.size());
    for (const auto& [rank, start, end] : runs) {
        for (std::size_t index = start; index < end && wanted > 0; ++index, --wanted)
            chosen[index] = true;
    }
    return chosen;
}

/// One tiling of a combination. It traces each small size once, since those recur.
class Share {
public:
    /// A filling lists each of its kinds once, with the number of copies.
    using Copies = std::vector<std::pair<Kind, Length>>;

    Share(const Puzzle& puzzle, const Column& column, StepCounter& counter)
        : tiling(puzzle, column.weights, counter), part(column.share) {}

    /// The result is valid until the next call.
    const Copies& filling(std::size_t segment) {
        const Length size = tiling.size_of(segment);
        Copies& traced = by_size_[std::min<std::size_t>(size, by_size_.size() - 1)];
        if (&traced == &by_size_.back()) traced.clear();
        if (!traced.empty()) return traced;
        std::map<Kind, Length> merged;
        tiling.for_each_piece(segment, [&](Kind kind, Length copies) { merged[kind] += copies; });
        return traced = {merged.begin(), merged.end()};
    }

    HeaviestTiling tiling;
    double part;

private:
    std::array<Copies, 256> by_size_;
};

/// Tracks how far the pieces used are from what the combination would have used.
class Balance {
public:
    Balance(const Puzzle& puzzle, const Combination& combination, Random& random,
            StepCounter& counter)
        : error_(puzzle.pieces.counts.size()) {
        shares_.reserve(combination.size());
        // A tiling that wastes a scarce kind all along a large board has only a tiny share, and
        // even one of its fillings may use up the slack.
        const double least_share = puzzle.board.size() > 1000 ? 0.001 : 0;
        for (const Column& column : combination) {
            if (column.share >= least_share) shares_.emplace_back(puzzle, column, counter);
        }
        // Without some noise, a board of equal segments would be rounded the same way every time.
        for (double& error : error_) error = static_cast<double>(random.below(501)) / 1000 - 0.25;
    }

    /// Chooses the best tiling to copy the segment from, if any fits the pieces left and the
    /// lending.
    Share* choose(std::size_t segment, std::optional<Length> lent, const Counts& left) {
        for (Share& share : shares_) add(share.filling(segment), -share.part);
        Share* best = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (Share& share : shares_) {
            if (lent && share.tiling.lent(segment) != *lent) continue;
            const double change = change_in_error(share.filling(segment), left);
            if (change >= least) continue;
            least = change;
            best = &share;
        }
        if (best != nullptr) {
            add(best->filling(segment), 1);
        } else {
            for (Share& share : shares_) add(share.filling(segment), share.part);
        }
        return best;
    }

private:
    void add(const Share::Copies& filling, double times) {
        for (const auto& [kind, copies] : filling) error_[kind] += times * copies;
    }

    /// Gives the change in the squared error, in which scarce kinds count for more. The change is
    /// infinite if the pieces run out.
    [[nodiscard]] double change_in_error(const Share::Copies& filling, const Counts& left) const {
        double change = 0;
        for (const auto& [kind, copies] : filling) {
            if (copies > left[kind]) return std::numeric_limits<double>::infinity();
            change += copies * (2 * error_[kind] + copies) / (left[kind] + 1);
        }
        return change;
    }

    std::vector<Share> shares_;
    std::vector<double> error_;
};

}  // namespace

PartialTiling::PartialTiling(const Puzzle& puzzle, const Combination& combination,
                             std::size_t wanted, Random& random, StepCounter& counter)
    : rest_{{}, puzzle.pieces} {
    const std::vector<bool> chosen = choose_segments(puzzle.board, wanted, random);
    Balance balance(puzzle, combination, random, counter);
    Counts& left = rest_.pieces.counts;
    std::optional<Length> lent = 0;  // by the next segment, if the last one settled that
    for (std::size_t index = 0; index < puzzle.board.size(); ++index) {
        Share* const share = chosen[index] ? balance.choose(index, lent, left) : nullptr;
        if (share == nullptr) {
            const Segment& segment = puzzle.board[index];
            rest_.board.push_back({segment.length - lent.value_or(0), segment.loose});
            laid_before_.push_back(laid_.size());
            lent.reset();
            continue;
        }
        if (!lent)
            rest_.board.back() = {rest_.board.back().length + share->tiling.lent(index), false};
        lent = share->tiling.borrowed(index);
        for (const auto& [kind, copies] : share->filling(index)) {
            counter.spend(10 * combination.size());
            laid_.insert(laid_.end(), copies, kind);
            left[kind] -= copies;
        }
    }
}

Order PartialTiling::complete(const Order& of_rest) const {
    Order order;
    auto laid = laid_.begin();
    auto next = of_rest.begin();
    std::size_t position = 0;
    std::size_t end = 0;
    for (std::size_t index = 0; index < rest_.board.size(); ++index) {
        const auto before = laid_.begin() + static_cast<std::ptrdiff_t>(laid_before_[index]);
        order.insert(order.end(), laid, before);
        laid = before;
        for (end += rest_.board[index].length; position < end; ++next) {
            position += rest_.pieces.lengths[*next];
            order.push_back(*next);
        }
    }
    order.insert(order.end(), laid, laid_.end());
    return order;
}

}  // namespace trojka::vrtic::detail
