// The named shapes of input, and the suite that is made of them.
#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "trojka/tasks/tenis/bundled/input.hpp"
#include "trojka/tasks/tenis/tools/tools.hpp"

namespace trojka::tenis::detail {
namespace {

Input equal(std::size_t size, Random& random) {
    const std::vector<std::uint32_t> ranking = random.permutation(size);
    return {{ranking, ranking, ranking}};
}

Input unrelated(std::size_t size, Random& random) {
    Input input;
    for (auto& ranking : input.rankings) ranking = random.permutation(size);
    return input;
}

Input nearly_equal(std::size_t size, Random& random) {
    Input input = equal(size, random);
    for (auto& ranking : input.rankings) {
        for (std::size_t place = 1; place < size; ++place) {
            if (random.below(4) == 0) std::swap(ranking[place - 1], ranking[place]);
        }
    }
    return input;
}

Input blocks(std::size_t size, Random& random) {
    Input input = equal(size, random);
    for (std::size_t start = 0, length = 0; start < size; start += length) {
        length = std::min<std::size_t>(size - start, random.between(2, 6));
        for (auto& ranking : input.rankings) {
            auto block = std::span(ranking).subspan(start, length);
            random.shuffle(block);
        }
    }
    return input;
}

Input rotated(std::size_t size, Random& random) {
    Input input = equal(size, random);
    for (std::size_t start = 0; start + court_count <= size; start += court_count) {
        const std::uint64_t turn = random.between(1, 2);
        for (std::size_t court = 1; court < court_count; ++court) {
            std::uint32_t* const three = &input.rankings[court][start];
            std::rotate(three, three + court * turn % court_count, three + court_count);
        }
    }
    return input;
}

Input reversed(std::size_t size, Random& random) {
    Input input = equal(size, random);
    std::ranges::reverse(input.rankings[random.below(court_count)]);
    return input;
}

/// Each court shuffles half of the places of a common ranking.
Input shared_places(std::size_t size, Random& random) {
    Input input = equal(size, random);
    for (auto& ranking : input.rankings) {
        const std::vector<std::uint32_t> places = random.permutation(size);
        for (std::size_t index = 1; index < size / 2; ++index) {
            std::swap(ranking[places[index - 1] - 1], ranking[places[index] - 1]);
        }
    }
    return input;
}

template <std::size_t odd_court>
Input two_equal(std::size_t size, Random& random) {
    Input input = equal(size, random);
    random.shuffle(input.rankings[odd_court]);
    return input;
}

/// All players but one stand a place lower on the other courts.
template <std::size_t host>
Input one_host(std::size_t size, Random& random) {
    Input input = equal(size, random);
    auto& ranking = input.rankings[host];
    std::rotate(ranking.begin(), ranking.begin() + 1, ranking.end());
    return input;
}

template <bool rising>
Input in_order(std::size_t size, Random& /*random*/) {
    std::vector<std::uint32_t> ranking(size);
    std::iota(ranking.begin(), ranking.end(), 1U);
    if (!rising) std::ranges::reverse(ranking);
    return {{ranking, ranking, ranking}};
}

/// Two courts are each other's reverse, so the players tie in pairs that stand far apart on both.
/// On the third court each pair stands side by side, from its second place down.
Input opposed(std::size_t size, Random& random) {
    Input input = equal(size, random);
    auto& [forwards, backwards, third] = input.rankings;
    std::ranges::reverse(backwards);
    for (std::size_t place = 0; place < size; ++place)
        third[(place + 1) % size] = (place % 2 == 0 ? forwards : backwards)[place / 2];
    random.shuffle(input.rankings);
    return input;
}

constexpr auto shapes = std::to_array<tasks::TypedShape<Input>>({
    {"random", "Three unrelated rankings", unrelated},
    {"equal", "One ranking three times, so that grass hosts every match", equal},
    {"nearly-equal", "Some neighbours swapped on each court", nearly_equal},
    {"blocks", "Shuffled within small blocks, with many ties in best place", blocks},
    {"rotated", "Threes that share a best place, and beat each other in a circle", rotated},
    {"reversed", "One court reverses the other two", reversed},
    {"shared-places", "Many players hold their best place on two or three courts", shared_places},
    {"odd-grass", "Clay and hard agree, and grass is unrelated", two_equal<0>},
    {"odd-clay", "Grass and hard agree, and clay is unrelated", two_equal<1>},
    {"odd-hard", "Grass and clay agree, and hard is unrelated", two_equal<2>},
    {"on-clay", "Clay hosts nearly every match: past 32 bits at n = 100,000", one_host<1>},
    {"on-hard", "Hard hosts nearly every match", one_host<2>},
    {"on-grass", "Grass hosts nearly every match, and with no tie between courts", one_host<0>},
    {"sorted", "Every court ranks them 1 to n, which slows a naive quicksort", in_order<true>},
    {"sorted-back", "Every court ranks them n to 1", in_order<false>},
    {"opposed", "Tied players, far apart on two courts and close on the third", opposed},
});

}  // namespace

std::span<const tasks::TypedShape<Input>> all_shapes() { return shapes; }

Input tiny_input(std::size_t size, Random& random) {
    return random.below(2) == 0 ? unrelated(size, random) : blocks(size, random);
}

Plan suite_plan() {
    Plan plan;
    for (const std::size_t size : subtask_sizes) {
        // Every subtask has the smallest cases, an odd size, and each shape at its own limit.
        std::vector<GeneratorCall> tests{{"equal", 1, size},
                                         {"reversed", 2, size},
                                         {"rotated", 3, size},
                                         {"blocks", 7, size},
                                         {"reversed", size / 2 + 1, size + 1}};
        for (const auto& shape : shapes) {
            tests.push_back({shape.name, size, size + tests.size()});
        }
        plan.push_back(tests);
    }
    return plan;
}

}  // namespace trojka::tenis::detail
