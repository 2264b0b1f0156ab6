// The named shapes of input, and the suite that is made of them.
#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"
#include "trojka/tasks/vrtic/tools/tools.hpp"

namespace trojka::vrtic::detail {
namespace {

using Lengths = std::vector<Length>;
using Bags = std::vector<std::uint64_t>;

/// Gives the largest bag: the statement's limit, or more if that would leave too little room
/// between so many bags.
std::uint64_t largest_for(std::size_t size) {
    return std::max<std::uint64_t>(largest_bag, std::uint64_t{1'000'000} * size);
}

Bags bags_up_to(std::uint64_t largest, std::size_t size, Random& random) {
    return bags_for({static_cast<Length>(size)}, Values::uniform, largest, random);
}

Input in_a_circle(Bags bags, Random& random) {
    random.shuffle(bags);
    Input input{{}, std::move(bags)};
    for (std::size_t child = 1; child <= input.bags.size(); ++child) {
        input.friends.push_back(static_cast<std::uint32_t>(child % input.bags.size() + 1));
    }
    return input;
}

Input circle(std::size_t size, Random& random) {
    return in_a_circle(bags_up_to(largest_for(size), size, random), random);
}

Input circle_with_ties(std::size_t size, Random& random) {
    return in_a_circle(bags_up_to(size / 2 + 1, size, random), random);
}

template <bool at_top>
Input circle_with_outlier(std::size_t size, Random& random) {
    Bags bags = bags_up_to(largest_for(size) / 100, size, random);
    bags[0] = largest_for(size);
    if (!at_top) {
        for (std::uint64_t& bag : bags) bag = largest_for(size) + 1 - bag;
    }
    return in_a_circle(bags, random);
}

Input circle_of_equals(std::size_t size, Random& random) {
    return in_a_circle(Bags(size, largest_bag), random);
}

Input circle_of_extremes(std::size_t size, Random& random) {
    Bags bags(size, largest_bag);
    std::fill_n(bags.begin(), size / 2, 1);
    return in_a_circle(bags, random);
}

/// The lengths run from `least` up to a bound that grows with the size, so that small inputs have
/// many cycles too.
template <Length least, Length most>
Lengths ranging(std::size_t size, Random& random) {
    const auto limit = static_cast<Length>(std::min<std::size_t>(most, least + 3 + size / 10));
    return lengths_between(least, limit, size, random);
}

/// A third of the children are in cycles of the common length.
template <Length common>
Lengths mostly(std::size_t size, Random& random) {
    Lengths lengths = ranging<1, 9>(size - size / 3 / common * common, random);
    lengths.insert(lengths.end(), size / 3 / common, common);
    return lengths;
}

/// If there are c cycles of some length, one more multiplies the DP's table by about 1 + 1 / (c +
/// 1.5). This function greedily adds the cycle with the most growth per child.
Lengths largest_table(std::size_t size, Random& /*random*/) {
    Lengths lengths;
    std::set<std::pair<std::uint64_t, Length>> by_price{{3, 1}};
    for (Length longest = 1; size > 0;) {
        const auto [price, length] = by_price.extract(by_price.begin()).value();
        if (length > size) continue;
        lengths.push_back(length);
        size -= length;
        by_price.emplace(price + std::uint64_t{2} * length, length);
        if (length < longest) continue;
        ++longest;
        by_price.emplace(std::uint64_t{3} * longest, longest);
    }
    return lengths;
}

/// Finds the cycle lengths that give the DP the most states, by a knapsack over the lengths.
/// Children past the statement's limit name themselves.
Lengths most_states(std::size_t size, Random& /*random*/) {
    const std::size_t children = std::min(size, statement_size);
    std::vector<std::pair<std::uint64_t, Lengths>> best(children + 1);
    best[0].first = 1;
    for (Length length = 1; length <= children; ++length) {
        for (std::size_t total = children; total >= length; --total) {
            for (std::size_t count = 1; count * length <= total; ++count) {
                const auto& [states, lengths] = best[total - count * length];
                if (states * (count + 1) <= best[total].first) continue;
                best[total] = {states * (count + 1), lengths};
                best[total].second.insert(best[total].second.end(), count, length);
            }
        }
    }
    best.back().second.insert(best.back().second.end(), size - children, 1);
    return best.back().second;
}

Lengths whole(std::size_t size, Random& /*random*/) { return {static_cast<Length>(size)}; }

Lengths halves(std::size_t size, Random& /*random*/) {
    Lengths lengths{static_cast<Length>(size - size / 2), static_cast<Length>(size / 2)};
    std::erase(lengths, 0);
    return lengths;
}

Lengths most_lengths(std::size_t size, Random& /*random*/) {
    Lengths lengths;
    for (Length length = 1; length <= size; size -= length++) lengths.push_back(length);
    lengths.back() += static_cast<Length>(size);
    return lengths;
}

/// All but about five children are in cycles of the common length, or in one cycle if that is 0.
/// The rest form two cycles, so that the order of the cycles still matters.
template <Length common>
Lengths nearly_all(std::size_t size, Random& /*random*/) {
    const std::size_t most = size - std::min<std::size_t>(size / 2, 5);
    const auto length = static_cast<Length>(common == 0 ? most : common);
    Lengths lengths(most / length, length);
    const auto rest = static_cast<Length>(size - lengths.size() * length);
    const Length first = std::min<Length>(rest, common == 2 ? 1 : 2);
    lengths.insert(lengths.end(), {first, rest - first});
    std::erase(lengths, 0);
    return lengths;
}

/// The sorted bags rise by `step`, and by one more between some cycles of a hidden order. Most
/// other orders then miss the optimum by exactly 1, which an inexact search cannot tell apart.
Input nearly_tied(std::size_t size, std::uint64_t first, std::uint64_t step, Random& random) {
    Lengths lengths = ranging<2, 14>(size, random);
    random.shuffle(lengths);
    Bags bags;
    for (const Length length : lengths) {
        for (Length bag = 0; bag < length; ++bag, first += step) bags.push_back(first);
        first += random.below(2);
    }
    return shuffled_input(lengths, bags, random);
}

Input near_ties(std::size_t size, Random& random) {
    const std::uint64_t widest =
        (largest_for(size) / size - 1) >> (random.below(2) * random.below(20));
    return nearly_tied(size, 1, random.between(widest / 2, widest), random);
}

template <bool at_top>
Input close_bags(std::size_t size, Random& random) {
    const std::uint64_t step = random.below(3);
    return nearly_tied(size, at_top ? largest_for(size) + 1 - (step + 1) * size : 1, step, random);
}

/// Each cycle has a cluster of bags to itself. The longest cycle must take the lowest bags and the
/// shortest the next, so a search that tries only a few lengths at each step misses the optimum.
Input extremes_first(std::size_t size, Random& random) {
    const Lengths lengths = most_lengths(size, random);
    Lengths order = lengths;
    std::rotate(order.begin(), order.end() - 1, order.end());
    auto rest = std::span(order).subspan(std::min<std::size_t>(order.size(), 2));
    random.shuffle(rest);
    Bags bags;
    for (std::uint64_t bag = 1; const Length length : order) {
        for (Length child = 0; child < length; ++child) bags.push_back(bag += random.below(10));
        bag += 1000;
    }
    return shuffled_input(lengths, bags, random);
}

/// One bag lies alone at one end of the range. No cycle has just one child, so that bag's holder
/// has a friend with a bag from the other end.
Input huge_optimum(std::size_t size, Random& random) {
    Lengths lengths = ranging<2, 9>(size, random);
    if (size > 1 && lengths.back() == 1) {
        lengths.pop_back();
        ++lengths.back();
    }
    Bags bags = bags_up_to(random.below(2) == 0 ? 1 : 2 * size, size, random);
    bags[0] = largest_bag;
    if (random.below(2) == 0) {
        for (std::uint64_t& bag : bags) bag = largest_bag + 1 - bag;
    }
    return shuffled_input(lengths, bags, random);
}

/// The bags go up to `largest`, or up to a few times the size if that is 0.
template <std::uint64_t largest>
Input small_bags(std::size_t size, Random& random) {
    const Lengths lengths = ranging<1, 12>(size, random);
    return shuffled_input(lengths, bags_up_to(largest == 0 ? 4 * size : largest, size, random),
                          random);
}

template <Lengths (*cycles)(std::size_t, Random&), Values values>
Input family(std::size_t size, Random& random) {
    const Lengths lengths = cycles(size, random);
    return shuffled_input(lengths, bags_for(lengths, values, largest_for(size), random), random);
}

constexpr auto shapes = std::to_array<tasks::TypedShape<Input>>({
    {"planted", "Clusters of bags that only a hidden order of the cycles fills",
     family<ranging<2, 16>, Values::planted>},
    {"planted-long", "The same with cycles of 3 to 18", family<ranging<3, 18>, Values::planted>},
    {"equal-bags", "The same with equal bags in each cluster: the optimum is 0",
     family<ranging<2, 12>, Values::equal>},
    {"clustered", "Clusters of random sizes", family<ranging<1, 12>, Values::clustered>},
    {"short-cycles", "Cycles of up to 12, and uniform bags",
     family<ranging<1, 12>, Values::uniform>},
    {"fixed-points", "A third of the children name themselves", family<mostly<1>, Values::uniform>},
    {"pairs", "A third of the children are in pairs", family<mostly<2>, Values::uniform>},
    {"largest-table", "Cycle lengths that give the usual DP very many states",
     family<largest_table, Values::uniform>},
    {"random", "A random permutation, and uniform bags",
     family<lengths_of_permutation, Values::uniform>},
    {"loners", "Every child names itself", family<ranging<1, 1>, Values::uniform>},
    {"circle", "Each child names the next", circle},
    {"circle-ties", "A circle with many equal bags", circle_with_ties},
    {"circle-low", "A circle whose smallest bag is far below the rest", circle_with_outlier<false>},
    {"circle-high", "A circle whose largest bag is far above the rest", circle_with_outlier<true>},
    {"circle-equal", "A circle whose bags all hold 10^9", circle_of_equals},
    {"circle-apart", "A circle whose bags hold 1 or 10^9", circle_of_extremes},
    {"near-ties", "Evenly spaced bags, where most orders miss the optimum by 1", near_ties},
    {"close-low", "The same with bags that are close together, from 1", close_bags<false>},
    {"close-high", "The same just below 10^9", close_bags<true>},
    {"huge-optimum", "Several cycles, and an optimum near 10^9", huge_optimum},
    {"small-bags", "Bags up to 4n, so that many gaps are equal", small_bags<0>},
    {"one-size", "Several cycles, and every bag holds 1", small_bags<1>},
    {"two-sizes", "Several cycles, and every bag holds 1 or 2", small_bags<2>},
    {"most-states", "The very most states of the usual DP: 4,230,144 at n = 150",
     family<most_states, Values::uniform>},
    {"clustered-states", "As many states, with bags that show when a few are lost",
     family<most_states, Values::clustered>},
    {"most-lengths", "As many different cycle lengths as fit",
     family<most_lengths, Values::planted>},
    {"many-loners", "Nearly every child names itself", family<nearly_all<1>, Values::uniform>},
    {"many-pairs", "Nearly every child is in a pair", family<nearly_all<2>, Values::uniform>},
    {"many-triples", "Nearly every child is in a cycle of three",
     family<nearly_all<3>, Values::uniform>},
    {"all-pairs", "As many pairs as fit", family<ranging<2, 2>, Values::uniform>},
    {"long-cycle", "One long cycle, and two short ones", family<nearly_all<0>, Values::planted>},
    {"two-cycles", "Two cycles, each of half the children", family<halves, Values::uniform>},
    {"one-cycle", "One cycle, in random order", family<whole, Values::uniform>},
    {"extremes-first", "Many lengths, where the longest and the shortest must come first",
     extremes_first},
});

}  // namespace

std::span<const tasks::TypedShape<Input>> all_shapes() { return shapes; }

Input tiny_input(std::size_t size, Random& random) {
    const auto longest = static_cast<Length>(random.between(std::min<std::size_t>(size, 2), size));
    const Lengths lengths = lengths_between(1, longest, size, random);
    const std::uint64_t largest = random.pick(std::array{size, 4 * size, size * size * size});
    Bags bags(size);
    for (std::uint64_t& bag : bags) bag = random.between(1, largest);
    return shuffled_input(lengths, bags, random);
}

// Each test counts alone, so the seeds are ones on which the shortcuts in submissions/ fail.
Plan suite_plan() {
    std::vector<GeneratorCall> circles{{"circle", 1, 1},        {"circle-apart", 2, 1},
                                       {"circle-ties", 7, 1},   {"circle-equal", 150, 1},
                                       {"circle", 150, 1},      {"circle-apart", 149, 1},
                                       {"circle-low", 149, 1},  {"circle-low", 150, 2},
                                       {"circle-high", 149, 1}, {"circle-high", 150, 2}};
    std::vector<GeneratorCall> small{
        {"planted", 20, 326},     {"planted", 19, 267},    {"planted-long", 20, 137},
        {"equal-bags", 20, 89},   {"two-sizes", 20, 10},   {"short-cycles", 20, 149},
        {"fixed-points", 20, 11}, {"pairs", 20, 37},       {"most-states", 20, 3},
        {"loners", 20, 1},        {"near-ties", 20, 9},    {"close-low", 20, 22},
        {"huge-optimum", 20, 4},  {"most-lengths", 20, 7}, {"one-cycle", 20, 1}};
    std::vector<GeneratorCall> large{{"planted", 150, 4},
                                     {"planted", 150, 24},
                                     {"planted", 150, 1},
                                     {"planted", 150, 5},
                                     {"planted", 149, 14},
                                     {"planted-long", 150, 4},
                                     {"planted-long", 150, 10},
                                     {"equal-bags", 150, 4},
                                     {"equal-bags", 150, 9},
                                     {"extremes-first", 150, 1},
                                     {"clustered", 150, 2},
                                     {"clustered", 150, 5},
                                     {"short-cycles", 150, 7},
                                     {"short-cycles", 150, 9},
                                     {"two-sizes", 150, 1},
                                     {"fixed-points", 150, 4},
                                     {"fixed-points", 150, 10},
                                     {"pairs", 150, 1},
                                     {"pairs", 150, 2},
                                     {"largest-table", 150, 2},
                                     {"clustered-states", 150, 4},
                                     {"clustered-states", 150, 14},
                                     {"most-states", 150, 1},
                                     {"most-states", 150, 4},
                                     {"random", 150, 23},
                                     {"near-ties", 150, 1},
                                     {"near-ties", 150, 2},
                                     {"near-ties", 149, 3},
                                     {"near-ties", 60, 1},
                                     {"close-low", 150, 1},
                                     {"close-low", 150, 5},
                                     {"close-low", 150, 3},
                                     {"close-high", 150, 6},
                                     {"close-high", 150, 5},
                                     {"huge-optimum", 150, 11},
                                     {"huge-optimum", 150, 2},
                                     {"two-cycles", 150, 1},
                                     {"small-bags", 150, 8},
                                     {"small-bags", 21, 9},
                                     {"one-size", 150, 1},
                                     {"most-lengths", 150, 2},
                                     {"most-lengths", 136, 8},
                                     {"loners", 150, 1},
                                     {"many-loners", 150, 1},
                                     {"many-pairs", 150, 2},
                                     {"many-triples", 150, 2},
                                     {"all-pairs", 150, 1},
                                     {"long-cycle", 150, 3},
                                     {"one-cycle", 150, 1},
                                     {"loners", 2, 1}};
    return {circles, small, large};
}

}  // namespace trojka::vrtic::detail
