// The named shapes of input, and the suite that is made of them.
#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/tools/families.hpp"
#include "trojka/tasks/vrtic/tools/tools.hpp"

namespace trojka::vrtic::detail {
namespace {

using Lengths = std::vector<Length>;
using Bags = std::vector<std::uint64_t>;

/// The largest bag is the statement's, or more where so many bags would crowd together.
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

/// One more of c cycles of a length multiplies the table by about 1 + 1 / (c + 1.5). This function
/// greedily takes the most growth for each child.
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

template <Lengths (*cycles)(std::size_t, Random&), Values values>
Input family(std::size_t size, Random& random) {
    const Lengths lengths = cycles(size, random);
    return shuffled_input(lengths, bags_for(lengths, values, largest_for(size), random), random);
}

constexpr auto shapes = std::to_array<tasks::TypedShape<Input>>({
    {"planted", "Clusters of bags that only a hidden order of the cycles fills",
     family<ranging<2, 16>, Values::planted>},
    {"planted-long", "The same with cycles of 3 to 18", family<ranging<3, 18>, Values::planted>},
    {"equal-bags", "The same with equal bags in each cluster, so that the optimum is 0",
     family<ranging<2, 12>, Values::equal>},
    {"clustered", "Clusters of random sizes", family<ranging<1, 12>, Values::clustered>},
    {"short-cycles", "Cycles of up to 12, and uniform bags",
     family<ranging<1, 12>, Values::uniform>},
    {"fixed-points", "A third of the children name themselves", family<mostly<1>, Values::uniform>},
    {"pairs", "A third of the children are in pairs", family<mostly<2>, Values::uniform>},
    {"largest-table", "The cycle lengths that give the usual DP the most states",
     family<largest_table, Values::uniform>},
    {"random", "A random permutation, and uniform bags",
     family<lengths_of_permutation, Values::uniform>},
    {"loners", "Every child names itself", family<ranging<1, 1>, Values::uniform>},
    {"circle", "Each child names the next", circle},
    {"circle-ties", "A circle with many equal bags", circle_with_ties},
    {"circle-low", "A circle whose smallest bag is far below the rest", circle_with_outlier<false>},
    {"circle-high", "A circle whose largest bag is far above the rest", circle_with_outlier<true>},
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
tasks::Plan suite_plan() {
    std::vector<GeneratorCall> circles{{"circle", 2, 1},        {"circle", 5, 1},
                                       {"circle", 20, 1},       {"circle", 149, 1},
                                       {"circle", 150, 1},      {"circle-ties", 150, 1},
                                       {"circle-low", 149, 1},  {"circle-low", 150, 2},
                                       {"circle-high", 149, 1}, {"circle-high", 150, 2}};
    std::vector<GeneratorCall> small{
        {"planted", 20, 326},      {"planted", 20, 347},      {"planted", 20, 210},
        {"planted", 19, 267},      {"planted", 12, 169},      {"planted-long", 20, 137},
        {"equal-bags", 20, 89},    {"equal-bags", 20, 101},   {"clustered", 20, 111},
        {"short-cycles", 20, 149}, {"fixed-points", 20, 11},  {"pairs", 20, 37},
        {"pairs", 20, 47},         {"largest-table", 20, 41}, {"loners", 1, 1}};
    std::vector<GeneratorCall> large{
        {"planted", 150, 4},       {"planted", 150, 24},      {"planted", 150, 1},
        {"planted", 150, 5},       {"planted", 149, 14},      {"planted-long", 150, 4},
        {"planted-long", 150, 10}, {"equal-bags", 150, 4},    {"equal-bags", 150, 9},
        {"equal-bags", 150, 18},   {"clustered", 150, 2},     {"clustered", 150, 5},
        {"short-cycles", 150, 7},  {"short-cycles", 150, 9},  {"short-cycles", 150, 20},
        {"fixed-points", 150, 4},  {"fixed-points", 150, 10}, {"pairs", 150, 1},
        {"pairs", 150, 2},         {"largest-table", 150, 2}, {"largest-table", 150, 4},
        {"largest-table", 150, 5}, {"largest-table", 150, 9}, {"largest-table", 150, 10},
        {"random", 150, 23}};
    return {circles, small, large};
}

}  // namespace trojka::vrtic::detail
