// Asks whether one end of a board can be filled on average, when the puzzle has many kinds.
//
// That is a linear programme with a row for each length, after Dyckhoff's model of cutting stock. A
// space of some length comes from a segment, or from cutting up a longer space by a pattern. It is
// filled by a piece of that length, or cut up in its turn, or shortened by filler. Each chain has a
// row, whose columns are ways to place all its cuts, and one more row counts the pieces. The
// programme minimises the filler. If that exceeds the supply, the duals price the kinds so as to
// show a scarcity, which is tested in integers.
//
// One knapsack under the prices gives a new pattern for every length and new cuts for every chain,
// so a dozen rounds usually suffice, even with hundreds of kinds. A pattern holds for any board, so
// a nearby threshold changes only a few rows, and starts from the last basis.
#pragma once

#include <ClpSimplex.hpp>

#include <memory>

#include "trojka/portable/random.hpp"
#include "trojka/tasks/vrtic/tuned/board_end.hpp"
#include "trojka/tasks/vrtic/tuned/scarcity.hpp"

namespace trojka::vrtic::detail {

/// All the puzzles of one programme must have the same pieces.
class PatternProgramme {
public:
    PatternProgramme(Random& random, StepCounter& counter) : random_(random), counter_(counter) {}

    /// `yes` says only that the programme can fill the end, and has no order. `unknown` means that
    /// the steps or the memory ran out, and another call goes on from there.
    Decision solve(const Puzzle& puzzle, Extent extent, std::uint64_t steps);

private:
    static constexpr int no_row = -1;
    static constexpr int pieces_row = 0;

    struct Column {
        std::map<int, double> entries;
        double cost = 0;
    };

    struct Model {
        ClpSimplex simplex;
        int rows = 1;
        std::map<Length, int> length_rows{{0, no_row}};
        std::map<Chain, int> chain_rows;
        /// The simplex does not have these columns yet. Clp needs at least one, so the first
        /// just wastes a piece.
        std::vector<Column> waiting{{{{pieces_row, 1}}}};
    };

    /// The cheapest fillings under the latest duals, from these pieces. The filler is endless.
    struct Prices {
        Pieces pieces;
        Knapsack knapsack;
        Length limit;
        /// A price of 1 is minus this weight.
        double scale;
    };

    void pose(const Pieces& pieces, BoardEnd end);
    int row_of(Length length);
    template <class Iterator>
    void join(const std::pair<const Length, int>& one, Iterator other, Iterator end);
    void add_spaces(Column& column, Length length, Length copies);
    [[nodiscard]] std::vector<Length> cheapest_sizes(const Chain& chain) const;
    void add_sizes(int row, const std::vector<Length>& sizes);
    bool optimise(std::uint64_t last_step);
    Scarcity weigh(const Puzzle& puzzle);
    void add_cheaper_columns();

    Random& random_;
    StepCounter& counter_;
    std::unique_ptr<BoardEnd> end_;
    std::unique_ptr<Model> model_;
    std::unique_ptr<Prices> prices_;
};

}  // namespace trojka::vrtic::detail
