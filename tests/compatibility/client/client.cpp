// A program written against release 0.1. It uses every name of docs/library.md, and must keep
// compiling and printing the same lines. Add to it, and never edit what is here.
#include <chrono>
#include <iostream>
#include <sstream>

#include "trojka/tasks/hop/hop.hpp"
#include "trojka/tasks/tenis/tenis.hpp"
#include "trojka/tasks/vrtic/vrtic.hpp"

namespace {

template <class Read>
auto from_text(Read read, const char* text) {
    std::istringstream stream(text);
    return read(stream);
}

void print(const trojka::Verdict& verdict) {
    const trojka::Score score = verdict.score;
    const trojka::Message& reason = verdict.reason;
    std::cout << (verdict.outcome == trojka::Outcome::accepted)
              << (verdict.outcome == trojka::Outcome::partial)
              << (verdict.outcome == trojka::Outcome::wrong)
              << (verdict.outcome == trojka::Outcome::unproved) << ' ' << score.numerator() << '/'
              << score.denominator() << ' ' << score.value() << ' '
              << (reason.text() == reason.text(trojka::Language::english))
              << (reason.text() == reason.text(trojka::Language::greek)) << '\n';
}

void use_vrtic() {
    namespace vrtic = trojka::vrtic;
    const char* const text = "3\n2 1 3\n3 8 5\n";
    const vrtic::Input input = from_text(vrtic::read, text);
    const trojka::SearchLimits limits{
        std::chrono::seconds(1), [](trojka::Bounds bounds) { return bounds.lower < bounds.upper; }};
    const vrtic::Answer answer = vrtic::solve({input.friends, input.bags}, limits);
    std::cout << from_text(vrtic::validate, text).size() << ' ' << answer.dissatisfaction << ' '
              << answer.lower_bound << ' ' << answer.bags.size() << ' ' << answer.is_optimal()
              << ' ' << limits.time.count() << ' ' << limits.keep_going({1, 2}) << '\n';
    std::stringstream output;
    vrtic::write(output, vrtic::solve(input));
    print(vrtic::check(input, output));
    std::istringstream worse("5\n3 8 5\n");
    print(vrtic::check(input, worse, limits));
}

void use_tenis() {
    namespace tenis = trojka::tenis;
    const char* const text = "3\n3 2 1\n1 3 2\n3 2 1\n";
    const tenis::Input input = from_text(tenis::read, text);
    const tenis::Answer answer = tenis::solve({input.rankings});
    std::cout << from_text(tenis::validate, text).size() << ' '
              << (answer == tenis::Answer{answer.matches, answer.wins}) << '\n';
    tenis::write(std::cout, answer);
    std::istringstream half("1 2 0\n1 1 1\n");
    print(tenis::check(input, half));
}

void use_hop() {
    namespace hop = trojka::hop;
    const char* const text = "5\n1 2 4 8 16\n";
    const hop::Input input = from_text(hop::read, text);
    const hop::Answer minimal = hop::solve_minimal({input.lilies});
    std::cout << from_text(hop::validate, text).size() << ' ' << minimal.most_hops << ' '
              << minimal.levels.size() << ' ' << minimal.chain.size() << ' '
              << hop::owner(minimal, 0, 1) << '\n';
    std::stringstream output;
    hop::write(output, hop::solve(input));
    print(hop::check(input, output));
}

void use_errors() {
    try {
        from_text(trojka::hop::read, "2\n5 x\n");
    } catch (const trojka::InputError& error) {
        const trojka::Position position = error.position().value();
        std::cout << position.line << ':' << position.column << ' '
                  << (error.message().text() == error.what()) << '\n';
    }
    try {
        std::istringstream failed;
        failed.setstate(std::ios::failbit);
        trojka::tenis::read(failed);
    } catch (const std::ios_base::failure&) {
        std::cout << "a failed stream\n";
    }
}

void use_errors_without_text() {
    try {
        trojka::hop::solve({{5, 5}});
    } catch (const trojka::InputError& error) {
        std::cout << "a position: " << error.position().has_value() << '\n';
    }
    try {
        std::ostream failed(nullptr);
        trojka::hop::write(failed, trojka::hop::solve({{1, 2}}));
    } catch (const std::ios_base::failure&) {
        std::cout << "a failed output\n";
    }
}

}  // namespace

int main() try {
    use_vrtic();
    use_tenis();
    use_hop();
    use_errors();
    use_errors_without_text();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
