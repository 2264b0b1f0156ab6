#include "trojka/tasks/vrtic/tuned/ensemble.hpp"

#include <cmath>
#include <numeric>

namespace trojka::vrtic::detail {
namespace {

/// Weights are kept at least this large, since arithmetic is slow on numbers that underflow.
constexpr double least_weight = 1e-140;
constexpr double largest_log_odds = 120;

/// Chooses an index with a chance in proportion to its weight.
template <class Shares>
Length weighted_index(const Shares& weights, Random& random) {
    constexpr std::uint64_t grain = std::uint64_t{1} << 40U;
    double rest = std::accumulate(weights.begin(), weights.end(), 0.0) *
                  static_cast<double>(random.between(1, grain - 1)) / grain;
    Length index = 0;
    while (index + 1 < weights.size() && (rest -= weights[index]) > 0) ++index;
    return index;
}

/// Sums in four lanes, because the compiler may not reorder floating-point additions itself.
double dot(const double* one, const double* other, std::size_t size) {
    std::array<double, 4> lanes{};
    std::size_t index = 0;
    for (; index + lanes.size() <= size; index += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane)
            lanes[lane] += one[index + lane] * other[index + lane];
    }
    return std::inner_product(one + index, one + size, other + index,
                              lanes[0] + lanes[1] + lanes[2] + lanes[3]);
}

/// Adds the momentum to the log odds, less its part that is proportional to the lengths. That part
/// would change no probability, and would only lead to an overflow.
void move_odds(Draft& draft, const std::vector<Length>& lengths) {
    double along = 0;
    double norm = 0;
    for (Kind kind = 0; kind < lengths.size(); ++kind) {
        const double cells = static_cast<double>(draft.left[kind]) * lengths[kind];
        along += cells * draft.momentum[kind];
        norm += cells * lengths[kind];
    }
    for (Kind kind = 0; kind < lengths.size(); ++kind) {
        if (draft.left[kind] == 0) continue;
        const double moved =
            draft.log_odds[kind] + draft.momentum[kind] - along / norm * lengths[kind];
        draft.log_odds[kind] = std::clamp(moved, -largest_log_odds, largest_log_odds);
    }
}

}  // namespace

Draft::Draft(const Puzzle& puzzle)
    : fillings(puzzle.board.size()),
      left(puzzle.pieces.counts),
      log_odds(left.size(), -std::log(static_cast<double>(fillings.size()))),
      momentum(left.size()) {}

void Draft::add(const Filling& filling) {
    fillings[filling.segment] = filling;
    for (const Kind kind : filling.kinds) --left[kind];
}

Ensemble::Ensemble(const Puzzle& puzzle, StepCounter& counter)
    : board_(puzzle.board),
      lengths_(puzzle.pieces.lengths),
      counter_(counter),
      rows_(lengths_.size() + 1),
      chances_(board_.size()) {}

std::optional<double> Ensemble::scale(Draft& draft, int steps) {
    constexpr double tolerance = 1.5;
    for (double error = HUGE_VAL;; error = correct_odds(draft)) {
        sum_fillings(draft);
        double entropy = sum_tilings(draft);
        double overcount = 0;
        for (Kind kind = 0; kind < lengths_.size(); ++kind) {
            entropy -= draft.left[kind] * draft.log_odds[kind];
            // A piece is drawn just once with a chance of about 1/e, and equal ones may swap.
            for (std::uint32_t copy = 1; copy <= draft.left[kind]; ++copy)
                overcount += 1 + std::log(copy);
        }
        // Even a single solution would make the entropy at least 0.
        if (!std::isfinite(entropy) || entropy < -1) return std::nullopt;
        if (error < tolerance || steps-- == 0) return entropy - overcount;
    }
}

std::vector<Ensemble::Draw> Ensemble::draw(const Draft& draft, Random& random) {
    constexpr int tries = 12;
    const std::size_t segment = surest_segment(draft);
    std::vector<Draw> draws;
    for (int count = 0; count < tries; ++count) {
        std::optional<Draw> drawn = draw_once(draft, segment, random);
        const auto is_the_same = [&](const Draw& other) { return other.first == drawn->first; };
        if (drawn && std::ranges::none_of(draws, is_the_same)) draws.push_back(std::move(*drawn));
    }
    return draws;
}

Length Ensemble::size_of(std::size_t segment, Length way) const {
    return board_[segment].length + way % 2 - way / 2;
}

Ensemble::Ways Ensemble::weights_of(const Draft& draft, std::size_t segment) const {
    Ways weights{};
    if (const std::optional<Filling>& filling = draft.fillings[segment]) {
        weights[2 * filling->lent + filling->borrowed] = 1;
        return weights;
    }
    for (Length way = 0; way < weights.size(); ++way) {
        if (way % 2 == 0 || board_[segment].loose)
            weights[way] = rows_.back()[size_of(segment, way)];
    }
    return weights;
}

void Ensemble::sum_fillings(const Draft& draft) {
    std::size_t sizes = 0;
    for (std::size_t segment = 0; segment < board_.size(); ++segment) {
        if (!draft.fillings[segment])
            sizes = std::max<std::size_t>(sizes, board_[segment].length + 2);
    }
    rows_[0].assign(sizes, least_weight);
    rows_[0][0] = 1;
    for (Kind kind = 0; kind < lengths_.size(); ++kind) {
        counter_.spend((draft.left[kind] + 1) * sizes / 2);
        const std::size_t length = lengths_[kind];
        const double odds = std::exp(draft.log_odds[kind]);
        Row& row = rows_[kind + 1] = rows_[kind];
        for (std::uint32_t copy = 0; copy < draft.left[kind]; ++copy) {
            if (copy > 0) spare_ = row;
            const Row& before = copy > 0 ? spare_ : rows_[kind];
            for (std::size_t size = length; size < sizes; ++size)
                row[size] += odds * before[size - length];
        }
    }
}

