// Slow: the number of prime factors is a right level, but is found by trial division.
// Scores: 0 0
#include <iostream>
#include <vector>

int level_of(long long value) {
    int level = 0;
    for (long long factor = 2; value > 1; ++factor) {
        for (; value % factor == 0; value /= factor) ++level;
    }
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
