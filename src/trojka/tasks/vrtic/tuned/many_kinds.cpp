#include "trojka/tasks/vrtic/tuned/many_kinds.hpp"

#include <utility>

#include "trojka/tasks/vrtic/tuned/beam.hpp"
#include "trojka/tasks/vrtic/tuned/long_pieces.hpp"
#include "trojka/tasks/vrtic/tuned/patterns.hpp"

namespace trojka::vrtic::detail {
namespace {

/// These bounds keep a programme and its knapsack within a few hundred MiB.
constexpr std::ptrdiff_t most_segments = 20'000;
constexpr Length largest_limit = 20'000;

/// A segment several times as long as any piece can be filled in too many ways to matter.
Length highest_limit_for(const Puzzle& puzzle) {
    return std::min({4 * puzzle.pieces.lengths.back(), largest_limit, largest_size(puzzle.board)});
}

Length shortest_segment(const Puzzle& puzzle) {
    return std::ranges::min(puzzle.board, {}, &Segment::length).length;
}

bool is_affordable(const Puzzle& puzzle, Length limit) {
    return std::ranges::count_if(puzzle.board, [&](Segment one) { return one.length <= limit; }) <=
           most_segments;
}

}  // namespace

void ManyKinds::run_round(std::uint64_t effort) {
    steps_for_a_programme_ = effort * 2'000'000'000;
    short_end_ = {limit_};
    long_end_ = {1};
    // With a weight of -1 for each piece, the test is whether every segment can get a piece.
    if (effort == 1)
        refute_all({.weights = Weights(bisection_.pieces().lengths.size(), -1), .limit = 256});
    bisection_.bisect(Bisection::Seek::tilings, [&](const Puzzle& puzzle) {
        std::vector<Filling> none;
        return fill_by_ejection(puzzle, none, effort * (200 + puzzle.board.size() / 4), random_,
                                counter_);
    });
    for (std::uint64_t failures = 0; failures < effort && !bisection_.is_closed();) {
        scarcity_.reset();
        bisection_.test_lowest([this](const Puzzle& puzzle) { return meet_or_refute(puzzle); });
        if (scarcity_) {
            refute_all(*scarcity_);
            lacked_room_ = scarcity_->shortest > 0;
            width_ = 1;
        } else {
            ++failures;
        }
    }
}

void ManyKinds::refute_all(const Scarcity& scarcity) {
    bisection_.bisect(Bisection::Seek::refutations, [&](const Puzzle& puzzle) {
        return refutes(scarcity, puzzle, counter_) ? Decision::no(scarcity) : Decision::unknown();
    });
}

Decision ManyKinds::meet_or_refute(const Puzzle& puzzle) {
    std::vector<Filling> fillings;
    Decision decision =
        fill_by_ejection(puzzle, fillings, 500 + puzzle.board.size() / 2, random_, counter_);
    if (decision.result == Result::yes) return decision;
    if (refute_by_an_end(puzzle, fillings)) return Decision::no(*scarcity_);
    if (lacked_room_) decision = lay_long_pieces(puzzle);
    if (decision.result == Result::yes) return decision;
    return fill_short_segments(puzzle, std::move(fillings));
}

/// It is not known which end of the board is the tight one, so the two get equal steps. A programme
/// that is solvable nearly always stays so at higher thresholds, so this round does not retry it.
bool ManyKinds::refute_by_an_end(const Puzzle& puzzle, const std::vector<Filling>& seeds) {
    constexpr std::uint64_t cheap = 100'000'000;
    while (short_end_.is_open || long_end_.is_open) {
        const bool is_short =
            !long_end_.is_open || (short_end_.is_open && short_end_.steps <= long_end_.steps);
        End& end = is_short ? short_end_ : long_end_;
        const std::uint64_t before = counter_.spent();
        const Result result = is_short ? test_short_end(puzzle, seeds) : test_long_end(puzzle);
        const std::uint64_t steps = counter_.spent() - before;
        end.steps += steps;
        if (result == Result::no) return true;
        end.extent *= 2;
        // A costly programme for the short end waits until the smaller ones have been rounded.
        end.is_open = result == Result::yes && (!is_short || steps < cheap);
    }
    return false;
}

Result ManyKinds::test_short_end(const Puzzle& puzzle, const std::vector<Filling>& seeds) {
    const Length limit = std::min(short_end_.extent, highest_limit_for(puzzle));
    if (short_end_.extent >= 2 * limit || !is_affordable(puzzle, limit)) return Result::unknown;
    if (limit < shortest_segment(puzzle)) return Result::yes;
    PatternProgramme programme(puzzle, limit, seeds, steps_for_a_programme_, random_, counter_);
    const Result result = programme.solve();
    if (result == Result::no) {
        scarcity_ = programme.refutation();
        limit_ = limit;
    }
    return result;
}

Result ManyKinds::test_long_end(const Puzzle& puzzle) {
    constexpr Length parts = 32;
    const Length longest = puzzle.pieces.lengths.back();
    if (long_end_.extent == parts || longest <= 2) return Result::unknown;
    const Length shortest = longest - longest * long_end_.extent / parts;
    const Puzzle easier = long_pieces_of(puzzle, shortest);
    const Length limit = largest_size(easier.board);
    if (limit > highest_limit_for(puzzle) || !is_affordable(easier, limit)) return Result::unknown;
    shortest_ = shortest;
    std::vector<Filling> seeds;
    if (easier.board.size() > 1 &&
        fill_by_ejection(easier, seeds, easier.board.size() / 4, random_, counter_).result ==
            Result::yes)
        return Result::yes;
    PatternProgramme programme(easier, limit, seeds, steps_for_a_programme_, random_, counter_);
    const Result result = programme.solve();
    if (result == Result::no) {
        scarcity_ = programme.refutation();
        scarcity_->shortest = shortest;
    }
    return result;
}

Decision ManyKinds::lay_long_pieces(const Puzzle& puzzle) {
    const Puzzle easier = long_pieces_of(puzzle, shortest_);
    const Length limit = largest_size(easier.board);
    if (limit > highest_limit_for(puzzle)) return Decision::unknown();
    PatternProgramme programme(easier, limit, {}, steps_for_a_programme_, random_, counter_);
    if (programme.solve() != Result::yes) return Decision::unknown();
    std::vector<Filling> fillings = programme.dive();
    const Decision laid = finish(easier, fillings);
    if (laid.result != Result::yes) return Decision::unknown();
    fillings = topped_up(puzzle, shortest_, laid.order);
    return finish(puzzle, fillings);
}

Decision ManyKinds::fill_short_segments(const Puzzle& puzzle, std::vector<Filling> fillings) {
    constexpr std::uint64_t quicker_than_a_beam = 50'000'000;
    const Length highest = highest_limit_for(puzzle);
    const bool has_beam = suits_a_beam(puzzle);
    for (Length doubled = std::min(limit_, highest); doubled < 2 * highest; doubled *= 2) {
        const Length limit = std::min(doubled, highest);
        if (limit < shortest_segment(puzzle)) continue;
        if (!is_affordable(puzzle, limit)) break;
        const std::uint64_t before = counter_.spent();
        PatternProgramme programme(puzzle, limit, fillings, steps_for_a_programme_, random_,
                                   counter_);
        const Result result = programme.solve();
        if (result == Result::unknown) break;
        if (result == Result::no) {
            scarcity_ = programme.refutation();
            limit_ = limit;
            return Decision::no(*scarcity_);
        }
        // On a large programme a beam finds solutions better than a dive, so the dive is skipped.
        if (has_beam && (limit == highest || counter_.spent() - before > quicker_than_a_beam))
            continue;
        fillings = programme.dive();
        if (Decision decision = finish(puzzle, fillings); decision.result == Result::yes)
            return decision;
    }
    if (!has_beam) return Decision::unknown();
    fillings = fill_by_beam(puzzle, width_++, random_, counter_);
    return finish(puzzle, fillings);
}

/// The fillings are fixed at first, because ejection can seldom fill a tight segment again once it
/// has emptied it.
Decision ManyKinds::finish(const Puzzle& puzzle, std::vector<Filling>& fillings) {
    const std::uint64_t retries = 8 * (1000 + puzzle.board.size());
    Decision decision =
        fill_by_ejection(puzzle, fillings, 2 * retries, random_, counter_, Start::fixed);
    if (decision.result == Result::yes) return decision;
    return fill_by_ejection(puzzle, fillings, retries, random_, counter_);
}

}  // namespace trojka::vrtic::detail
