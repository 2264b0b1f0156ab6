#include <bits/stdc++.h>
using namespace std;
int n, lv[1005];
long long x[1005];
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> x[i];
    for (int i = 0; i < n; i++) {
        int found = 0;  // the deepest divisor is surely among the 100 smallest
        for (int j = 0; j < i && found < 100; j++) if (x[i] % x[j] == 0) found++, lv[i] = max(lv[i], lv[j] + 1);
    }
    string s;
    for (int i = 1; i < n; i++) {
        for (int j = 0; j < i; j++) s += lv[i] / 4 == lv[j] / 4 ? "1 " : lv[i] / 16 == lv[j] / 16 ? "2 " : "3 ";
        s += "\n";
    }
    cout << s;
}
