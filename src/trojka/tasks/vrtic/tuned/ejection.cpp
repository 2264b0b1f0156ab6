#include "trojka/tasks/vrtic/tuned/ejection.hpp"

#include <deque>
#include <optional>
#include <span>
#include <utility>

#include "trojka/tasks/vrtic/bundled/tiling/subset_sums.hpp"

namespace trojka::vrtic::detail {
namespace {

class Ejection {
public:
    Ejection(const Puzzle& puzzle, const std::vector<Filling>& start, Start use, Random& random,
             StepCounter& counter)
        : board_(puzzle.board),
          lengths_(puzzle.pieces.lengths),
          free_(puzzle.pieces.counts),
          random_(random),
          counter_(counter),
          holders_(free_.size()),
          bins_(board_.size()),
          lent_(board_.size() + 1) {
        // One segment must stay empty, to take whatever is left.
        for (const Filling& filling :
             std::span(start).first(std::min(start.size(), board_.size() - 1)))
            adopt(filling);
        if (use == Start::fixed) {
            for (Bin& bin : bins_) bin.is_fixed = bin.is_filled;
            for (std::vector<Holder>& holders : holders_) holders.clear();
        }
        for (Index segment = 0; segment < board_.size(); ++segment) {
            if (!bins_[segment].is_filled) empty_.push_back(segment);
        }
        std::stable_sort(empty_.begin(), empty_.end(), [&](Index one, Index other) {
            return board_[one].length < board_[other].length;
        });
    }

    Decision decide(std::uint64_t retries) {
        for (std::uint64_t left = empty_.size() + retries; empty_.size() > 1; --left) {
            if (left == 0) return Decision::unknown();
            if (left <= retries && random_.below(6) == 0) make_room();
            const Index segment = empty_.front();
            empty_.pop_front();
            fill(segment);
        }
        for (Kind kind = 0; kind < free_.size(); ++kind) {
            while (free_[kind] > 0) lay(empty_.front(), kind);
        }
        Order order;
        for (const Bin& bin : bins_) {
            for (const Laid& laid : bin.pieces) order.push_back(laid.kind);
        }
        return Decision::yes(std::move(order));
    }

    [[nodiscard]] std::vector<Filling> fillings() const {
        std::vector<Filling> all;
        for (std::size_t segment = 0; segment < bins_.size(); ++segment) {
            if (!bins_[segment].is_filled) continue;
            all.push_back({segment, lent_[segment], lent_[segment + 1]});
            for (const Laid& laid : bins_[segment].pieces) all.back().kinds.push_back(laid.kind);
        }
        return all;
    }

private:
    using Index = std::uint32_t;

    /// A piece in a segment. `place` is the index of its Holder, whose own `place` leads back here.
    struct Laid {
        Kind kind;
        Index place;
    };
    struct Holder {
        Index segment;
        Index place;
    };
    struct Bin {
        std::vector<Laid> pieces;
        bool is_filled = false;
        /// A fixed bin is never emptied, and is not among its pieces' holders.
        bool is_fixed = false;
        std::uint64_t price = 1;
    };
    struct Move {
        std::uint64_t cost = UINT64_MAX;
        Length lent = 0;
        Length borrowed = 0;
        std::optional<Kind> taken{};
        Index victim = 0;
    };

    void lay(Index segment, Kind kind) {
        std::vector<Laid>& pieces = bins_[segment].pieces;
        pieces.push_back({kind, static_cast<Index>(holders_[kind].size())});
        holders_[kind].push_back({segment, static_cast<Index>(pieces.size() - 1)});
        --free_[kind];
    }

    void clear(Index segment) {
        std::vector<Laid>& pieces = bins_[segment].pieces;
        counter_.spend(20 * pieces.size());
        for (; !pieces.empty(); pieces.pop_back()) {
            const auto [kind, place] = pieces.back();
            const Holder moved = holders_[kind].back();
            holders_[kind][place] = moved;
            bins_[moved.segment].pieces[moved.place].place = place;
            holders_[kind].pop_back();
            ++free_[kind];
        }
    }

