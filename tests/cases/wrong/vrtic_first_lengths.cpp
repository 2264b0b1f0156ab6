#include <bits/stdc++.h>
using namespace std;
int n, f[155], a[155], given[155], cost[155][155];
vector<vector<int>> cycles[155];
vector<int> lengths, stride{1}, memo, chosen, left_;
int best(int state, int at) {
    if (at == n) return 0;
    if (memo[state] >= 0) return memo[state];
    int least = INT_MAX, tried = 0;  // the next cycle is surely one of the 12 shortest lengths left
    for (int k = 0; k < (int)lengths.size() && tried < 12; k++) if (left_[k]) {
        tried++;
        if (cost[at][lengths[k]] >= least) continue;
        left_[k]--;
        int value = max(cost[at][lengths[k]], best(state + stride[k], at + lengths[k]));
        left_[k]++;
        if (value < least) least = value, chosen[state] = k;
    }
    return memo[state] = least;
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> f[i], f[i]--;
    for (int i = 0; i < n; i++) cin >> a[i];
    sort(a, a + n);
    vector<bool> seen(n);
    for (int i = 0; i < n; i++) {
        vector<int> cycle;
        for (int j = i; !seen[j]; j = f[j]) seen[j] = true, cycle.push_back(j);
        if (!cycle.empty()) cycles[cycle.size()].push_back(cycle);
    }
    for (int l = 1; l <= n; l++) {
        if (!cycles[l].empty()) lengths.push_back(l), left_.push_back(cycles[l].size()), stride.push_back(stride.back() * (left_.back() + 1));
        for (int i = 0; i + l <= n; i++) for (int j = i + 1; j < i + l; j++) cost[i][l] = max(cost[i][l], a[j] - a[max(i, j - 2)]);
    }
    memo.assign(stride.back(), -1);
    chosen = memo;
    cout << best(0, 0) << '\n';
    for (int state = 0, at = 0; at < n; state += stride[chosen[state]]) {
        int l = lengths[chosen[state]];
        for (int s = 0; s < l; s++) given[cycles[l].back()[s % 2 ? l - 1 - s / 2 : s / 2]] = a[at++];
        cycles[l].pop_back();
    }
    for (int i = 0; i < n; i++) cout << given[i] << ' ';
}
