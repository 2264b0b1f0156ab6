// Deals each cycle its bags in rising order, so the last child meets the first.
// Scores: 8 8 12
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

using Cycle = std::vector<int>;

std::vector<int> bags;  // sorted

// What a cycle of this length costs on the bags from `start`.
int cost(int start, int length) { return bags[start + length - 1] - bags[start]; }

int length_of(const Cycle& cycle) { return static_cast<int>(cycle.size()); }

// A state counts the cycles placed of each length, in mixed radix.
std::vector<int> best_order(const std::vector<int>& lengths) {
    struct Kind {
        int length, count, stride, placed;
    };
    std::map<int, int> counts;
    for (const int length : lengths) ++counts[length];
    std::vector<Kind> kinds;
    int states = 1;
    for (const auto& [length, count] : counts) {
        kinds.push_back({length, count, states, 0});
        states *= count + 1;
    }
    const int size = static_cast<int>(bags.size());
    std::vector<std::vector<int>> cost_to(size + 1, std::vector<int>(size + 1));
    for (int end = 1; end <= size; ++end) {
        for (int length = 1; length <= end; ++length)
            cost_to[end][length] = cost(end - length, length);
    }

    std::vector<int> best(states);
    int end = 0;
    const auto ending_with = [&](int state, const Kind& kind) {
        return kind.placed == 0 ? 2'000'000'000
                                : std::max(best[state - kind.stride], cost_to[end][kind.length]);
    };
    for (int state = 1; state < states; ++state) {
        for (Kind& kind : kinds) {
            end += kind.length;
            if (++kind.placed <= kind.count) break;
            end -= kind.placed * kind.length;
            kind.placed = 0;
        }
        best[state] = 2'000'000'000;
        for (const Kind& kind : kinds)
            best[state] = std::min(best[state], ending_with(state, kind));
    }
    std::vector<int> order;
    for (int state = states - 1; state > 0;) {
        Kind& kind = *std::find_if(kinds.begin(), kinds.end(), [&](const Kind& one) {
            return ending_with(state, one) == best[state];
        });
        order.insert(order.begin(), kind.length);
        --kind.placed;
        state -= kind.stride;
        end -= kind.length;
    }
    return order;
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
            given[(*cycle)[step]] = bags[start++];
        }
        cycles.erase(cycle);
    }
    std::cout << worst << '\n';
    for (const int bag : given) std::cout << bag << ' ';
    std::cout << '\n';
}
