// Sweeps down from the first place, and counts each match when its loser is reached.
#include <stdio.h>

int n, who[4][100001], pos[4][100001], wins[100001];
bool seen[100001];
int stronger[8];
long long total[4];

int choose(int mask, int loser) {
    int court = 0;
    for (int c = 3; c >= 1; c--) {
        if ((mask & (1 << (c - 1))) == 0) continue;
        if (court == 0 || pos[c][loser] <= pos[court][loser]) court = c;
    }
    return court;
}

int main() {
    scanf("%d", &n);
    for (int c = 1; c <= 3; c++) {
        for (int i = 1; i <= n; i++) scanf("%d", &who[c][i]), pos[c][who[c][i]] = i;
    }
    int left = n;
    for (int i = 1; i <= n; i++) {
        int fresh[3], mask[3], k = 0;
        for (int c = 1; c <= 3; c++) {
            int p = who[c][i];
            if (seen[p]) continue;
            seen[p] = true;
            mask[k] = (who[1][i] == p) + 2 * (who[2][i] == p) + 4 * (who[3][i] == p);
            fresh[k++] = p;
        }
        left -= k;
        for (int a = 0; a < k; a++) {
            wins[fresh[a]] += left;
            for (int m = 1; m <= 7; m++) total[choose(m, fresh[a])] += stronger[m];
            for (int b = 0; b < a; b++) {
                int if_a = choose(mask[a], fresh[b]), if_b = choose(mask[b], fresh[a]);
                int gap = pos[if_a][fresh[b]] - pos[if_b][fresh[a]];
                // Wrong idea: bool a_wins = gap < 0;
                // Wrong idea: bool a_wins = gap < 0 || (gap == 0 && fresh[a] < fresh[b]);
                bool a_wins = gap < 0 || (gap == 0 && if_a < if_b);
                total[a_wins ? if_a : if_b]++;
                wins[a_wins ? fresh[a] : fresh[b]]++;
            }
        }
        for (int a = 0; a < k; a++) stronger[mask[a]]++;
    }
    // Wrong idea: printf("%u %lld %lld\n", (unsigned)total[1], total[2], total[3]);
    // Wrong idea: printf("%lld %lld %u\n", total[1], total[2], (unsigned)total[3]);
    // Wrong idea: printf("%g %g %g\n", 1.0 * total[1], 1.0 * total[2], 1.0 * total[3]);
    printf("%lld %lld %lld\n", total[1], total[2], total[3]);
    for (int p = 1; p <= n; p++) printf("%d ", wins[p]);
}
