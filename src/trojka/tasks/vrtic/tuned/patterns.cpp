#include "trojka/tasks/vrtic/tuned/patterns.hpp"

#include <cmath>
#include <set>
#include <utility>

namespace trojka::vrtic::detail {
namespace {

constexpr double nearly_zero = 1e-5;
/// With this many pieces in all, the patterns take about 128 MiB.
constexpr std::size_t most_pieces = std::size_t{1} << 25U;

/// Gives the columns whose values are not whole. The one nearest to the next whole number is first.
std::vector<int> fractional_columns(const std::vector<double>& values) {
    const auto fraction_of = [&](int column) {
        const double value = values[static_cast<std::size_t>(column)];
        return value - std::floor(value + nearly_zero);
    };
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(values); ++column) {
        if (fraction_of(column) > nearly_zero) columns.push_back(column);
    }
    std::stable_sort(columns.begin(), columns.end(),
                     [&](int one, int other) { return fraction_of(one) > fraction_of(other); });
    return columns;
}

}  // namespace

PatternProgramme::PatternProgramme(const Puzzle& puzzle, Length limit,
                                   const std::vector<Filling>& seeds, std::uint64_t steps,
                                   Random& random, StepCounter& counter)
    : puzzle_(puzzle),
      scarcity_{.limit = limit},
      last_step_(counter.spent() + steps),
      random_(random),
      counter_(counter) {
    for (const std::uint32_t count : puzzle.pieces.counts) add_row(-COIN_DBL_MAX, count);
    const Board& board = puzzle.board;
    int cut_before = no_row;
    for (std::size_t index = 0; index < board.size(); ++index) {
        if (board[index].length > limit) continue;
        const bool is_tied = board[index].loose && board[index + 1].length <= limit;
        const int cut_after = is_tied ? add_row(0, 0) : no_row;
        add_segment(index, std::exchange(cut_before, cut_after), cut_after);
    }
    std::set<std::vector<Kind>> seen;
    for (const auto& [segment, lent, borrowed, kinds] : seeds) {
        const Length size = board[segment].length + borrowed - lent;
        if (size_rows_.contains(size) && seen.insert(kinds).second) add_pattern(size, kinds);
    }
    constexpr int always = 50;
    model_.setLogLevel(0);
    model_.scaling(0);
    model_.setPerturbation(always);
    model_.resize(static_cast<int>(bounds_.size()), 0);
    for (int row = 0; const auto& [least, most] : bounds_) model_.setRowBounds(row++, least, most);
}

Result PatternProgramme::solve() {
    // The loop goes on until the weights prove this share of the programme's shortfall, because
    // such weights also refute many higher thresholds.
    constexpr double most = 0.7;
    while (optimise()) {
        if (model_.objectiveValue() < nearly_zero) return Result::yes;
        const double scale = weigh();
        const Knapsack knapsack(puzzle_.pieces, scarcity_.weights, scarcity_.limit + 1, counter_);
        const Weight shortfall = shortfall_of(puzzle_, scarcity_, knapsack);
        if (shortfall > 0) refutation_ = scarcity_;
        if (static_cast<double>(shortfall) / scale > most * model_.objectiveValue()) break;
        add_heaviest_patterns(knapsack, scale);
        if (costs_.empty()) break;
    }
    return refutation_.weights.empty() ? Result::unknown : Result::no;
}

std::vector<Filling> PatternProgramme::dive() {
    constexpr std::size_t share_at_once = 10;
    for (int patience = 5;;) {
        const double* const solution = model_.primalColumnSolution();
        const std::vector<double> values(solution, solution + model_.numberColumns());
        const std::vector<int> columns = fractional_columns(values);
        std::span<const int> left = columns;
        for (std::size_t count = 1 + left.size() / share_at_once;; count = (count + 3) / 4) {
            if (left.empty() || patience == 0 || counter_.spent() > last_step_)
                return rounded(values);
            if (raise(left.first(count), values)) break;
            if (count > 1) continue;
            --patience;
            left = left.subspan(1);
        }
    }
}

/// Bounds each column below by its value rounded up, unless a segment then stays unfilled.
bool PatternProgramme::raise(std::span<const int> columns, const std::vector<double>& values) {
    std::map<int, double> earlier;
    for (const int column : columns) {
        earlier[column] = model_.getColLower()[column];
        model_.setColumnLower(column, std::ceil(values[static_cast<std::size_t>(column)]));
    }
    if (solve() == Result::yes) return true;
    for (const auto& [column, least] : earlier) model_.setColumnLower(column, least);
    return false;
}

int PatternProgramme::add_row(double least, double most) {
    bounds_.emplace_back(least, most);
    return static_cast<int>(bounds_.size()) - 1;
}

std::size_t PatternProgramme::add_column(const std::map<int, double>& column, double cost) {
    for (const auto& [row, entry] : column) {
        if (row == no_row || entry == 0) continue;
        rows_.push_back(row);
        entries_.push_back(entry);
    }
    starts_.push_back(static_cast<CoinBigIndex>(rows_.size()));
    costs_.push_back(cost);
    return columns_++;
}

