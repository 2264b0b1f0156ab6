// Gives a pair to the frog of the highest base-4 digit in which the bit lengths differ.
// Scores: 10 100
#include <stdio.h>

int main(void) {
    static int levels[1000];
    int size = 0;
    if (scanf("%d", &size) != 1) return 1;
    for (int to = 0; to < size; ++to) {
        unsigned long long value = 0;
        if (scanf("%llu", &value) != 1) return 1;
        while (value >>= 1) ++levels[to];
        for (int from = 0; from < to; ++from) {
            const int differing = levels[from] ^ levels[to];
            putchar('1' + (differing >= 4) + (differing >= 16));
            putchar(from + 1 < to ? ' ' : '\n');
        }
    }
    return 0;
}
