// Bisects on the answer, and searches the orders of the cycles with a table of visited states.
#include <stdio.h>
#include <string.h>

#include <algorithm>

int n, f[155], bag[155], given[155], cost[155][155];
int kinds, length[16], count[16], stride[16], states = 1;
int path[155], order[155], cycles, limit, steps;
char seen[4230144];

bool search(int at, int state, int depth) {
    if (at == n) return true;
    // Wrong idea: if (steps++ > 20000) return false;
    // Wrong idea: if (seen[state] || steps++ > 1000) return false;
    // Wrong idea: if (seen[state] || steps++ > 100000) return false;
    if (seen[state]) return false;
    seen[state] = 1;
    for (int k = kinds - 1; k >= 0; k--) {
        if (count[k] == 0 || cost[at][length[k]] > limit) continue;
        count[k]--;
        path[depth] = length[k];
        bool found = search(at + length[k], state + stride[k], depth + 1);
        count[k]++;
        if (found) return true;
    }
    return false;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &f[i]);
    for (int i = 0; i < n; i++) scanf("%d", &bag[i]);
    std::sort(bag, bag + n);
    int size[155] = {}, how_many[155] = {};
    for (int i = 1; i <= n; i++) {
        int least = i, l = 1;
        for (int j = f[i]; j != i; j = f[j]) l++, least = std::min(least, j);
        if (least == i) size[i] = l, how_many[l]++, order[cycles++] = l;
    }
    for (int l = 1; l <= n; l++) {
        if (how_many[l] == 0) continue;
        length[kinds] = l, count[kinds] = how_many[l], stride[kinds++] = states;
        states *= how_many[l] + 1;
    }
    for (int at = 0; at + 1 < n; at++) {
        cost[at][2] = bag[at + 1] - bag[at];
        for (int l = 3; at + l <= n; l++)
            cost[at][l] = std::max(cost[at][l - 1], bag[at + l - 1] - bag[at + l - 3]);
    }
    // Wrong idea: int low = 0, high = 500000000;
    // Wrong idea: int low = 0, high = 999999000;
    // Wrong idea: int low = 0, high = (bag[n - 1] - bag[0]) / 2;
    // Wrong idea: int low = 0, high = bag[n - 1] - bag[0] - 1;
    // Wrong idea: int low = n > 1 ? bag[1] - bag[0] : 0, high = 1000000000;
    int low = 0, high = 1000000000;
    // Wrong idea: for (int round = 0; round < 20; round++) {
    // Wrong idea: for (int round = 0; round < 26; round++) {
    // Wrong idea: for (int round = 0; round < 29; round++) {
    // Wrong idea: while (high - low > 1) {
    // Wrong idea: while (high - low > high * 1e-6) {
    while (low < high) {
        limit = (low + high) / 2, steps = 0;
        memset(seen, 0, states);
        if (search(0, 0, 0)) {
            high = limit;
            std::copy(path, path + cycles, order);
        } else {
            low = limit + 1;
        }
    }
    int at = 0, worst = 0;
    for (int c = 0; c < cycles; c++) {
        int l = order[c], child = std::find(size + 1, size + n + 1, l) - size;
        size[child] = 0;
        worst = std::max(worst, cost[at][l]);
        for (int s = 0; s < l; s += 2) given[child] = bag[at + s], child = f[child];
        for (int s = l - 1 - l % 2; s > 0; s -= 2) given[child] = bag[at + s], child = f[child];
        at += l;
    }
    printf("%d\n", worst);
    for (int i = 1; i <= n; i++) printf("%d ", given[i]);
}
