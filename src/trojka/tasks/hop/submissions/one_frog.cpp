// Gives every pair to one frog.
// Scores: 0 0
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int size = 0;
    std::cin >> size;
    for (int to = 1; to < size; ++to) {
        for (int from = 0; from < to; ++from) std::cout << (from + 1 < to ? "1 " : "1\n");
    }
}
