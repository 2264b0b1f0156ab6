// Slow: tries every order of the cycles.
// Scores: 20 30 12
#include <algorithm>
#include <iostream>
#include <vector>

using Cycle = std::vector<int>;

std::vector<int> bags;  // sorted

// What a cycle of this length costs on the bags from `start`.
int cost(int start, int length) {
    if (length == 2) return bags[start + 1] - bags[start];
    int most = 0;
    for (int index = start; index + 2 < start + length; ++index)
        most = std::max(most, bags[index + 2] - bags[index]);
    return most;
}

int length_of(const Cycle& cycle) { return static_cast<int>(cycle.size()); }

int cost_of(const std::vector<int>& order) {
    int start = 0;
    int most = 0;
    for (const int length : order) {
        most = std::max(most, cost(start, length));
        start += length;
    }
    return most;
}

std::vector<int> best_order(std::vector<int> lengths) {
    std::sort(lengths.begin(), lengths.end());
    std::vector<int> best = lengths;
    while (std::next_permutation(lengths.begin(), lengths.end())) {
        if (cost_of(lengths) < cost_of(best)) best = lengths;
    }
    return best;
}

int main() {
    int size = 0;
    std::cin >> size;
    std::vector<int> friends(size);
    for (int& child : friends) std::cin >> child;
    bags.resize(size);
    for (int& bag : bags) std::cin >> bag;
    std::sort(bags.begin(), bags.end());

    std::vector<Cycle> cycles;
    std::vector<bool> seen(size);
    for (int first = 0; first < size; ++first) {
        if (!seen[first]) cycles.emplace_back();
        for (int child = first; !seen[child]; child = friends[child] - 1) {
            seen[child] = true;
            cycles.back().push_back(child);
        }
    }
    std::vector<int> lengths(cycles.size());
    std::transform(cycles.begin(), cycles.end(), lengths.begin(), length_of);

    std::vector<int> given(size);
    int start = 0;
    int worst = 0;
    for (const int length : best_order(lengths)) {
        const auto cycle = std::find_if(cycles.begin(), cycles.end(),
                                        [&](const Cycle& one) { return length_of(one) == length; });
        worst = std::max(worst, cost(start, length));
        for (int step = 0; step < length; ++step) {
            given[(*cycle)[step % 2 == 0 ? step / 2 : length - 1 - step / 2]] = bags[start++];
        }
        cycles.erase(cycle);
    }
    std::cout << worst << '\n';
    for (const int bag : given) std::cout << bag << ' ';
    std::cout << '\n';
}