/// A size's row asks for as many patterns as there are segments of that size.
int PatternProgramme::row_of(Length size) {
    if (size == 0) return no_row;
    const auto [place, is_new] = size_rows_.emplace(size, 0);
    if (is_new) add_column({{place->second = add_row(0, COIN_DBL_MAX), 1}}, 1);
    return place->second;
}

/// A cut's row makes the segments on its two sides agree on it.
void PatternProgramme::add_segment(std::size_t index, int cut_before, int cut_after) {
    const Board& board = puzzle_.board;
    const int choice = add_row(1, 1);
    auto& ways = ways_.emplace_back();
    for (Length lent = 0; lent <= (index > 0 && board[index - 1].loose ? 1U : 0U); ++lent) {
        for (Length borrowed = 0; borrowed <= (board[index].loose ? 1U : 0U); ++borrowed) {
            const int size = row_of(board[index].length + borrowed - lent);
            ways.emplace_back(
                add_column(
                    {{choice, 1}, {size, -1}, {cut_before, lent}, {cut_after, -1.0 * borrowed}}, 0),
                Filling{index, lent, borrowed});
        }
    }
}

void PatternProgramme::add_pattern(Length size, std::vector<Kind> kinds) {
    std::map<int, double> column{{size_rows_.at(size), 1}};
    for (const Kind kind : kinds) ++column[static_cast<int>(kind)];
    pieces_in_patterns_ += kinds.size();
    patterns_[size].emplace_back(add_column(column, 0), std::move(kinds));
}

/// Adds each size's heaviest pattern, if it would lower the cost.
void PatternProgramme::add_heaviest_patterns(const Knapsack& knapsack, double scale) {
    for (const auto& [size, row] : size_rows_) {
        if (static_cast<double>(knapsack.weight(size)) / scale + model_.dualRowSolution()[row] <
            nearly_zero)
            continue;
        std::vector<Kind> kinds;
        knapsack.for_each_piece(
            size, [&](Kind kind, Length copies) { kinds.insert(kinds.end(), copies, kind); });
        add_pattern(size, std::move(kinds));
    }
}

/// Gives the model its new columns. Returns false if Clp failed or the steps or the memory ran out.
bool PatternProgramme::optimise() {
    const std::vector<double> least(costs_.size());
    const std::vector<double> most(costs_.size(), COIN_DBL_MAX);
    model_.addColumns(static_cast<int>(costs_.size()), least.data(), most.data(), costs_.data(),
                      starts_.data(), rows_.data(), entries_.data());
    costs_.clear();
    rows_.clear();
    entries_.clear();
    starts_ = {0};
    const std::uint64_t pivot = 5000 + 4 * (bounds_.size() + columns_);
    // Short runs let the counter be polled.
    model_.setMaximumIterations(2000);
    do {
        if (counter_.spent() > last_step_ || pieces_in_patterns_ > most_pieces) return false;
        model_.primal();
        counter_.spend(pivot * (100 + static_cast<std::uint64_t>(model_.numberIterations())));
    } while (model_.isIterationLimitReached());
    return model_.isProvenOptimal();
}

/// Turns the duals into weights, and returns their scale. Each piece is made a little lighter at
/// random, so that ties favour patterns of few pieces, and different ones in each round.
double PatternProgramme::weigh() {
    constexpr std::uint64_t little = 64;
    const std::span duals(model_.dualRowSolution(), puzzle_.pieces.counts.size());
    const double scale = (heaviest_piece - 2 * little) / std::max(1.0, -std::ranges::min(duals));
    scarcity_.weights.clear();
    for (const double dual : duals)
        scarcity_.weights.push_back(std::llround(std::min(dual, 0.0) * scale) -
                                    static_cast<Weight>(random_.between(little, 2 * little)));
    return scale;
}

/// Rounds a solution. Each segment takes its likeliest cuts, and then the pattern of its size whose
/// value is the largest, which lowers that value by 1.
std::vector<Filling> PatternProgramme::rounded(std::vector<double> values) {
    values.resize(columns_);
    const auto value_of = [&](const auto& column) { return values[column.first]; };
    std::vector<Filling> fillings;
    for (const auto& ways : ways_) {
        Filling filling = std::ranges::max_element(ways, {}, value_of)->second;
        const Length size = puzzle_.board[filling.segment].length + filling.borrowed - filling.lent;
        if (size > 0) {
            const auto pattern = std::ranges::max_element(patterns_[size], {}, value_of);
            if (patterns_[size].empty() || value_of(*pattern) < 0.5) continue;
            --values[pattern->first];
            filling.kinds = pattern->second;
        }
        fillings.push_back(std::move(filling));
    }
    return fillings;
}

}  // namespace trojka::vrtic::detail
