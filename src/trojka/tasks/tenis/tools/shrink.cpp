// Makes a failing input smaller: drops players from all three rankings, numbers the rest by their
// places on grass, and brings the rankings nearer to that order.

#include "trojka/tasks/shrinker.hpp"
#include "trojka/tasks/tenis/bundled/write.hpp"
#include "trojka/tasks/tenis/tools/tools.hpp"

namespace trojka::tenis::detail {
namespace {

std::size_t size_of(const Input& input) { return input.rankings[0].size(); }

/// `numbers` gives each player's new number, or 0 to drop the player.
Input renumbered(Input input, const std::vector<std::uint32_t>& numbers) {
    for (auto& ranking : input.rankings) {
        for (std::uint32_t& player : ranking) player = numbers[player - 1];
        std::erase(ranking, 0U);
    }
    return input;
}

/// Drops the players in these places on grass.
Input without(const Input& input, std::size_t first, std::size_t count) {
    std::vector<std::uint32_t> leaving(count);
    for (std::size_t index = 0; index < count; ++index)
        leaving[index] = input.rankings[0][first + index] - 1;
    return renumbered(input, tasks::numbers_without(size_of(input), leaving));
}

Input numbered_by_grass(const Input& input) {
    std::vector<std::uint32_t> numbers(size_of(input));
    std::uint32_t place = 0;
    for (const std::uint32_t player : input.rankings[0]) numbers[player - 1] = ++place;
    return renumbered(input, numbers);
}

}  // namespace

void shrink_input(Input input, const StillFails& still_fails) {
    tasks::Shrinker<Input> shrinker(std::move(input), write_input, still_fails);
    const Input& current = shrinker.input();
    shrinker.drop_ranges(size_of, without);
    shrinker.attempt(numbered_by_grass(current));
    for (std::size_t court = 0; court < court_count; ++court) {
        Input sorted = current;
        std::ranges::sort(sorted.rankings[court]);
        if (shrinker.attempt(std::move(sorted)) || size_of(current) > tasks::readable_size)
            continue;
        for (std::size_t place = 1; place < size_of(current); ++place) {
            Input swapped = current;
            std::swap(swapped.rankings[court][place - 1], swapped.rankings[court][place]);
            shrinker.attempt(std::move(swapped));
        }
    }
}

}  // namespace trojka::tenis::detail
