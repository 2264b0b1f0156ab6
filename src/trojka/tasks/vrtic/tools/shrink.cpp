// Makes a failing input smaller: removes and shortens cycles, numbers the children cycle by cycle,
// and closes the gaps between the bags while keeping their order.

#include <set>

#include "trojka/tasks/shrinker.hpp"
#include "trojka/tasks/vrtic/bundled/friendships.hpp"
#include "trojka/tasks/vrtic/bundled/write.hpp"
#include "trojka/tasks/vrtic/tools/tools.hpp"
#include "trojka/tasks/vrtic/tuned/large.hpp"

namespace trojka::vrtic::detail {
namespace {

using Bags = std::vector<std::uint64_t>;

std::size_t size_of(const Input& input) { return input.bags.size(); }

/// Removes the `leaving` children. A child who named one of them names that one's friend instead.
Input without(const Input& input, const Children& leaving, const Bags& their_bags) {
    const std::vector<std::uint32_t> numbers = tasks::numbers_without(size_of(input), leaving);
    Input smaller{{}, input.bags};
    for (std::size_t child = 0; child < numbers.size(); ++child) {
        if (numbers[child] == 0) continue;
        std::uint32_t named = input.friends[child];
        while (numbers[named - 1] == 0) named = input.friends[named - 1];
        smaller.friends.push_back(numbers[named - 1]);
    }
    for (const std::uint64_t bag : their_bags) {
        smaller.bags.erase(std::find(smaller.bags.begin(), smaller.bags.end(), bag));
    }
    return smaller;
}

/// Removes the children together with the bags that they hold in a best distribution, which changes
/// the rest of the input least.
Input without_children(const Input& input, const Children& leaving, const Bags& best) {
    Bags their_bags;
    for (const std::uint32_t child : leaving) their_bags.push_back(best[child]);
    return without(input, leaving, their_bags);
}

/// Removes a range of children, who are counted cycle by cycle.
Input without_range(const Input& input, std::size_t first, std::size_t count) {
    Children children;
    for_each_cycle(input, [&](const Children& cycle) {
        children.insert(children.end(), cycle.begin(), cycle.end());
    });
    return without_children(input, Children(&children[first], &children[first] + count),
                            solve_within({}, input).bags);
}

bool remove_a_cycle(tasks::Shrinker<Input>& shrinker) {
    const Input input = shrinker.input();
    const Bags best = solve_within({}, input).bags;
    bool removed = false;
    for_each_cycle(input, [&](const Children& cycle) {
        removed = removed || (cycle.size() < size_of(input) &&
                              shrinker.attempt(without_children(input, cycle, best)));
    });
    return removed;
}

/// Tries to remove one child from a cycle of each length, together with each bag in turn.
bool shorten_a_cycle(tasks::Shrinker<Input>& shrinker) {
    const Input input = shrinker.input();
    std::set<std::size_t> lengths;
    bool shortened = false;
    for_each_cycle(input, [&](const Children& cycle) {
        if (size_of(input) == 1 || !lengths.insert(cycle.size()).second) return;
        for (const std::uint64_t bag : input.bags) {
            shortened = shortened || shrinker.attempt(without(input, {cycle.back()}, {bag}));
        }
    });
    return shortened;
}

Input numbered_by_cycle(const Input& input) {
    Input numbered{{}, input.bags};
    for_each_cycle(input, [&](const Children& cycle) {
        const std::size_t first = numbered.friends.size() + 1;
        for (std::size_t step = 1; step <= cycle.size(); ++step) {
            numbered.friends.push_back(static_cast<std::uint32_t>(first + step % cycle.size()));
        }
    });
    return numbered;
}

/// Gives how far each size of bag lies above the one before it, and the smallest above 0.
Bags gaps_of(const Input& input) {
    Bags gaps;
    std::uint64_t below = 0;
    for (const std::uint64_t size : std::set(input.bags.begin(), input.bags.end())) {
        gaps.push_back(size - std::exchange(below, size));
    }
    return gaps;
}

/// `change(index, gap)` gives each new gap. No bag becomes empty, since the suite has no empty bag.
template <class Change>
Input with_gaps(Input input, Change change) {
    const std::set sizes(input.bags.begin(), input.bags.end());
    Bags changed = gaps_of(input);
    for (std::size_t index = 0; index < changed.size(); ++index) {
        const std::uint64_t below = index == 0 ? 1 : changed[index - 1];
        changed[index] = below + change(index, changed[index] - (index == 0 ? 1 : 0));
    }
    for (std::uint64_t& bag : input.bags) {
        bag = changed[static_cast<std::size_t>(std::distance(sizes.begin(), sizes.find(bag)))];
    }
    return input;
}

void lower_bags(tasks::Shrinker<Input>& shrinker) {
    const Input& current = shrinker.input();
    for (const std::uint64_t divisor : {1U << 30U, 1U << 8U, 1U << 3U, 2U}) {
        const auto divided = [&](std::size_t index, std::uint64_t gap) {
            return index == 0 ? gap / divisor : (gap + divisor - 1) / divisor;
        };
        while (shrinker.attempt(with_gaps(current, divided))) {
        }
    }
    if (size_of(current) > tasks::readable_size) return;
    for (std::size_t chosen = gaps_of(current).size(); chosen-- > 0;) {
        const Input before = current;
        shrinker.lower(gaps_of(before).at(chosen), [&](std::uint64_t amount) {
            return with_gaps(before, [&](std::size_t index, std::uint64_t gap) {
                return index == chosen ? amount : gap;
            });
        });
    }
}

}  // namespace

void shrink_input(Input input, const StillFails& still_fails) {
    tasks::Shrinker<Input> shrinker(std::move(input), write_input, still_fails);
    const Input& current = shrinker.input();
    while (remove_a_cycle(shrinker)) {
    }
    shrinker.drop_ranges(size_of, without_range);
    while (size_of(current) <= tasks::readable_size && shorten_a_cycle(shrinker)) {
    }
    shrinker.attempt(numbered_by_cycle(current));
    Input sorted = current;
    std::ranges::sort(sorted.bags);
    shrinker.attempt(std::move(sorted));
    lower_bags(shrinker);
}

}  // namespace trojka::vrtic::detail
