// Raises a threshold until always taking the longest cycle that fits succeeds.
// Scores: 20 6 13
#include <algorithm>
#include <iostream>
#include <set>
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

std::vector<int> best_order(std::vector<int> lengths) {
    std::set<int> thresholds{0};
    for (int start = 0; start < static_cast<int>(bags.size()); ++start) {
        for (int length = 2; length <= 3 && start + length <= static_cast<int>(bags.size());
             ++length)
            thresholds.insert(cost(start, length));
    }
    std::sort(lengths.rbegin(), lengths.rend());
    for (const int threshold : thresholds) {
        std::vector<int> left = lengths;
        std::vector<int> order;
        for (int start = 0; !left.empty(); start += order.back()) {
            const auto next = std::find_if(left.begin(), left.end(), [&](int length) {
                return cost(start, length) <= threshold;
            });
            if (next == left.end()) break;
            order.push_back(*next);
            left.erase(next);
        }
        if (left.empty()) return order;
    }
    return lengths;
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
