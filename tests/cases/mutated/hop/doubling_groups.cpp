// Starts a new group at the first lily that is at least twice the group's first.
#include <stdio.h>

long long x[1010];
int digit[1010][3];

int main() {
    int n;
    scanf("%d", &n);
    long long leader = 0;
    int group = -1;
    for (int i = 0; i < n; i++) {
        scanf("%lld", &x[i]);
        // Wrong idea: if (i == 0 || (double)x[i] / leader > 2) leader = x[i], group++;
        // Wrong idea: if (i == 0 || x[i] % leader == 0) leader = x[i], group++;
        // Wrong idea: if (i == 0 || x[i] >= 2 * x[i - 1]) leader = x[i], group++;
        // Wrong idea: if (x[i] >= 1.9 * leader) leader = x[i], group++;
        // Wrong idea: if (x[i] >= 2.0 * leader) leader = x[i], group++;
        if (x[i] >= 2 * leader) leader = x[i], group++;
        int rest = group;
        for (int d = 0; d < 3; d++) {
            digit[i][d] = rest % 4;
            rest = rest / 4;
        }
    }
    for (int i = 1; i < n; i++) {
        for (int j = 0; j < i; j++) {
            int d = 0;
            // Wrong idea: while (d < 2 && digit[j][d] == digit[i][d]) d++;
            while (d < 2 && digit[j][d] >= digit[i][d]) d++;
            putchar('1' + d);
            putchar(' ');
        }
        putchar('\n');
    }
}
