// Splits the range of exponents in four, three times over. Each depth has its own frog.
#include <stdio.h>

unsigned long long x[1001];
char owner[1001][1001];

void split(int first, int end, int low, int width, int frog) {
    if (frog == 0) return;
    int start = first;
    for (int part = 1; part <= 4; part++) {
        int top = low + part * width;
        int stop = start;
        while (stop < end && (top >= 60 || x[stop] < (1ULL << top))) stop++;
        for (int a = first; a < stop; a++) {
            for (int b = start; b < stop; b++) owner[b][a] = frog;
        }
        split(start, stop, top - width, width / 4, frog - 1);
        start = stop;
    }
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%llu", &x[i]);
    split(0, n, 0, 16, 3);
    for (int b = 1; b < n; b++) {
        for (int a = 0; a < b; a++) putchar('0' + owner[b][a]), putchar(' ');
        putchar('\n');
    }
}
