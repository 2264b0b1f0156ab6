// en: This is the right solution. It makes the answers, so check it well.
// el: Αυτή είναι η σωστή λύση. Φτιάχνει τις απαντήσεις, οπότε ελέγξτε την καλά.
#include <iostream>

int main() {
    int count = 0;
    std::cin >> count;
    long long sum = 0;
    for (int index = 0; index < count; ++index) {
        int number = 0;
        std::cin >> number;
        sum += number;
    }
    std::cout << sum << '\n';
}
