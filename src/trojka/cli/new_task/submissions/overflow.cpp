// en: A large sum does not fit an int, so this program earns only the first subtask.
// el: Ένα μεγάλο άθροισμα δεν χωρά σε int, οπότε αυτό παίρνει μόνο το πρώτο υποπρόβλημα.
#include <iostream>

int main() {
    int count = 0;
    std::cin >> count;
    int sum = 0;
    for (int index = 0; index < count; ++index) {
        int number = 0;
        std::cin >> number;
        sum += number;
    }
    std::cout << sum << '\n';
}
