// Compares 1,000 sources of about 250 lines, among which are 100 disguised copies.
#include "trojka/classroom/similar.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "parts.hpp"
#include "table.hpp"
#include "trojka/classroom/tests/made_up_programs.hpp"

namespace trojka::bench {

void similar() {
    constexpr std::size_t authors = 900;
    constexpr std::size_t copies = 100;
    constexpr std::size_t functions = 22;
    std::vector<classroom::HandedIn> sources(authors + copies);
    for (std::size_t place = 0; place < sources.size(); ++place)
        sources[place] = testing::made_up_program(
            testing::forms_of_languages()[0], place % authors,
            place < authors ? testing::Disguise() : testing::every_disguise, functions);
    const auto start = std::chrono::steady_clock::now();
    const std::vector<classroom::SimilarPair> pairs = classroom::similar_pairs(sources);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const auto is_copy = [](const auto& pair) { return pair.second == pair.first + authors; };
    if (pairs.size() != copies || !std::ranges::all_of(pairs, is_copy))
        throw std::runtime_error("the pairs that are alike are not the copies");
    print({"Comparing 1,000 sources", time_text(taken.count()), "", "", "within 5 s",
           taken.count() <= 5});
}

}  // namespace trojka::bench
