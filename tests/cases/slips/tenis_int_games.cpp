// The slip: the counts of matches are ints.
#include <bits/stdc++.h>
using namespace std;

struct Player { int id, best, at[3]; };

int court_of(const Player& a, const Player& b) {
    int court = 0;
    for (int c = 1; c < 3; c++)
        if (minmax(a.at[c], b.at[c]) < minmax(a.at[court], b.at[court])) court = c;
    return court;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Player> p(n);
    for (int c = 0; c < 3; c++)
        for (int i = 0; i < n; i++) {
            int id;
            scanf("%d", &id);
            p[id - 1].id = id - 1;
            p[id - 1].at[c] = i;
        }
    for (auto& a : p) a.best = *min_element(a.at, a.at + 3);
    sort(p.begin(), p.end(), [](const Player& a, const Player& b) { return a.best < b.best; });
    vector<int> wins(n);
    int games[3] = {0, 0, 0};  // the slip
    int weaker[8][3] = {};
    for (int i = n - 1; i >= 0; i--) {
        if (i + 3 < n)
            for (int mask = 1; mask < 8; mask++) {
                int court = -1;
                for (int c = 0; c < 3; c++)
                    if ((mask >> c & 1) && (court < 0 || p[i + 3].at[c] < p[i + 3].at[court])) court = c;
                weaker[mask][court]++;
            }
        int mask = 0;
        for (int c = 0; c < 3; c++) mask += (p[i].at[c] == p[i].best) << c;
        for (int c = 0; c < 3; c++) {
            games[c] += weaker[mask][c];  // shows here
            wins[p[i].id] += weaker[mask][c];
        }
        for (int j = i + 1; j < n && j < i + 3; j++) {
            int c = court_of(p[i], p[j]);
            games[c]++;  // shows here
            wins[p[i].at[c] < p[j].at[c] ? p[i].id : p[j].id]++;
        }
    }
    cout << games[0] << " " << games[1] << " " << games[2] << "\n";
    for (int i = 0; i < n; i++) cout << wins[i] << " ";
}
