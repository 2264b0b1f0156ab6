#include "trojka/tasks/vrtic/tools/families.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace trojka::vrtic::detail {
namespace {

std::vector<Length> sums_of_a_few(std::vector<Length> lengths, Random& random) {
    random.shuffle(lengths);
    const std::uint64_t most = random.between(2, 6);
    std::vector<Length> sums;
    std::uint64_t left = 0;
    for (const Length length : lengths) {
        if (left == 0) {
            left = random.between(2, most);
            sums.push_back(0);
        }
        sums.back() += length;
        --left;
    }
    return sums;
}

}  // namespace

std::vector<Length> lengths_between(Length least, Length most, std::size_t size, Random& random) {
    std::vector<Length> lengths;
    for (; size > 0; size -= lengths.back()) {
        lengths.push_back(static_cast<Length>(std::min(size, random.between(least, most))));
    }
    return lengths;
}

std::vector<Length> lengths_of_permutation(std::size_t size, Random& random) {
    // The cycle through any one child is equally likely to have each length.
    std::vector<Length> lengths;
    for (; size > 0; size -= lengths.back())
        lengths.push_back(static_cast<Length>(random.between(1, size)));
    return lengths;
}

std::vector<std::uint64_t> bags_for(std::vector<Length> lengths, Values values,
                                    std::uint64_t largest, Random& random) {
    const Length size = std::accumulate(lengths.begin(), lengths.end(), Length{0});
    std::vector<Length> clusters{size};
    if (values >= Values::planted) {
        clusters = sums_of_a_few(std::move(lengths), random);
    }
    for (int trade = 0; values == Values::nearly_planted && trade < 3; ++trade) {
        Length& giver = clusters[random.below(clusters.size())];
        if (giver == 0) continue;
        --giver;
        ++clusters[random.below(clusters.size())];
    }
    if (values == Values::clustered) {
        clusters = lengths_between(1, random.pick(std::array{10U, 40U, 200U, size / 10 + 1}), size,
                                   random);
    }
    const std::uint64_t slot = largest / clusters.size();
    std::uint64_t width = values == Values::uniform ? slot : slot / 16;
    if (values == Values::equal) width = 1;
    std::vector<std::uint64_t> bags;
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        const std::uint64_t start = index * slot + random.below((slot - width) / 2 + 1);
        for (Length bag = 0; bag < clusters[index]; ++bag)
            bags.push_back(start + random.between(1, width));
    }
    return bags;
}

Input shuffled_input(const std::vector<Length>& lengths, std::vector<std::uint64_t> bags,
                     Random& random) {
    const std::vector<std::uint32_t> children = random.permutation(bags.size());
    Input input{std::vector<std::uint32_t>(bags.size()), std::move(bags)};
    random.shuffle(input.bags);
    std::size_t start = 0;
    for (const Length length : lengths) {
        for (std::size_t step = 0; step < length; ++step) {
            input.friends[children[start + step] - 1] = children[start + (step + 1) % length];
        }
        start += length;
    }
    return input;
}

}  // namespace trojka::vrtic::detail
