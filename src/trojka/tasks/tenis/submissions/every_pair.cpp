// Slow: plays every match.
// Scores: 35 15 0
#include <algorithm>
#include <array>
#include <iostream>
#include <tuple>
#include <vector>

using Places = std::array<int, 3>;

int court_for(const Places& one, const Places& other) {
    const auto key = [&](int court) {
        return std::tuple(std::min(one[court], other[court]), std::max(one[court], other[court]),
                          court);
    };
    return std::get<2>(std::min({key(0), key(1), key(2)}));
}

int main() {
    std::ios::sync_with_stdio(false);
    int size = 0;
    std::cin >> size;
    std::vector<Places> places(size);
    for (int court = 0; court < 3; ++court) {
        for (int place = 0; place < size; ++place) {
            int player = 0;
            std::cin >> player;
            places[player - 1][court] = place;
        }
    }
    std::array<long long, 3> matches{};
    std::vector<int> wins(size);
    const auto play = [&](int one, int other) {
        const int court = court_for(places[one], places[other]);
        ++matches[court];
        ++wins[places[one][court] < places[other][court] ? one : other];
    };
    for (int one = 0; one < size; ++one) {
        for (int other = 0; other < one; ++other) play(one, other);
    }
    std::cout << matches[0] << ' ' << matches[1] << ' ' << matches[2] << '\n';
    for (const int count : wins) std::cout << count << ' ';
    std::cout << '\n';
}
