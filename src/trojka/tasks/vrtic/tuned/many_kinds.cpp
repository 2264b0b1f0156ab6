#include "trojka/tasks/vrtic/tuned/many_kinds.hpp"

#include <utility>

#include "trojka/tasks/vrtic/tuned/beam.hpp"
#include "trojka/tasks/vrtic/tuned/patterns.hpp"

namespace trojka::vrtic::detail {
namespace {

/// These bounds keep a programme and its knapsack within a few hundred MiB.
constexpr std::ptrdiff_t most_segments = 20'000;
constexpr Length largest_limit = 20'000;

/// A segment several times as long as any piece can be filled in too many ways to matter.
Length highest_limit_for(const Puzzle& puzzle) {
    return std::min(4 * puzzle.pieces.lengths.back(), largest_limit);
}

bool is_affordable(const Puzzle& puzzle, Length limit) {
    return std::ranges::count_if(puzzle.board, [&](Segment one) { return one.length <= limit; }) <=
           most_segments;
}

}  // namespace

void ManyKinds::run_round(std::uint64_t effort) {
    steps_for_a_programme_ = effort * 2'000'000'000;
    // These weights count pieces, of which every segment needs one.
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
        if (scarcity_) refute_all(*scarcity_);
        if (!scarcity_) ++failures;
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
    return lacks_room(puzzle) ? Decision::no(*scarcity_)
                              : fill_short_segments(puzzle, std::move(fillings));
}

/// Looks at the longest 1/32 of the range of lengths, and then at ever more, up to a half.
bool ManyKinds::lacks_room(const Puzzle& puzzle) {
    const Length longest = puzzle.pieces.lengths.back();
    for (Length part = part_; part > 1 && longest > 2; part /= 2) {
        const Length shortest = longest - longest / part;
        const Puzzle easier = long_pieces_of(puzzle, shortest);
        const Length limit = largest_size(easier.board);
        if (limit > highest_limit_for(puzzle) || !is_affordable(easier, limit)) break;
        std::vector<Filling> fillings;
        if (easier.board.size() > 1 &&
            fill_by_ejection(easier, fillings, easier.board.size() / 4, random_, counter_).result ==
                Result::yes)
            continue;
        PatternProgramme programme(easier, limit, fillings, steps_for_a_programme_, random_,
                                   counter_);
        const Result result = programme.solve();
        if (result == Result::unknown) break;
        if (result == Result::yes) continue;
        scarcity_ = programme.refutation();
        scarcity_->shortest = shortest;
        part_ = part;
        return true;
    }
    return false;
}

Decision ManyKinds::fill_short_segments(const Puzzle& puzzle, std::vector<Filling> fillings) {
    const Length highest = std::min(highest_limit_for(puzzle), largest_size(puzzle.board));
    const Length least = std::ranges::min(puzzle.board, {}, &Segment::length).length;
    const auto finish = [&] {
        return fill_by_ejection(puzzle, fillings, 16 * (1000 + puzzle.board.size()), random_,
                                counter_);
    };
    const bool has_beam = suits_a_beam(puzzle);
    bool has_dived = false;
    for (Length doubled = std::min(limit_, highest); doubled < 2 * highest; doubled *= 2) {
        const Length limit = std::min(doubled, highest);
        if (limit < least) continue;
        if (!is_affordable(puzzle, limit)) break;
        PatternProgramme programme(puzzle, limit, fillings, steps_for_a_programme_, random_,
                                   counter_);
        const Result result = programme.solve();
        if (result == Result::unknown) break;
        if (result == Result::no) {
            scarcity_ = programme.refutation();
            limit_ = limit;
            width_ = 1;
            return Decision::no(*scarcity_);
        }
        // A beam does better than a dive on a large programme, which is then only for refuting.
        if (has_beam && (std::exchange(has_dived, true) || limit == highest)) continue;
        fillings = programme.dive();
        if (Decision decision = finish(); decision.result == Result::yes) return decision;
    }
    if (!has_beam) return Decision::unknown();
    fillings = fill_by_beam(puzzle, width_++, random_, counter_);
    return finish();
}

}  // namespace trojka::vrtic::detail
