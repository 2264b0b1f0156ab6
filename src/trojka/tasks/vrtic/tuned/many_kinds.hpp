// Closes the bounds of an input with many cycle lengths.
//
// Such a board is nearly always tight at one of its ends: the short segments run out of short
// pieces, or the long pieces out of long segments. So the lower bound comes from programmes over
// one end, which take in more of the board only while they refute nothing. Tilings come from
// ejection, which starts from a programme's solution or from a beam if it fails alone.
#pragma once

#include <optional>

#include "trojka/tasks/vrtic/bundled/bisection.hpp"
#include "trojka/tasks/vrtic/tuned/ejection.hpp"
#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

namespace trojka::vrtic::detail {

class ManyKinds {
public:
    ManyKinds(Bisection& bisection, Random& random, StepCounter& counter)
        : bisection_(bisection), random_(random), counter_(counter) {}

    /// Takes time in proportion to the effort, once the lower bound has stopped rising.
    void run_round(std::uint64_t effort);

private:
    /// One end of the board, as far as this round's programmes have looked at it.
    struct End {
        /// The short end's next programme takes the segments up to this length. The long end's
        /// takes the pieces whose lengths are within this many 32nds of the longest.
        Length extent = 0;
        bool is_open = true;
        std::uint64_t steps = 0;
    };

    void refute_all(const Scarcity& scarcity);
    Decision meet_or_refute(const Puzzle& puzzle);
    bool refute_by_an_end(const Puzzle& puzzle, const std::vector<Filling>& seeds);
    Result test_short_end(const Puzzle& puzzle, const std::vector<Filling>& seeds);
    Result test_long_end(const Puzzle& puzzle);
    Decision lay_long_pieces(const Puzzle& puzzle);
    Decision fill_short_segments(const Puzzle& puzzle, std::vector<Filling> fillings);
    Decision finish(const Puzzle& puzzle, std::vector<Filling>& fillings);

    Bisection& bisection_;
    Random& random_;
    StepCounter& counter_;
    std::uint64_t steps_for_a_programme_ = 0;
    /// The weights that refuted the threshold that was last tried, if any did.
    std::optional<Scarcity> scarcity_;
    End short_end_;
    End long_end_;
    /// The last refutation at the short end had this limit. A higher threshold seldom needs less.
    Length limit_ = 16;
    /// Whether the last refutation came from the long end, and the shortest piece that the last
    /// test of that end kept.
    bool lacked_room_ = false;
    Length shortest_ = 0;
    /// Each beam is wider than the last one for the same threshold.
    std::size_t width_ = 1;
};

}  // namespace trojka::vrtic::detail