    /// The fillings come from left to right.
    void adopt(const Filling& filling) {
        const auto segment = static_cast<Index>(filling.segment);
        if (segment > 0 && bins_[segment - 1].is_filled && lent_[segment] != filling.lent) return;
        for (const Kind kind : filling.kinds) {
            if (free_[kind] == 0) return clear(segment);
            lay(segment, kind);
        }
        lent_[segment] = filling.lent;
        lent_[segment + 1] = filling.borrowed;
        bins_[segment].is_filled = true;
    }

    void eject(Index segment) {
        if (!std::exchange(bins_[segment].is_filled, false)) return;
        clear(segment);
        empty_.push_back(segment);
    }

    /// The price has random noise, which breaks ties and keeps the search out of short loops.
    std::uint64_t price_of(Index segment) {
        constexpr std::uint64_t scale = 256;
        const Bin& bin = bins_[segment];
        return bin.is_filled ? bin.price * scale + random_.below(2 * scale) : 0;
    }

    /// Lays long pieces in a very long segment, until subset sums can finish it quickly.
    Length lay_the_bulk(Index segment) {
        const std::uint64_t ample = std::uint64_t{8} * lengths_.back() + 64;
        Length laid = 0;
        for (auto kind = static_cast<Kind>(free_.size()); board_[segment].length - laid > ample;) {
            kind = (kind == 0 ? static_cast<Kind>(free_.size()) : kind) - 1;
            counter_.spend(10);
            if (free_[kind] == 0) continue;
            lay(segment, kind);
            laid += lengths_[kind];
        }
        return laid;
    }

    void compute_sums(Length largest) {
        pool_.lengths.clear();
        pool_.counts.clear();
        pool_kinds_.clear();
        for (Kind kind = 0; kind < free_.size() && lengths_[kind] <= largest; ++kind) {
            if (free_[kind] == 0) continue;
            pool_.lengths.push_back(lengths_[kind]);
            pool_.counts.push_back(free_[kind]);
            pool_kinds_.push_back(kind);
        }
        counter_.spend(100 + free_.size() +
                       2 * SubsetSums::words_needed(pool_kinds_.size(), largest));
        sums_.compute(pool_.lengths, pool_.counts, largest);
    }

    [[nodiscard]] bool can_fill(Length room) const {
        return sums_.can_fill(static_cast<Kind>(pool_kinds_.size()), room);
    }

    /// Keeps the cheapest way to fill the room, with the cuts where `move` has them.
    void consider(Index segment, Length room, Move move, Move& best) {
        if (move.cost >= best.cost) return;
        if (can_fill(room)) {
            best = move;
            return;
        }
        const std::uint64_t base = move.cost;
        for (Kind kind = 0; kind < free_.size() && lengths_[kind] <= room; ++kind) {
            const std::vector<Holder>& holders = holders_[kind];
            if (!can_fill(room - lengths_[kind]) || holders.empty()) continue;
            counter_.spend(10);
            move.taken = kind;
            move.victim = random_.pick(holders).segment;
            move.cost = base + price_of(move.victim);
            if (move.victim != segment && move.cost < best.cost) best = move;
        }
    }

    Move cheapest_move(Index segment, Length room) {
        Move best;
        const bool may_lend = segment > 0 && board_[segment - 1].loose;
        // Of equal moves the smallest size wins, since short segments need the scarce pieces.
        for (Length lent = may_lend ? 2 : 1; lent-- > 0;) {
            for (Length borrowed = 0; borrowed <= (board_[segment].loose ? 1U : 0U); ++borrowed) {
                const bool moves_start = lent != lent_[segment];
                const bool moves_end = borrowed != lent_[segment + 1];
                if (moves_start && bins_[segment - 1].is_fixed) continue;
                if (moves_end && bins_[segment + 1].is_fixed) continue;
                const std::uint64_t cost = (moves_start ? price_of(segment - 1) : 0) +
                                           (moves_end ? price_of(segment + 1) : 0);
                consider(segment, room + borrowed - lent, {cost, lent, borrowed}, best);
            }
        }
        return best;
    }

