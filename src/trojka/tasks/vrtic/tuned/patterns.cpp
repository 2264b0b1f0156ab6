#include "trojka/tasks/vrtic/tuned/patterns.hpp"

#include <cmath>
#include <utility>

#include "trojka/tasks/vrtic/bundled/tiling/heaviest_tiling.hpp"

namespace trojka::vrtic::detail {
namespace {

constexpr double nearly_zero = 1e-4;

}  // namespace

Decision PatternProgramme::solve(const Puzzle& puzzle, Extent extent, std::uint64_t steps) {
    // The loop goes on until the weights prove this share of what the programme lacks, because such
    // weights also refute many higher thresholds.
    constexpr double most = 0.8;
    constexpr std::size_t most_chains = 20'000;
    const std::uint64_t last_step = counter_.spent() + steps;
    Decision decision = Decision::unknown();
    BoardEnd end(puzzle, extent);
    if (end.chains.size() > most_chains) return decision;
    pose(puzzle.pieces, std::move(end));
    while (optimise(last_step)) {
        const double lacking = model_->simplex.objectiveValue() - end_->supply;
        if (lacking < nearly_zero) return Decision::yes({});
        const Scarcity scarcity = weigh(puzzle);
        const Weight shortfall = shortfall_of(puzzle, scarcity, prices_->knapsack);
        if (shortfall > 0) decision = Decision::no(scarcity);
        if (static_cast<double>(shortfall) / prices_->scale > most * lacking) break;
        add_cheaper_columns();
        if (model_->waiting.empty()) return shortfall > 0 ? decision : Decision::yes({});
    }
    return decision;
}

/// Adds the rows that this end needs, and sets the bounds of all.
void PatternProgramme::pose(const Pieces& pieces, BoardEnd end) {
    // Once a twelfth of the old chains are gone, their basis is a worse start than none.
    const auto is_gone = [&](const auto& entry) { return !end.chains.contains(entry.first); };
    if (!end_ || end_->extent != end.extent ||
        12 * std::ranges::count_if(end_->chains, is_gone) > std::ssize(end_->chains))
        model_ = std::make_unique<Model>();
    end_ = std::make_unique<BoardEnd>(std::move(end));

    std::map<int, std::pair<double, double>> bounds;
    bounds[pieces_row] = {-COIN_DBL_MAX, end_->spare_pieces};
    for (Kind kind = 0; kind < pieces.lengths.size(); ++kind) {
        const Length length = pieces.lengths[kind];
        if (length >= end_->extent.shortest && length <= end_->extent.limit + 1)
            bounds[row_of(length)] = {0, pieces.counts[kind]};
    }
    for (const auto& [chain, copies] : end_->chains) {
        const auto [place, is_new] = model_->chain_rows.emplace(chain, model_->rows);
        if (is_new) add_sizes(model_->rows++, cheapest_sizes(chain));
        bounds[place->second] = {copies, copies};
    }
    ClpSimplex& simplex = model_->simplex;
    simplex.resize(model_->rows, simplex.numberColumns());
    for (int row = 0; row < model_->rows; ++row)
        simplex.setRowBounds(row, bounds[row].first, bounds[row].second);
}

/// A length's row counts the spaces that pieces fill.
int PatternProgramme::row_of(Length length) {
    auto& rows = model_->length_rows;
    const auto [place, is_new] = rows.emplace(length, model_->rows);
    if (!is_new) return place->second;
    join(*place, std::make_reverse_iterator(place), rows.rend());
    join(*place, std::next(place), rows.end());
    return model_->rows++;
}

/// Adds the columns that shorten a space by filler, between one length and the next few. Such
/// columns keep the prices of close lengths close, which saves most of the rounds. A step that two
/// smaller ones can replace is left out.
template <class Iterator>
void PatternProgramme::join(const std::pair<const Length, int>& one, Iterator other, Iterator end) {
    const std::vector<double>& costs = end_->costs;
    std::vector<Length> gaps;
    for (int tries = 0; tries < 4 && other != end; ++tries, ++other) {
        const auto [shorter, longer] = std::minmax({one, *other});
        const Length gap = longer.first - shorter.first;
        const auto replaces = [&](Length step) {
            return costs[step] + costs[gap - step] <= costs[gap];
        };
        if (gap >= costs.size() || std::ranges::any_of(gaps, replaces)) continue;
        gaps.push_back(gap);
        const double pieces = shorter.first > 0 ? 0 : -1;
        model_->waiting.push_back(
            {{{longer.second, -1}, {shorter.second, 1}, {pieces_row, pieces}}, costs[gap]});
    }
}

void PatternProgramme::add_spaces(Column& column, Length length, Length copies) {
    if (length < end_->extent.shortest) {
        column.cost += copies * end_->costs[length];
    } else {
        column.entries[row_of(length)] += copies;
        column.entries[pieces_row] += copies;
    }
}

/// Places the chain's cuts by the latest prices, if those reach far enough.
std::vector<Length> PatternProgramme::cheapest_sizes(const Chain& chain) const {
    std::vector<Length> sizes = chain.lengths;
    if (!prices_ || std::ranges::max(sizes) > prices_->limit) return sizes;
    Frontier frontier{{0, chain.may_lend ? 0 : unfillable}};
    std::vector<unsigned> choices;
    for (const Length length : sizes) {
        const bool is_loose = choices.size() + 1 < sizes.size() || chain.may_borrow;
        choices.push_back(frontier.pass({length, is_loose}, prices_->knapsack));
    }
    Length borrowed = frontier.heaviest[1] > frontier.heaviest[0] ? 1 : 0;
    for (std::size_t index = sizes.size(); index-- > 0;) {
        const Length lent = choices[index] >> borrowed & 1U;
        sizes[index] = sizes[index] + std::exchange(borrowed, lent) - lent;
    }
    return sizes;
}

void PatternProgramme::add_sizes(int row, const std::vector<Length>& sizes) {
    Column column{{{row, 1}}};
    for (const Length size : sizes) add_spaces(column, size, 1);
    model_->waiting.push_back(std::move(column));
}

/// Gives the simplex its new rows and columns, and runs it. Returns false if Clp failed, or the
/// steps or the memory ran out.
bool PatternProgramme::optimise(std::uint64_t last_step) {
    ClpSimplex& simplex = model_->simplex;
    const int old_rows = simplex.numberRows();
    simplex.resize(model_->rows, simplex.numberColumns());
    for (int row = old_rows; row < model_->rows; ++row) simplex.setRowBounds(row, 0, 0);
    std::vector<CoinBigIndex> starts{0};
    std::vector<int> rows;
    std::vector<double> entries;
    std::vector<double> costs;
    for (const auto& [column, cost] : std::exchange(model_->waiting, {})) {
        for (const auto& [row, entry] : column) {
            if (row == no_row || entry == 0) continue;
            rows.push_back(row);
            entries.push_back(entry);
        }
        starts.push_back(static_cast<CoinBigIndex>(rows.size()));
        costs.push_back(cost);
    }
    // Null bounds let each column take any value from 0 up.
    simplex.addColumns(static_cast<int>(costs.size()), nullptr, nullptr, costs.data(),
                       starts.data(), rows.data(), entries.data());

    constexpr int most_entries = 1 << 22;
    const auto pivot =
        std::uint64_t{15} * static_cast<unsigned>(model_->rows + simplex.numberColumns());
    simplex.setLogLevel(0);
    simplex.scaling(0);
    // Short runs let the counter be polled.
    simplex.setMaximumIterations(1000);
    do {
        if (counter_.spent() > last_step || simplex.getNumElements() > most_entries) return false;
        simplex.primal();
        counter_.spend(50'000 + pivot * (10 + static_cast<unsigned>(simplex.numberIterations())));
    } while (simplex.isIterationLimitReached());
    return simplex.isProvenOptimal();
}

/// Turns the duals into weights, and fills the knapsack. Each piece but filler is made a little
/// lighter at random, so that ties favour patterns of few pieces, and different ones in each round.
Scarcity PatternProgramme::weigh(const Puzzle& puzzle) {
    constexpr std::uint64_t little = 8;
    const auto [limit, shortest] = end_->extent;
    const double* const duals = model_->simplex.dualRowSolution();
    const double base = std::max(-duals[pieces_row], 0.0);
    std::map<Length, double> prices{{1, end_->costs[1]}};
    double dearest = prices[1];
    for (const Length length : puzzle.pieces.lengths) {
        const double own = length <= limit + 1 && length >= shortest ? -duals[row_of(length)] : 0;
        prices[length] = length < shortest ? length : base + std::max(own, 0.0);
        dearest = std::max(dearest, prices[length]);
    }
    const double scale = std::floor((heaviest_piece - 2 * little) / dearest);

    // A price on every piece also bears on the segments past the limit.
    Scarcity scarcity{.limit = base > 0 ? highest_limit_for(puzzle) : limit};
    Pieces supply;
    Weights weights;
    for (const auto& [length, price] : prices) {
        const std::uint64_t noise = length < shortest ? 0 : random_.between(little, 2 * little);
        const Weight weight = -std::llround(price * scale) - static_cast<Weight>(noise);
        if (length >= puzzle.pieces.lengths[0]) scarcity.weights.push_back(weight);
        if (length < shortest && !std::ranges::binary_search(end_->filler, length)) continue;
        supply.lengths.push_back(length);
        supply.counts.push_back(
            length < shortest ? UINT32_MAX : puzzle.pieces.counts[scarcity.weights.size() - 1]);
        weights.push_back(weight);
    }
    prices_ = std::make_unique<Prices>(Prices{
        supply, Knapsack(supply, weights, scarcity.limit + 1, counter_), scarcity.limit, scale});
    return scarcity;
}

/// Adds each length's cheapest pattern and each chain's cheapest cuts, if they would lower the
/// cost.
void PatternProgramme::add_cheaper_columns() {
    const double* const duals = model_->simplex.dualRowSolution();
    std::vector<double> costs;  // by size, as the programme has them, or else as the knapsack does
    for (Length size = 0; size < end_->costs.size(); ++size)
        costs.push_back(-static_cast<double>(prices_->knapsack.weight(size)) / prices_->scale);
    for (const auto& [size, row] : model_->length_rows) {
        if (size == 0 || size >= costs.size()) continue;
        const double cost = -duals[row] - duals[pieces_row];
        if (std::exchange(costs[size], cost) > cost - nearly_zero) continue;
        Column column{{{row, -1}, {pieces_row, -1}}};
        prices_->knapsack.for_each_piece(size, [&](Kind kind, Length copies) {
            add_spaces(column, prices_->pieces.lengths[kind], copies);
        });
        model_->waiting.push_back(std::move(column));
    }
    for (const auto& [chain, copies] : end_->chains) {
        const int row = model_->chain_rows.at(chain);
        const std::vector<Length> sizes = cheapest_sizes(chain);
        double cost = 0;
        for (const Length size : sizes) cost += costs[size];
        if (cost < duals[row] - nearly_zero) add_sizes(row, sizes);
    }
}

}  // namespace trojka::vrtic::detail
