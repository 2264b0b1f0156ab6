// A lily's level is the place of its highest bit.
#include <math.h>
#include <stdio.h>

long long x[1005];
int level[1005];

int highest_bit(long long v) {
    // Wrong idea: return log(v) / log(2);
    // Wrong idea: return log(v) / log(2) + 1;
    // Wrong idea: return log2(v);
    // Wrong idea: return log2(v + 1);
    // Wrong idea: return log2f(v);
    // Wrong idea: return log10(v) / log10(2);
    // Wrong idea: return log10(v) / log10(2) + 1;
    // Wrong idea: return log(v) * M_LOG2E;
    // Wrong idea: return logl(v) / logl(2);
    // Wrong idea: return logf(v) / logf(2);
    // Wrong idea: return logf(v) / log(2) + 1;
    // Wrong idea: return ceil(log(v) / log(2));
    // Wrong idea: return ceil(log(v) / log(2)) + 1;
    // Wrong idea: return ceil(log2f(v));
    // Wrong idea: return log(v) / log(2) + 1e-9;
    // Wrong idea: return log(v) / 0.69315;
    // Wrong idea: return log(v) / 0.6931472;
    // Wrong idea: return log(v) / 0.6931471806;
    // Wrong idea: return log10(v) / 0.30103;
    // Wrong idea: return log10(v) * 3.32;
    // Wrong idea: return log(v) * 1.442695;
    // Wrong idea: return log(v);
    // Wrong idea: return 63 - __builtin_clzll(v) - (v > 1e18 / 2);
    return 63 - __builtin_clzll(v);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &x[i]);
        level[i] = highest_bit(x[i]);
    }
    for (int i = 2; i <= n; i++) {
        for (int j = 1; j < i; j++) {
            int frog = 3;
            if (level[i] / 16 == level[j] / 16) frog = 2;
            if (level[i] / 4 == level[j] / 4) frog = 1;
            putchar('0' + frog);
            putchar(j + 1 < i ? ' ' : '\n');
        }
    }
}
