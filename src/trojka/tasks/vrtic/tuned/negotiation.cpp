#include "trojka/tasks/vrtic/tuned/negotiation.hpp"

#include <array>
#include <cstdlib>
#include <numeric>

#include "trojka/tasks/vrtic/tuned/cheapest_filling.hpp"
#include "trojka/tasks/vrtic/tuned/claims.hpp"
#include "trojka/tasks/vrtic/tuned/guide.hpp"

namespace trojka::vrtic::detail {
namespace {

/// A bid gives up about this many pieces, and looks at this many copies of another kind.
constexpr Length handful = 4;
/// With a larger multiple of the guide, single precision would lose the other prices.
constexpr double largest_multiple = 5000;

class Negotiation {
public:
    Negotiation(const Puzzle& puzzle, const Weights& weights, Random& random, StepCounter& counter)
        : board_(puzzle.board),
          lengths_(puzzle.pieces.lengths),
          random_(random),
          counter_(counter),
          guide_(puzzle, weights, counter),
          kinds_(lengths_.size()),
          cuts_(board_.size() + 1),
          costs_(lengths_.size()),
          offered_(lengths_.size()),
          free_(lengths_.size()),
          by_length_(board_.size()),
          claims_(board_.size(), lengths_.size()),
          fillings_(lengths_) {
        // The segments should share the slack, at about a tenth of a claim's cost each.
        const double shares = 0.1 * static_cast<double>(board_.size());
        multiple_ = shares / std::max(guide_.slack, shares / (largest_multiple / 5));
        for (Kind kind = 0; kind < kinds_.size(); ++kind) {
            pieces_.insert(pieces_.end(), puzzle.pieces.counts[kind], kind);
            count_claims(kind, -static_cast<int>(puzzle.pieces.counts[kind]));
        }
        std::iota(free_.begin(), free_.end(), 0U);
        std::iota(by_length_.begin(), by_length_.end(), 0U);
        std::ranges::stable_sort(by_length_, {}, [&](Index index) { return board_[index].length; });
    }

    Decision decide(std::uint64_t steps) {
        if (!std::ranges::all_of(by_length_, [this](Index segment) { return fill(segment); }))
            return Decision::unknown();
        least_penalty_ = -unaffordable;
        const std::uint64_t first_step = counter_.spent();
        std::size_t fewest = SIZE_MAX;
        for (int stalled = 0;; ++stalled) {
            const std::size_t disputes = reprice();
            if (disputes == 0) return Decision::yes(claims_.order());
            if (disputes < fewest - fewest / 8) {
                fewest = disputes;
                stalled = 0;
            }
            const std::uint64_t spent = counter_.spent() - first_step;
            if (stalled > 3 && spent * std::max<std::size_t>(fewest, 5) > 10 * steps)
                return Decision::unknown();
            bid();
        }
    }

private:
    using Index = Claims::Index;

    /// A kind or a loose cut, with how many more claims there are on it than it can meet.
    struct Good {
        double price = 0;
        int excess = 0;
    };

    /// The segment before the cut thinks that it borrows a cell, or that it does not. Likewise the
    /// segment after it may think that it lends one.
    struct Cut : Good {
        Length borrowed = 0;
        Length lent = 0;
    };

    /// Also updates the cost of the next piece, after those that are claimed or on offer.
    void count_claims(Kind kind, int claims) {
        Good& good = kinds_[kind];
        good.excess += claims;
        const Cost penalty =
            static_cast<Cost>(good.excess + static_cast<int>(offered_[kind])) + .5F;
        costs_[kind] = static_cast<Cost>(multiple_ * guide_.kinds[kind] + good.price) +
                       std::max(penalty, least_penalty_);
    }

    void claim(Index segment, Kind kind) {
        claims_.add(segment, kind);
        count_claims(kind, 1);
    }

    /// Moves each disputed price by a step, and gives the number of disputes.
    std::size_t reprice() {
        constexpr double price_step = 0.05;
        constexpr double multiple_step = 0.004;
        std::size_t disputes = 0;
        double overspent = 0;
        const auto move = [&](Good& good, double guide) {
            disputes += static_cast<std::size_t>(std::abs(good.excess));
            good.price += price_step * std::clamp(good.excess, -3, 3);
            overspent += guide * good.excess;
        };
        std::ranges::sort(disputed_);
        disputed_.erase(std::unique(disputed_.begin(), disputed_.end()), disputed_.end());
        std::erase_if(disputed_, [&](Index cut) { return cuts_[cut].excess == 0; });
        for (const Index cut : disputed_) move(cuts_[cut], guide_.cuts[cut]);
        for (Kind kind = 0; kind < kinds_.size(); ++kind) move(kinds_[kind], guide_.kinds[kind]);
        // The multiple takes its full step once the error is worth a few claims.
        multiple_ *= 1 + multiple_step * std::clamp(overspent * multiple_ / 3, -1., 1.);
        multiple_ = std::min(multiple_, largest_multiple);
        free_.clear();
        for (Kind kind = 0; kind < kinds_.size(); ++kind) {
            count_claims(kind, 0);
            if (kinds_[kind].excess < 0) free_.push_back(kind);
        }
        counter_.spend(100 + 6 * kinds_.size());
        return disputes;
    }

