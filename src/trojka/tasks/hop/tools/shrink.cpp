// Makes a failing input smaller: drops lilies, then lowers their numbers while keeping their order
// and which of them divide which.

#include <bit>
#include <numeric>

#include "trojka/tasks/hop/bundled/write.hpp"
#include "trojka/tasks/hop/tools/tools.hpp"
#include "trojka/tasks/shrinker.hpp"

namespace trojka::hop::detail {
namespace {

using Values = std::vector<std::uint64_t>;

Input without(Input input, std::size_t first, std::size_t count) {
    const auto start = input.lilies.begin() + static_cast<std::ptrdiff_t>(first);
    input.lilies.erase(start, start + static_cast<std::ptrdiff_t>(count));
    return input;
}

/// Lowers each lily from `first` on to the least multiple of the lilies that divided it. If a
/// slightly larger multiple avoids gaining a new divisor, that one is taken. No number grows.
Input renumbered(const Input& input, std::size_t first) {
    constexpr int max_tries = 100;
    const Values& old = input.lilies;
    Values lilies = old;
    for (std::size_t lily = first; lily < old.size(); ++lily) {
        std::uint64_t step = 1;
        Values others;
        for (std::size_t earlier = 0; earlier < lily; ++earlier) {
            const std::uint64_t factor = lilies[earlier] / std::gcd(step, lilies[earlier]);
            if (old[lily] % old[earlier] != 0) {
                others.push_back(lilies[earlier]);
            } else if (step <= old[lily] / factor) {
                step *= factor;
            }
        }
        const std::uint64_t least = ((lily == 0 ? 0 : lilies[lily - 1]) / step + 1) * step;
        lilies[lily] = std::min(least, old[lily]);
        std::uint64_t value = least;
        for (int tries = 0; tries < max_tries && value <= old[lily]; ++tries, value += step) {
            if (std::ranges::any_of(others, [&](auto other) { return value % other == 0; }))
                continue;
            lilies[lily] = value;
            break;
        }
    }
    return {lilies};
}

Input rounded_to_powers_of_two(Input input) {
    for (std::uint64_t& value : input.lilies) value = std::bit_floor(value);
    return input;
}

/// Divides the lilies from `first` on by the factor, rounding down.
Input divided(Input input, std::size_t first, std::uint64_t factor) {
    for (; first < input.lilies.size(); ++first) input.lilies[first] /= factor;
    return input;
}

}  // namespace

void shrink_input(Input input, const StillFails& still_fails) {
    tasks::Shrinker<Input> shrinker(std::move(input), write_input, still_fails);
    const Input& current = shrinker.input();
    shrinker.drop_ranges([](const Input& each) { return each.lilies.size(); }, without);
    shrinker.attempt(renumbered(current, 0));
    if (current.lilies.size() > tasks::readable_size) return;

    // The bug may need some large numbers, so the rest are lowered around them.
    shrinker.attempt(rounded_to_powers_of_two(current));
    for (std::size_t first = 0; first < current.lilies.size(); ++first) {
        for (const std::uint64_t ratio : {2U, 3U}) {
            const std::uint64_t wanted = first == 0 ? ratio - 1 : ratio * current.lilies[first - 1];
            if (wanted < current.lilies[first])
                shrinker.attempt(divided(current, first, current.lilies[first] / wanted));
        }
        for (const std::uint64_t factor : {1U << 16U, 1U << 4U, 7U, 5U, 3U, 2U}) {
            while (shrinker.attempt(divided(current, first, factor))) {
            }
        }
        shrinker.attempt(renumbered(current, first));
    }
}

}  // namespace trojka::hop::detail
