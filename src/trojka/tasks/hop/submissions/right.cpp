// Gives a pair to the frog of the highest base-4 digit in which the bit lengths differ.
// Scores: 10 100
#include <iostream>
#include <vector>

int level_of(long long value) {
    int level = 0;
    while (value >> level > 1) ++level;
    return level;
}

int frog_for(int low, int high) {
    if (low / 4 == high / 4) return 1;
    return low / 16 == high / 16 ? 2 : 3;
}

int main() {
    std::ios::sync_with_stdio(false);
    int size = 0;
    std::cin >> size;
    std::vector<long long> lilies(size);
    for (long long& lily : lilies) std::cin >> lily;
    std::vector<int> levels(size);
    for (int lily = 0; lily < size; ++lily) levels[lily] = level_of(lilies[lily]);
    for (int to = 1; to < size; ++to) {
        for (int from = 0; from < to; ++from) {
            std::cout << frog_for(levels[from], levels[to]) << (from + 1 < to ? ' ' : '\n');
        }
    }
}
