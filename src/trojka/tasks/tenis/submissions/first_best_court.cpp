// Forgets that the loser's place chooses among the winner's best courts.
// Scores: 17.5 7.5 30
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

int best_place(const Places& places) { return std::min({places[0], places[1], places[2]}); }

// The courts where the player holds its best place, a bit for each.
int best_courts(const Places& places) {
    int courts = 0;
    for (int court = 0; court < 3; ++court)
        courts |= places[court] == best_place(places) ? 1 << court : 0;
    return courts;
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
    std::vector<std::vector<int>> groups(size);
    for (int player = 0; player < size; ++player)
        groups[best_place(places[player])].push_back(player);
    int weaker = 0;
    for (int place = size - 1; place >= 0; --place) {
        for (const int player : groups[place]) {
            wins[player] += weaker;
            matches[__builtin_ctz(best_courts(places[player]))] += weaker;
            for (const int rival : groups[place]) {
                if (rival < player) play(player, rival);
            }
        }
        weaker += static_cast<int>(groups[place].size());
    }
    std::cout << matches[0] << ' ' << matches[1] << ' ' << matches[2] << '\n';
    for (const int count : wins) std::cout << count << ' ';
    std::cout << '\n';
}