    /// Refills a segment for each dispute: one that has an overused piece or cut, or a few that
    /// are long enough for an unused piece.
    void bid() {
        for (Kind kind = 0; kind < kinds_.size(); ++kind) {
            for (int tries = kinds_[kind].excess; tries > 0 && kinds_[kind].excess > 0; --tries) {
                give_up(kind);
                refill(claims_.drop_on(kind, random_), std::nullopt);
            }
        }
        for (const Index cut : std::vector(disputed_)) {
            if (cuts_[cut].excess != 0)
                refill(cut - static_cast<Index>(random_.below(2)), std::nullopt);
        }
        for (const Kind kind : std::vector(free_)) {
            const auto first = std::ranges::partition_point(
                by_length_, [&](Index index) { return board_[index].length + 1 < lengths_[kind]; });
            for (int tries = 0; tries < 3 && kinds_[kind].excess < 0 && first != by_length_.end();
                 ++tries)
                refill(random_.pick(std::span(first, by_length_.end())), kind);
        }
    }

    /// Gives an empty segment its first filling. In a very long one, the kinds take turns to lay
    /// the bulk.
    bool fill(Index segment) {
        Length room = board_[segment].length;
        for (std::size_t idle = 0; room > ample(); ++idle) {
            turn_ = (turn_ == 0 ? static_cast<Kind>(kinds_.size()) : turn_) - 1;
            counter_.spend(20);
            if (kinds_[turn_].excess >= 0 && idle < kinds_.size()) continue;
            claim(segment, turn_);
            room -= lengths_[turn_];
            idle = 0;
        }
        std::erase_if(free_, [&](Kind kind) { return kinds_[kind].excess >= 0; });
        for (Length samples = 0; samples < 200; samples = 2 * samples + 1) {
            offer_free_pieces(room);
            constexpr std::size_t most_costs = std::size_t{1} << 25U;
            for (Length count = 0; count < samples && offers_.size() * room < most_costs; ++count)
                offer(random_.pick(pieces_), room + 1, room);
            if (take_cheapest(segment, room)) return true;
        }
        return false;
    }

    void give_up(Kind kind) {
        count_claims(kind, -1);
        given_up_.push_back(kind);
    }

    /// Gives up a few of a segment's pieces, and enough for the wanted one. Then it fills their
    /// room again, which cannot fail since they are on offer.
    void refill(Index segment, std::optional<Kind> wanted) {
        const Length least = wanted ? lengths_[*wanted] + 50 : 0;
        Length room = given_up_.empty() ? 0 : lengths_[given_up_[0]];
        while (!claims_.is_empty(segment) && room < ample() &&
               (given_up_.size() < handful || room < least)) {
            give_up(claims_.drop_from(segment, random_));
            room += lengths_[given_up_.back()];
        }
        room = room + cuts_[segment].lent - cuts_[segment + 1].borrowed;
        std::ranges::sort(given_up_);
        for (auto first = given_up_.begin(); first != given_up_.end();) {
            const auto last = std::upper_bound(first, given_up_.end(), *first);
            offer(*first, static_cast<Length>(last - first), room);
            first = last;
        }
        if (wanted) offer(*wanted, 1, room);
        offer_free_pieces(room);
        // A few plentiful kinds let many short pieces replace a long one.
        for (Length count = 0; count < handful; ++count) {
            const Kind kind = random_.pick(pieces_);
            const auto [first, last] = std::equal_range(pieces_.begin(), pieces_.end(), kind);
            if (last - first >= handful) offer(kind, handful, room);
        }
        take_cheapest(segment, room);
        for (const Kind kind : std::exchange(given_up_, {})) {
            const auto place = std::ranges::lower_bound(free_, kind);
            if (kinds_[kind].excess < 0 && (place == free_.end() || *place != kind))
                free_.insert(place, kind);
        }
    }

    /// Any room beyond this adds little choice.
    [[nodiscard]] Length ample() const { return 3 * lengths_.back(); }