/// Gives the logarithm of the weight of all tilings, and sets the chances.
double Ensemble::sum_tilings(const Draft& draft) {
    double logarithm = 0;
    std::array<double, 2> side{1, 0};  // the weight up to a cut, by what is lent across it
    for (std::size_t segment = 0; segment < board_.size(); ++segment) {
        Ways& ways = chances_[segment] = weights_of(draft, segment);
        for (Length way = 0; way < ways.size(); ++way) ways[way] *= side[way / 2];
        const double total = ways[0] + ways[1] + ways[2] + ways[3];
        side = {(ways[0] + ways[2]) / total, (ways[1] + ways[3]) / total};
        logarithm += std::log(total);
    }
    for (std::size_t segment = board_.size(); segment-- > 0;) {
        Ways& ways = chances_[segment];
        const std::array<double, 2> by_borrowing{ways[0] + ways[2], ways[1] + ways[3]};
        for (Length way = 0; way < ways.size(); ++way) {
            if (ways[way] > 0) ways[way] = ways[way] / by_borrowing[way % 2] * side[way % 2];
        }
        side = {ways[0] + ways[1], ways[2] + ways[3]};
    }
    return logarithm;
}

/// Takes one step with momentum. Gives how far the pieces' uses were from 1, in total.
double Ensemble::correct_odds(Draft& draft) {
    constexpr double inertia = 0.9;
    constexpr double longest_step = 0.5;
    const Row& all = rows_.back();
    Row demand(all.size(), least_weight);  // for the fillings of each size, by the kinds so far
    for (std::size_t segment = 0; segment < board_.size(); ++segment) {
        for (Length way = 0; way < 4 && !draft.fillings[segment]; ++way) {
            if (chances_[segment][way] > 0)
                demand[size_of(segment, way)] +=
                    chances_[segment][way] / all[size_of(segment, way)];
        }
    }
    double error = 0;
    for (auto kind = static_cast<Kind>(lengths_.size()); kind-- > 0;) {
        if (draft.left[kind] == 0) continue;
        const std::size_t length = std::min<std::size_t>(lengths_[kind], all.size());
        const std::size_t sizes = all.size() - length;
        const double odds = std::exp(draft.log_odds[kind]);
        double use = 0;
        for (std::uint32_t copies = draft.left[kind]; copies > 0; --copies) {
            if (copies == 1) use = odds * dot(demand.data() + length, rows_[kind].data(), sizes);
            for (std::size_t size = 0; size < sizes; ++size)
                demand[size] += odds * demand[size + length];
        }
        error += std::sqrt(draft.left[kind]) * std::abs(use - 1);
        double& momentum = draft.momentum[kind];
        momentum = inertia * momentum - std::clamp(std::log(use), -longest_step, longest_step);
    }
    move_odds(draft, lengths_);
    return error;
}

/// Finds the segment whose likeliest filling has the greatest chance.
std::size_t Ensemble::surest_segment(const Draft& draft) const {
    const Row& all = rows_.back();
    Row heaviest = rows_[0];
    for (Kind kind = 0; kind < lengths_.size(); ++kind) {
        const double odds = std::exp(draft.log_odds[kind]);
        for (std::uint32_t copy = 0; copy < draft.left[kind]; ++copy) {
            for (std::size_t size = all.size(); size-- > lengths_[kind];)
                heaviest[size] = std::max(heaviest[size], odds * heaviest[size - lengths_[kind]]);
        }
    }
    std::pair<double, std::size_t> surest{-1, 0};
    for (std::size_t segment = 0; segment < board_.size(); ++segment) {
        for (Length way = 0; way < 4 && !draft.fillings[segment]; ++way) {
            const Length size = size_of(segment, way);
            surest =
                std::max(surest, {chances_[segment][way] * heaviest[size] / all[size], segment});
        }
    }
    return surest.second;
}

std::optional<Ensemble::Draw> Ensemble::draw_once(const Draft& draft, std::size_t segment,
                                                  Random& random) const {
    const Length way = weighted_index(chances_[segment], random);
    if (chances_[segment][way] <= 0) return std::nullopt;
    Draw drawn{{segment, way / 2, way % 2}, std::log(chances_[segment][way])};
    Length room = size_of(segment, way);
    Row by_copies;
    for (auto kind = static_cast<Kind>(lengths_.size()); kind-- > 0;) {
        const Length most = std::min(draft.left[kind], room / lengths_[kind]);
        if (most == 0) continue;
        by_copies.clear();
        double weight = 1;
        for (Length copies = 0; copies <= most; ++copies) {
            by_copies.push_back(weight * rows_[kind][room - copies * lengths_[kind]]);
            weight *= std::exp(draft.log_odds[kind]) * (draft.left[kind] - copies) / (copies + 1);
        }
        const Length copies = weighted_index(by_copies, random);
        drawn.first.kinds.insert(drawn.first.kinds.end(), copies, kind);
        drawn.second += std::log(by_copies[copies] / rows_[kind + 1][room]);
        room -= copies * lengths_[kind];
    }
    return room == 0 ? std::optional(std::move(drawn)) : std::nullopt;
}

}  // namespace trojka::vrtic::detail
