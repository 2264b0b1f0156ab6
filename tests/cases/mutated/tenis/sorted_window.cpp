// Sorts the players by best place. Near neighbours play, and the rest are counted by their order
// of preference among the courts.
#include <stdio.h>

struct Player {
    int id, best, at[3];
} players[100000];
int wins[100000];
long long far[3][3];
long long on[3];

void quicksort(int left, int right) {
    // Wrong idea: int i = left, j = right, pivot = players[left].best;
    int i = left, j = right, pivot = players[left + (right - left) * 7919LL / 20011].best;
    while (i <= j) {
        while (players[i].best < pivot) i++;
        while (players[j].best > pivot) j--;
        if (i > j) break;
        Player kept = players[i];
        players[i++] = players[j];
        players[j--] = kept;
    }
    if (left < j) quicksort(left, j);
    if (i < right) quicksort(i, right);
}

void play(Player& a, Player& b) {
    int top = 1000000000, bottom = 0, court = 0, winner = 0;
    for (int c = 0; c < 3; c++) {
        int w = a.at[c] < b.at[c] ? a.at[c] : b.at[c];
        int l = a.at[c] > b.at[c] ? a.at[c] : b.at[c];
        if (w < top || (w == top && l < bottom)) {
            top = w, bottom = l, court = c;
            winner = w == a.at[c] ? a.id : b.id;
        }
    }
    on[court]++;
    wins[winner]++;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int c = 0; c < 3; c++) {
        for (int i = 0; i < n; i++) {
            int p;
            scanf("%d", &p);
            players[p - 1].id = p - 1;
            players[p - 1].at[c] = i;
            if (c == 0 || players[p - 1].best > i) players[p - 1].best = i;
        }
    }
    quicksort(0, n - 1);
    for (int i = n - 1; i >= 0; i--) {
        Player& a = players[i];
        if (i + 3 < n) {
            int* at = players[i + 3].at;
            int first = at[0] <= at[1] && at[0] <= at[2] ? 0 : at[1] <= at[2] ? 1 : 2;
            int last = at[2] >= at[1] && at[2] >= at[0] ? 2 : at[1] >= at[0] ? 1 : 0;
            far[first][3 - first - last]++;
        }
        for (int j = i + 1; j < n && j <= i + 2; j++) play(a, players[j]);
        for (int f = 0; f < 3; f++) {
            for (int s = 0; s < 3; s++) {
                if (s == f) continue;
                on[a.at[f] == a.best ? f : a.at[s] == a.best ? s : 3 - f - s] += far[f][s];
                wins[a.id] += far[f][s];
            }
        }
    }
    printf("%lld %lld %lld\n", on[0], on[1], on[2]);
    for (int p = 0; p < n; p++) printf("%d ", wins[p]);
}
