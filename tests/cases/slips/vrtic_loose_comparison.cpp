// The slip: the sort compares with <=.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int n, fr[151], bag[151], given[151], cost[152][152];
map<int, vector<int>> starts;
vector<int> len, cnt, stride, memo, pick;

int solve(int state, int at) {
    if (at == n) return 0;
    if (memo[state] >= 0) return memo[state];
    int best = 2000000000;
    for (int k = 0; k < (int)len.size(); k++) {
        if (cnt[k] == 0 || cost[at][len[k]] >= best) continue;
        cnt[k]--;
        int value = max(cost[at][len[k]], solve(state + stride[k], at + len[k]));
        cnt[k]++;
        if (value < best) best = value, pick[state] = k;
    }
    return memo[state] = best;
}

int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> fr[i];
    for (int i = 0; i < n; i++) cin >> bag[i];
    sort(bag, bag + n, [](int a, int b) { return a <= b; });  // the slip
    vector<bool> seen(n + 1);
    for (int i = 1; i <= n; i++) {
        int l = 0;
        for (int j = i; !seen[j]; j = fr[j]) seen[j] = true, l++;
        if (l > 0) starts[l].push_back(i);
    }
    int states = 1;
    for (auto& e : starts) {
        len.push_back(e.first), cnt.push_back(e.second.size()), stride.push_back(states);
        states *= e.second.size() + 1;
    }
    memo.assign(states, -1);
    pick.resize(states);
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            cost[i][j - i + 1] = max(cost[i][j - i], bag[j] - bag[max(i, j - 2)]);
    cout << solve(0, 0) << endl;
    for (int state = 0, at = 0; at < n;) {
        int k = pick[state], l = len[k];
        int child = starts[l].back();
        starts[l].pop_back();
        for (int t = 0; t < l; t++, child = fr[child]) given[child] = bag[at + min(2 * t, 2 * (l - t) - 1)];
        state += stride[k], at += l;
    }
    for (int i = 1; i <= n; i++) cout << given[i] << " ";
}
