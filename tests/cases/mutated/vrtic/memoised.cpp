// A recursion over the cycles that are left, memoised in mixed radix.
#include <stdio.h>

#include <algorithm>

int n, next[151], sweets[151], result[151];
int member[151][151], cycle_size[151], cycle_count;
int of_size[151][151], left[151], sizes[20], size_count, weight[20];
int price[152][151];
int memo[4300000];
char choice[4300000];

int solve(int state, int from) {
    if (from > n) return 0;
    if (memo[state] > 0) return memo[state] - 1;
    // Wrong idea: int best = 999999999;
    // Wrong idea: int best = 1 << 29;
    int best = 1000000000;
    for (int k = 0; k < size_count; k++) {
        int s = sizes[k];
        if (left[s] == 0 || price[from][s] >= best) continue;
        left[s]--;
        int value = std::max(price[from][s], solve(state + weight[k], from + s));
        left[s]++;
        // Wrong idea: if (value < best * 0.999999) best = value, choice[state] = k;
        if (value < best) best = value, choice[state] = k;
    }
    memo[state] = best + 1;
    return best;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &next[i]);
    for (int i = 1; i <= n; i++) scanf("%d", &sweets[i]);
    std::sort(sweets + 1, sweets + n + 1);
    bool visited[151] = {};
    for (int i = 1; i <= n; i++) {
        if (visited[i]) continue;
        int s = 0;
        for (int j = i; !visited[j]; j = next[j]) visited[j] = true, member[cycle_count][s++] = j;
        of_size[s][left[s]++] = cycle_count++;
    }
    int product = 1;
    for (int s = 1; s <= 150; s++) {
        if (left[s] == 0) continue;
        weight[size_count] = product, sizes[size_count++] = s;
        // Wrong idea: product *= std::min(left[s], 15) + 1;
        // Wrong idea: product *= std::min(left[s], 63) + 1;
        product *= left[s] + 1;
    }
    for (int from = 1; from <= n; from++) {
        for (int s = 2; from + s - 1 <= n; s++) {
            price[from][s] = sweets[from + 1] - sweets[from];
            for (int i = from; i + 2 < from + s; i++)
                price[from][s] = std::max(price[from][s], sweets[i + 2] - sweets[i]);
        }
    }
    printf("%d\n", solve(0, 1));
    for (int state = 0, from = 1; from <= n; state += weight[choice[state]]) {
        int s = sizes[choice[state]];
        int* cycle = member[of_size[s][--left[s]]];
        int front = 0, back = s - 1;
        for (int i = 0; i < s; i++) result[cycle[i % 2 == 0 ? front++ : back--]] = sweets[from++];
    }
    for (int i = 1; i <= n; i++) printf("%d ", result[i]);
}
