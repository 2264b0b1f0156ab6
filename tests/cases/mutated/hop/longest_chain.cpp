// A lily's level is the length of the longest chain of divisors that ends at it.
#include <math.h>
#include <stdio.h>

long long x[1000];
int depth[1000];
char text[1000010];

bool divides(long long a, long long b) {
    // Wrong idea: return fmod(b, a) == 0;
    // Wrong idea: return b / a <= 1000 && b % a == 0;
    // Wrong idea: return b / a < 1000000 && b % a == 0;
    // Wrong idea: return (int)(b / a) * a == b;
    // Wrong idea: return (long long)((double)b / a) * a == b;
    // Wrong idea: return b % a == 0 && (a == 1 || b / a <= a);
    return b % a == 0;
}

static int prime_factors(long long v, long long bound) {
    int count = 0;
    for (long long p = 2; p <= bound && p * p <= v; p += 1 + p % 2) {
        while (v % p == 0) v /= p, count++;
    }
    return count + (v > 1);
}

int main() {
    int n, size = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &x[i]);
        // Wrong idea: for (int j = i > 64 ? i - 64 : 0; j < i; j++) {
        // Wrong idea: for (int j = i > 800 ? i - 800 : 0; j < i; j++) {
        // Wrong idea: for (int j = 0; j < i && j < 900; j++) {
        // Wrong idea: for (int j = i - 1; j >= 0 && depth[i] == 0; j--) {
        for (int j = 0; j < i; j++) {
            // Wrong idea: if (divides(x[j], x[i])) depth[i]++;
            // Wrong idea: if (j == 0) depth[i] = prime_factors(x[i], 100);
            // Wrong idea: if (j == 0) depth[i] = prime_factors(x[i], 31623);
            // Wrong idea: if (j == 0) depth[i] = prime_factors(x[i], 100000) + 1;
            if (divides(x[j], x[i]) && depth[j] + 1 > depth[i]) depth[i] = depth[j] + 1;
        }
    }
    for (int i = 1; i < n; i++) {
        for (int j = 0; j < i; j++) {
            int differ = depth[i] ^ depth[j];
            text[size++] = differ < 4 ? '1' : differ < 16 ? '2' : '3';
            text[size++] = j == i - 1 ? '\n' : ' ';
        }
    }
    fwrite(text, 1, size, stdout);
}