    /// Raises the kind's offer to this many copies. They come in growing bundles, each of which is
    /// at most as large as all before it, so that any number can be taken.
    void offer(Kind kind, Length copies, Length room) {
        copies = std::min(copies, (room + 1) / lengths_[kind]);
        while (offered_[kind] < copies) {
            const Length bundle = std::clamp(offered_[kind] / 2, 1U, copies - offered_[kind]);
            const Cost first = costs_[kind];
            offered_[kind] += bundle;
            count_claims(kind, 0);
            const Cost last = std::max(first, costs_[kind] - 1);
            offers_.push_back({kind, bundle, static_cast<Cost>(bundle) * (first + last) / 2});
        }
    }

    void offer_free_pieces(Length room) {
        constexpr std::size_t most_kinds = 16;
        const std::span fitting(free_.begin(), std::ranges::partition_point(free_, [&](Kind kind) {
                                    return lengths_[kind] <= room + 1;
                                }));
        for (std::size_t index = 0; index < std::min(fitting.size(), most_kinds); ++index) {
            const Kind kind = fitting.size() <= most_kinds ? fitting[index] : random_.pick(fitting);
            const int unused = std::max(-kinds_[kind].excess, 0);
            offer(kind, std::min(static_cast<Length>(unused), handful), room);
        }
    }

    /// Gives what a segment pays for its view of a cut, which is more if the other side disagrees.
    [[nodiscard]] Cost cost_of_cut(Index cut, Length borrowed, Length lent) const {
        constexpr Cost penalty = 0.75F;
        const auto price = static_cast<Cost>(multiple_ * guide_.cuts[cut] + cuts_[cut].price);
        return borrowed == lent ? 0 : penalty + (borrowed > lent ? price : -price);
    }

    /// Fills the room from the offers, with the segment's cuts on whichever sides are the cheapest.
    bool take_cheapest(Index segment, Length room) {
        fillings_.compute(offers_, room + 1, counter_);
        const Length may_lend = segment > 0 && board_[segment - 1].loose ? 1 : 0;
        const Length may_borrow = board_[segment].loose ? 1 : 0;
        // The three ways have a cell less than the room, just the room, and a cell more.
        std::array<CheapestFilling::Choice, 3> choices;
        for (Length way = room > 0 ? 1 - may_lend : 1; way <= 1 + may_borrow; ++way) {
            choices[way] = fillings_.choose(room + way - 1, costs_);
            counter_.spend(std::min<std::size_t>(room, costs_.size()));
        }
        Cut& start = cuts_[segment];
        Cut& end = cuts_[segment + 1];
        Cost least = unaffordable;
        for (Length lent = 0; lent <= may_lend; ++lent) {
            for (Length borrowed = 0; borrowed <= may_borrow; ++borrowed) {
                const Cost cost = choices[1 + borrowed - lent].cost +
                                  cost_of_cut(segment, start.borrowed, lent) +
                                  cost_of_cut(segment + 1, borrowed, end.lent);
                if (cost >= least) continue;
                least = cost;
                start.lent = lent;
                end.borrowed = borrowed;
            }
        }
        for (const CheapestFilling::Offer& offer : offers_) {
            offered_[offer.kind] = 0;
            count_claims(offer.kind, 0);
        }
        if (least < unaffordable) {
            fillings_.for_each_piece(choices[1 + end.borrowed - start.lent],
                                     [&](Kind kind) { claim(segment, kind); });
        }
        offers_.clear();
        for (const Index cut : {segment, segment + 1}) {
            cuts_[cut].excess = static_cast<int>(cuts_[cut].borrowed - cuts_[cut].lent);
            if (cuts_[cut].excess != 0) disputed_.push_back(cut);
        }
        return least < unaffordable;
    }

    const Board& board_;
    const std::vector<Length>& lengths_;
    Random& random_;
    StepCounter& counter_;
    Guide guide_;
    double multiple_ = 0;
    /// At first an unused piece is no bargain, so that the short segments take few pieces.
    Cost least_penalty_ = 0.25F;

    std::vector<Good> kinds_;
    std::vector<Cut> cuts_;  // by the segment after the cut
    std::vector<Cost> costs_;
    Counts offered_;
    /// These lists hold at least the kinds with unused pieces, in order, and the cuts in dispute.
    std::vector<Kind> free_;
    std::vector<Index> disputed_;

    std::vector<Index> by_length_;
    std::vector<Kind> pieces_;
    Kind turn_ = 0;
    Claims claims_;
    std::vector<Kind> given_up_;
    std::vector<CheapestFilling::Offer> offers_;
    CheapestFilling fillings_;
};

}  // namespace

Decision negotiate(const Puzzle& puzzle, const Weights& weights, std::uint64_t steps,
                   Random& random, StepCounter& counter) {
    // With longer pieces, the table of fillings could pass a few hundred MiB.
    constexpr Length longest_piece = 50'000;
    if (puzzle.pieces.lengths.back() > longest_piece) return Decision::unknown();
    return Negotiation(puzzle, weights, random, counter).decide(steps);
}

}  // namespace trojka::vrtic::detail
