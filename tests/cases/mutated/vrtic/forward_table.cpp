// Fills a table of states forwards, with an odometer of the cycles used, and then walks back.
#include <stdio.h>

#include <algorithm>

int n, pal[160], a[160], out[160], span[160];
int m, len[17], have[17], used[17], base[18];
int worst[160][160];
int dp[4500000];

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &pal[i]), pal[i]--;
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    std::sort(a, a + n);
    for (int i = 0; i < n; i++) {
        span[i] = 1;
        for (int j = pal[i]; j != i; j = pal[j]) span[i]++;
    }
    base[0] = 1;
    for (int l = 1; l <= n; l++) {
        int c = std::count(span, span + n, l) / l;
        if (c > 0) len[m] = l, have[m] = c, base[m + 1] = base[m] * (c + 1), m++;
    }
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++)
            worst[i][j - i + 1] = std::max(worst[i][j - i], a[j] - a[std::max(i, j - 2)]);
    }
    std::fill(dp + 1, dp + base[m], 2000000000);
    int filled = 0;
    for (int s = 0; s + 1 < base[m]; s++) {
        for (int k = 0; k < m; k++) {
            if (used[k] < have[k])
                dp[s + base[k]] = std::min(dp[s + base[k]], std::max(dp[s], worst[filled][len[k]]));
        }
        int k = 0;
        while (used[k] == have[k]) filled -= used[k] * len[k], used[k++] = 0;
        used[k]++, filled += len[k];
    }
    int s = base[m] - 1, answer = dp[s];
    while (s > 0) {
        int k = 0;
        while (used[k] == 0 || std::max(dp[s - base[k]], worst[filled - len[k]][len[k]]) > answer)
            k++;
        used[k]--, s -= base[k], filled -= len[k];
        int child = std::find(span, span + n, len[k]) - span;
        for (int t = 0; t < len[k]; t++) {
            out[child] = a[filled + (2 * t < len[k] ? 2 * t : 2 * (len[k] - t) - 1)];
            span[child] = 0, child = pal[child];
        }
    }
    printf("%d\n", answer);
    for (int i = 0; i < n; i++) printf("%d ", out[i]);
}
