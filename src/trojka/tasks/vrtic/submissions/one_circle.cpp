// Partial: assumes that each child names the next.
// Scores: 20 2 2
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <vector>

int main() {
    int size = 0;
    std::cin >> size;
    std::vector<int> bags(size);
    for (int& child : bags) std::cin >> child;
    for (int& bag : bags) std::cin >> bag;
    std::sort(bags.begin(), bags.end());
    std::deque<int> circle;
    for (const int bag : bags)
        circle.insert(circle.size() % 2 == 0 ? circle.begin() : circle.end(), bag);
    int worst = 0;
    for (int child = 0; child < size; ++child)
        worst = std::max(worst, std::abs(circle[child] - circle[(child + 1) % size]));
    std::cout << worst << '\n';
    for (const int bag : circle) std::cout << bag << ' ';
    std::cout << '\n';
}
