// Reads a word into a character array from index 1, which C++20 no longer allows.
#include <bits/stdc++.h>
using namespace std;
char s[30];
int n, b[1001];
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> (s + 1);
        b[i] = 63 - __builtin_clzll(atoll(s + 1));
        for (int j = 1; j < i; j++) printf("%d ", b[i] / 4 == b[j] / 4 ? 1 : b[i] / 16 == b[j] / 16 ? 2 : 3);
        puts("");
    }
}
