#include <bits/stdc++.h>
using namespace std;
int n, wins[100005];
array<int, 3> p[100005];
long long games[3];
int court(int a, int b) {
    auto key = [&](int c) { return make_tuple(min(p[a][c], p[b][c]), max(p[a][c], p[b][c]), c); };
    return get<2>(min({key(0), key(1), key(2)}));
}
int best(int a) { return min({p[a][0], p[a][1], p[a][2]}); }
int main() {
    cin >> n;
    for (int c = 0; c < 3; c++) for (int i = 0, x; i < n; i++) cin >> x, p[x - 1][c] = i;
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    sort(order.begin(), order.end(), [](int a, int b) { return best(a) < best(b); });
    for (int i = 0; i < n; i++) {
        int a = order[i], last = min(n - 1, i + 100), c = 0;  // the far ones surely go as the last near one
        for (int j = i + 1; j <= last; j++) {
            int b = order[j];
            games[c = court(a, b)]++;
            wins[p[a][c] < p[b][c] ? a : b]++;
        }
        games[c] += n - 1 - last;
        wins[a] += n - 1 - last;
    }
    cout << games[0] << ' ' << games[1] << ' ' << games[2] << '\n';
    for (int i = 0; i < n; i++) cout << wins[i] << ' ';
}
