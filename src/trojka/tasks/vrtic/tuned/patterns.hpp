// Asks whether a puzzle's short segments can all be filled on average, when it has many kinds.
//
// That is a linear programme with a column for each pattern, which is a way to fill a size, and for
// each way to place a short segment's two cuts. It minimises the number of unfilled segments. It is
// sparse, and one knapsack under its duals gives a new pattern for every size, so it takes a few
// dozen rounds even with hundreds of kinds. If the minimum is above 0, the duals show a scarcity,
// which is tested in integers. Otherwise the solution can be rounded, as a start for a search.
#pragma once

#include <ClpSimplex.hpp>

#include <map>
#include <span>

#include "trojka/tasks/vrtic/tuned/ejection.hpp"
#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

namespace trojka::vrtic::detail {

class PatternProgramme {
public:
    /// Takes the segments up to `limit`, and its first patterns from the seeds. All its work
    /// together takes about `steps` steps at most.
    PatternProgramme(const Puzzle& puzzle, Length limit, const std::vector<Filling>& seeds,
                     std::uint64_t steps, Random& random, StepCounter& counter);

    /// `yes` says only that the programme can fill the segments.
    Result solve();

    /// After a `no`, these weights prove it.
    [[nodiscard]] const Scarcity& refutation() const { return refutation_; }

    /// After a `yes`, raises the columns that are nearest to a whole number, for as long as every
    /// segment can still be filled. Gives the last solution that filled them, rounded.
    std::vector<Filling> dive();

private:
    static constexpr int no_row = -1;

    int add_row(double least, double most);
    std::size_t add_column(const std::map<int, double>& column, double cost);
    int row_of(Length size);
    void add_segment(std::size_t index, int cut_before, int cut_after);
    void add_pattern(Length size, std::vector<Kind> kinds);
    void add_heaviest_patterns(const Knapsack& knapsack, double scale);
    bool optimise();
    double weigh();
    bool raise(std::span<const int> columns, const std::vector<double>& values);
    std::vector<Filling> rounded(std::vector<double> values);

    const Puzzle& puzzle_;
    Scarcity scarcity_;
    Scarcity refutation_;
    std::uint64_t last_step_;
    Random& random_;
    StepCounter& counter_;

    /// The first rows bound the use of each kind.
    ClpSimplex model_;
    std::vector<std::pair<double, double>> bounds_;
    std::map<Length, int> size_rows_;
    std::size_t columns_ = 0;
    std::size_t pieces_in_patterns_ = 0;
    /// What the columns stand for: each segment's ways to place its cuts, and each size's patterns.
    std::vector<std::vector<std::pair<std::size_t, Filling>>> ways_;
    std::map<Length, std::vector<std::pair<std::size_t, std::vector<Kind>>>> patterns_;

    /// The columns that the model does not have yet.
    std::vector<CoinBigIndex> starts_{0};
    std::vector<int> rows_;
    std::vector<double> entries_;
    std::vector<double> costs_;
};

}  // namespace trojka::vrtic::detail
