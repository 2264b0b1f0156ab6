// Solves a tournament of three players, and scores an output that has the wins wrong.
#include <iostream>
#include <sstream>

#include "trojka/tasks/tenis/tenis.hpp"

int main() try {
    std::istringstream text("3\n3 2 1\n1 3 2\n3 2 1\n");
    const trojka::tenis::Input input = trojka::tenis::read(text);
    trojka::tenis::write(std::cout, trojka::tenis::solve(input));

    std::istringstream output("1 2 0\n1 1 1\n");
    const trojka::Verdict verdict = trojka::tenis::check(input, output);
    std::cout << verdict.score.value() << ": " << verdict.reason.text() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