    void lay_from_the_pool(Index segment, Length room) {
        for (auto index = static_cast<Kind>(pool_kinds_.size()); room > 0;) {
            const Length length = pool_.lengths[--index];
            Length copies = std::min(pool_.counts[index], room / length);
            while (!sums_.can_fill(index, room - copies * length)) --copies;
            room -= copies * length;
            while (copies-- > 0) lay(segment, pool_kinds_[index]);
        }
    }

    /// Puts the segment back in the queue, and empties another that holds a piece which would fit,
    /// so that the next try has more free pieces.
    void give_up(Index segment, Length room) {
        clear(segment);
        const auto longer = std::upper_bound(lengths_.begin() + 1, lengths_.end(), room + 1);
        const std::vector<Holder>& holders =
            holders_[random_.below(static_cast<std::size_t>(longer - lengths_.begin()))];
        empty_.push_back(segment);
        if (!holders.empty()) eject(random_.pick(holders).segment);
    }

    /// Gives the length of a free kind: most often the longest, and each shorter one half as often.
    Length long_free_length() {
        Length length = 0;
        for (std::size_t kind = free_.size(); kind-- > 0;) {
            if (free_[kind] == 0) continue;
            length = lengths_[kind];
            if (random_.below(2) == 0) break;
        }
        return length;
    }

    /// A long free piece may fit no empty segment. So this empties one in which it could replace
    /// shorter pieces, and puts that one first in line.
    void make_room() {
        constexpr int tries = 50;
        const Length length = long_free_length();
        counter_.spend(1000 + free_.size());
        for (int count = 0; count < tries; ++count) {
            const auto segment = static_cast<Index>(random_.below(board_.size()));
            if (board_[segment].length + 1 < length || bins_[segment].is_fixed) continue;
            Length room = 0;
            for (const Laid& laid : bins_[segment].pieces)
                room += lengths_[laid.kind] < length ? lengths_[laid.kind] : 0;
            if (room == 0 || room < length) continue;
            eject(segment);
            empty_.pop_back();
            return empty_.push_front(segment);
        }
    }

    void fill(Index segment) {
        Length room = board_[segment].length - lay_the_bulk(segment);
        compute_sums(room + 1);
        const Move move = cheapest_move(segment, room);
        if (move.cost > 0) ++bins_[segment].price;
        if (move.cost == UINT64_MAX) return give_up(segment, room);

        if (std::exchange(lent_[segment], move.lent) != move.lent) eject(segment - 1);
        if (std::exchange(lent_[segment + 1], move.borrowed) != move.borrowed) eject(segment + 1);
        room = room + move.borrowed - move.lent;
        if (move.taken) {
            eject(move.victim);
            lay(segment, *move.taken);
            room -= lengths_[*move.taken];
        }
        lay_from_the_pool(segment, room);
        bins_[segment].is_filled = true;
    }

    const Board& board_;
    const std::vector<Length>& lengths_;
    Counts free_;
    Random& random_;
    StepCounter& counter_;
    std::vector<std::vector<Holder>> holders_;  // by kind
    std::vector<Bin> bins_;
    std::vector<Length> lent_;  // by each segment, to the one before it
    std::deque<Index> empty_;

    /// The free pieces that fit the segment at hand, with their kinds and their sums.
    Pieces pool_;
    std::vector<Kind> pool_kinds_;
    SubsetSums sums_;
};

}  // namespace

Decision fill_by_ejection(const Puzzle& puzzle, std::vector<Filling>& fillings,
                          std::uint64_t retries, Random& random, StepCounter& counter, Start use) {
    // A row of sums for each kind must fit in 128 MiB.
    constexpr std::size_t max_words = std::size_t{1} << 24U;
    const std::vector<Length>& lengths = puzzle.pieces.lengths;
    const Length room = std::min(largest_size(puzzle.board), 8 * lengths.back() + 65);
    if (SubsetSums::words_needed(lengths.size(), room) > max_words) return Decision::unknown();
    Ejection ejection(puzzle, fillings, use, random, counter);
    Decision decision = ejection.decide(retries);
    if (decision.result != Result::yes) fillings = ejection.fillings();
    return decision;
}

}  // namespace trojka::vrtic::detail
