// The slip: the array is far too short.
#include <iostream>
using namespace std;

long long x[100];  // the slip
int level[1001];

int bits(long long v) {
    int count = 0;
    while (v > 1) {
        v = v / 2;
        count++;
    }
    return count;
}

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> x[i];  // shows here
        level[i] = bits(x[i]);  // shows here
    }
    for (int i = 2; i <= n; i++) {
        for (int j = 1; j < i; j++) {
            if (level[i] / 4 == level[j] / 4) cout << "1 ";
            else if (level[i] / 16 == level[j] / 16) cout << "2 ";
            else cout << "3 ";
        }
        cout << endl;
    }
    return 0;
}
