// Sweeps up from the last place, and counts the weaker players for each set of best courts.
#include <stdio.h>

int n, order[3][100005], place[100005][3], best[100005], wins[100005];
int choosing[8][3];
long long matches[3];

int mask_of(int p) {
    int mask = 0;
    for (int c = 0; c < 3; c++) {
        if (place[p][c] == best[p]) mask += 1 << c;
    }
    return mask;
}

long long key(int a, int b, int c) {
    long long low = place[a][c] < place[b][c] ? place[a][c] : place[b][c];
    long long high = place[a][c] + place[b][c] - low;
    // Wrong idea: return low + high;
    // Wrong idea: return low * 10000 + high;
    // Wrong idea: return low * 65536 + high;
    // Wrong idea: return (float)(low * 100001 + high);
    return low * 100001 + high;
}

int main() {
    scanf("%d", &n);
    for (int c = 0; c < 3; c++) {
        for (int i = 1; i <= n; i++) {
            scanf("%d", &order[c][i]);
            int p = order[c][i];
            place[p][c] = i;
            if (c == 0 || i < best[p]) best[p] = i;
        }
    }
    int weaker = 0;
    for (int i = n; i >= 1; i--) {
        int group[3], size = 0;
        for (int c = 0; c < 3; c++) {
            int p = order[c][i];
            if (best[p] == i && mask_of(p) % (1 << c) == 0) group[size++] = p;
        }
        for (int k = 0; k < size; k++) {
            int p = group[k];
            wins[p] += weaker;
            for (int c = 0; c < 3; c++) matches[c] += choosing[mask_of(p)][c];
            // Wrong idea: for (int l = k + 1; l < size && l == k + 1; l++) {
            for (int l = k + 1; l < size; l++) {
                int q = group[l], court = 0;
                for (int c = 1; c < 3; c++) {
                    if (key(p, q, c) < key(p, q, court)) court = c;
                }
                matches[court]++;
                wins[place[p][court] < place[q][court] ? p : q]++;
            }
        }
        for (int k = 0; k < size; k++) {
            weaker++;
            for (int mask = 1; mask < 8; mask++) {
                int court = 0, top = 1000000;
                for (int c = 0; c < 3; c++) {
                    if ((mask >> c & 1) && place[group[k]][c] < top)
                        top = place[group[k]][c], court = c;
                }
                choosing[mask][court]++;
            }
        }
    }
    printf("%lld %lld %lld\n", matches[0], matches[1], matches[2]);
    for (int p = 1; p <= n; p++) printf("%d ", wins[p]);
}
