// Estimates how many solutions a partly filled puzzle has, and which fillings they use.
//
// Let each segment draw from all the pieces on its own, and weigh a tiling by the product of its
// pieces' odds. The odds are scaled until each piece is drawn once on average. Of all distributions
// that do so, this one has the greatest entropy, so it commits to nothing that it need not. A
// product of polynomials sums the fillings of every size at once, and a pass along the board sums
// over the loose cuts. The same passes in reverse give each piece's use.
//
// This only guides a search. With P pieces and sizes up to S, a scaling step takes O(P S) time.
#pragma once

#include <array>
#include <optional>

#include "trojka/tasks/vrtic/tuned/ejection.hpp"

namespace trojka::vrtic::detail {

/// A partly filled puzzle, with the odds that were last found for it.
struct Draft {
    explicit Draft(const Puzzle& puzzle);

    void add(const Filling& filling);

    std::vector<std::optional<Filling>> fillings;  // by segment
    Counts left;
    std::vector<double> log_odds;
    std::vector<double> momentum;
};

class Ensemble {
public:
    /// A filling, and the logarithm of its chance.
    using Draw = std::pair<Filling, double>;

    Ensemble(const Puzzle& puzzle, StepCounter& counter);

    /// Scales the odds in at most `steps` steps. Gives the logarithm of the estimated number of
    /// solutions, or nothing if there seem to be none.
    std::optional<double> scale(Draft& draft, int steps);

    /// Draws different fillings for the empty segment that is least in doubt. The draft must be the
    /// one that was last scaled, with success.
    std::vector<Draw> draw(const Draft& draft, Random& random);

private:
    using Row = std::vector<double>;
    /// A segment has four ways to place its cuts, at 2 * lent + borrowed.
    using Ways = std::array<double, 4>;

    [[nodiscard]] Length size_of(std::size_t segment, Length way) const;
    [[nodiscard]] Ways weights_of(const Draft& draft, std::size_t segment) const;
    void sum_fillings(const Draft& draft);
    double sum_tilings(const Draft& draft);
    double correct_odds(Draft& draft);
    [[nodiscard]] std::size_t surest_segment(const Draft& draft) const;
    std::optional<Draw> draw_once(const Draft& draft, std::size_t segment, Random& random) const;

    const Board& board_;
    const std::vector<Length>& lengths_;
    StepCounter& counter_;
    /// Row k holds, for each size, the weight of its fillings with the kinds below k.
    std::vector<Row> rows_;
    Row spare_;
    std::vector<Ways> chances_;  // by segment
};

}  // namespace trojka::vrtic::detail
