// Jumps through the sorted costs, and explores the states with a stack of its own.
#include <stdio.h>

#include <algorithm>

int n, to[200], v[200], answer[200], ring[200];
int types, size[20], amount[20], unit[21];
int gap[200][200], costs[22500], cost_count;
unsigned char came_by[5000000];
int stack[5000000];

// Reports whether the last state can be reached at this threshold.
bool reaches(int threshold) {
    std::fill(came_by, came_by + unit[types], 0);
    int top = 1;
    stack[0] = 0;
    while (top > 0 && came_by[unit[types] - 1] == 0) {
        int state = stack[--top], start = 0, taken[20];
        for (int t = 0, rest = state; t < types; t++) {
            taken[t] = rest % (amount[t] + 1), rest = rest / (amount[t] + 1);
            start += taken[t] * size[t];
        }
        // Wrong idea: for (int t = 0; t < types && top < 12; t++) {
        for (int t = 0; t < types; t++) {
            if (taken[t] == amount[t] || gap[start][size[t]] > threshold) continue;
            if (came_by[state + unit[t]] == 0)
                came_by[state + unit[t]] = t + 1, stack[top++] = state + unit[t];
        }
    }
    return came_by[unit[types] - 1] != 0;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &to[i]);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    std::sort(v, v + n);
    for (int i = 1; i <= n; i++) {
        if (ring[i] != 0) continue;
        int l = 0;
        for (int j = i; ring[j] == 0; j = to[j]) ring[j] = -1, l++;
        ring[i] = l;
        int t = std::find(size, size + types, l) - size;
        if (t == types) size[types++] = l;
        amount[t]++;
    }
    unit[0] = 1;
    for (int t = 0; t < types; t++) unit[t + 1] = unit[t] * (amount[t] + 1);
    for (int i = 0; i < n; i++) {
        for (int l = 1; i + l <= n; l++) {
            for (int j = i + 1; j < i + l; j++)
                gap[i][l] = std::max(gap[i][l], v[j] - v[j > i + 1 ? j - 2 : i]);
            // Wrong idea: if (l <= 2) costs[cost_count++] = gap[i][l];
            // Wrong idea: if (l != 2) costs[cost_count++] = gap[i][l];
            // Wrong idea: if (l > 1 || n == 1) costs[cost_count++] = gap[i][l];
            costs[cost_count++] = gap[i][l];
        }
    }
    std::sort(costs, costs + cost_count);
    cost_count = std::unique(costs, costs + cost_count) - costs;
    int failing = -1;
    for (int step = 256; step > 0; step /= 2) {
        if (failing + step < cost_count && !reaches(costs[failing + step])) failing += step;
    }
    reaches(costs[failing + 1]);
    for (int state = unit[types] - 1, end = n; state > 0;) {
        int t = came_by[state] - 1, l = size[t];
        int child = std::find(ring + 1, ring + n + 1, l) - ring;
        ring[child] = -1, state -= unit[t], end -= l;
        for (int k = 0; k < l; k++, child = to[child])
            answer[child] = v[end + std::min(2 * k, 2 * (l - k) - 1)];
    }
    printf("%d\n", costs[failing + 1]);
    for (int i = 1; i <= n; i++) printf("%d ", answer[i]);
}
