// C++ from before 2011: names that the library has since taken, and make_pair with its types.
#include <stdio.h>
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int next[1001], prev, rank[1001];
int level(long long x) throw(int) { return x < 2 ? 0 : 1 + level(x / 2); }
int main() {
    int n;
    long long x;
    vector<pair<int, int> > seen;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> x;
        rank[i] = level(x);
        seen.push_back(make_pair<int, int>(rank[i], i));
        for (prev = 0; prev < i; prev++) {
            next[prev] = rank[i] ^ seen[prev].first;
            printf("%d ", next[prev] < 4 ? 1 : next[prev] < 16 ? 2 : 3);
        }
        printf("\n");
    }
    return 0;
}
