// A contest template: GCC's extensions, local files behind each judge's macro, and a larger stack.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <sys/resource.h>
#define int long long
#define endl '\n'
using namespace std;
__gnu_pbds::gp_hash_table<int, int> lg;
void solve() {
    int n; cin >> n;
    for (int i = 0; i < n; i++) {
        int x; cin >> x; lg[i] = __lg(x);
        for (int j = 0; j < i; j++) cout << __lg(lg[i] ^ lg[j] | 1) / 2 + 1 << " \n"[j == i - 1];
    }
}
int32_t main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
#ifndef EVAL
    freopen("output.txt", "w", stdout);
#endif
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max;
    assert(setrlimit(RLIMIT_STACK, &stack) == 0);
    ios_base::sync_with_stdio(0); cin.tie(0);
    thread(solve).join();
    cerr << 1.0 * clock() / CLOCKS_PER_SEC << endl;
}
