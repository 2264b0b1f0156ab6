// Counts the matches on grass and on clay from suffix sums. Hard gets all the others.
#include <stdio.h>

int n, r[100002][3], low[100002], score[100002];
int head[100002], next[100002], worse[100002];
// after[c][m][i] counts players of best place i or worse, who choose court c from the set m.
int after[2][8][100002];

bool before(int p, int c, int d) { return r[p][c] < r[p][d] || (r[p][c] == r[p][d] && c < d); }

int pick(int p, int m) {
    int c = m & 1 ? 0 : m & 2 ? 1 : 2;
    for (int d = c + 1; d < 3; d++) {
        if ((m >> d) % 2 == 1 && before(p, d, c)) c = d;
    }
    return c;
}

int set_of(int p) {
    return (r[p][0] == low[p]) + (r[p][1] == low[p]) * 2 + (r[p][2] == low[p]) * 4;
}

int main() {
    scanf("%d", &n);
    for (int p = 1; p <= n; p++) low[p] = 100000;
    for (int c = 0; c < 3; c++) {
        for (int i = 1, p; i <= n; i++) {
            scanf("%d", &p);
            r[p][c] = i;
            if (i < low[p]) low[p] = i;
        }
    }
    for (int p = 1; p <= n; p++) {
        next[p] = head[low[p]], head[low[p]] = p;
        worse[low[p]]++;
        for (int m = 1; m < 8; m++) {
            if (pick(p, m) < 2) after[pick(p, m)][m][low[p]]++;
        }
    }
    for (int i = n - 1; i > 0; i--) {
        worse[i] += worse[i + 1];
        for (int m = 1; m < 8; m++)
            after[0][m][i] += after[0][m][i + 1], after[1][m][i] += after[1][m][i + 1];
    }
    long long grass = 0;
    long long clay = 0;
    for (int p = 1; p <= n; p++) {
        score[p] = worse[low[p] + 1];
        grass += after[0][set_of(p)][low[p] + 1];
        clay += after[1][set_of(p)][low[p] + 1];
        for (int q = head[low[p]]; q != 0; q = next[q]) {
            int mine = pick(q, set_of(p)), theirs = pick(p, set_of(q));
            if (q == p || r[q][mine] * 3 + mine > r[p][theirs] * 3 + theirs) continue;
            score[p]++;
            grass += mine == 0, clay += mine == 1;
        }
    }
    // Wrong idea: long long all = n * (n - 1) / 2;
    // Wrong idea: long long all = n * (n - 1.0f) / 2;
    // Wrong idea: long long all = n / 2 * (n - 1LL);
    long long all = 1LL * n * (n - 1) / 2;
    printf("%lld %lld %lld\n", grass, clay, all - grass - clay);
    for (int p = 1; p <= n; p++) printf("%d ", score[p]);
}
