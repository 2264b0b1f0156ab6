// Prints how many towns can be reached from the first, and the longest of their shortest paths.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int towns = 0;
    int roads = 0;
    cin >> towns >> roads;
    vector<vector<pair<int, int>>> next(towns + 1);
    for (int road = 0; road < roads; road++) {
        int from = 0;
        int to = 0;
        int length = 0;
        cin >> from >> to >> length;
        next[from].emplace_back(to, length);
        next[to].emplace_back(from, length);
    }
    vector<long long> best(towns + 1, -1);
    priority_queue<pair<long long, int>> queue;
    queue.emplace(0, 1);
    while (!queue.empty()) {
        const long long distance = -queue.top().first;
        const int town = queue.top().second;
        queue.pop();
        if (best[town] >= 0) continue;
        best[town] = distance;
        for (const auto& [other, length] : next[town]) {
            if (best[other] < 0) queue.emplace(-(distance + length), other);
        }
    }
    int reached = 0;
    long long longest = 0;
    for (int town = 1; town <= towns; town++) {
        if (best[town] == -1) continue;
        reached++;
        longest = max(longest, best[town]);
    }
    cout << reached << " " << longest << "\n";
    return 0;
}
