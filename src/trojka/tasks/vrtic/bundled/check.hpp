// Scores a Vrtić output: right only if it shares out the bags, achieves what it claims, and claims
// the optimum. O(N log N) time, and one solve if nothing else refutes it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "trojka/portable/output_fault.hpp"
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/vrtic/bundled/input.hpp"
#include "trojka/tasks/vrtic/bundled/solve.hpp"

namespace trojka::vrtic::detail {

/// Returns what is wrong with the output's form, if anything.
inline Message read_output(Source& output, std::size_t size, Answer& claimed) try {
    Scanner scanner(output, longest_output(size));
    Token token = scanner.next();
    if (token.kind == Token::Kind::end) return Message(portable::phrases::empty_output);
    if (token.kind == Token::Kind::fault) return located(token.position, scanner.fault());
    claimed.dissatisfaction = token.value;
    while (claimed.bags.size() < size) {
        token = scanner.next();
        if (token.kind != Token::Kind::number) {
            return missing_number(scanner, token,
                                  Message(phrases::child_bag, claimed.bags.size() + 1));
        }
        claimed.bags.push_back(token.value);
    }
    token = scanner.next();
    return token.kind == Token::Kind::end ? Message() : surplus_token(scanner, token);
} catch (const TooLong&) {
    return Message(portable::phrases::too_long);
}

/// Checks that `given` is a rearrangement of `bags`. If not, names a child who got a bag that does
/// not exist or is already taken.
inline Message rearrangement_fault(std::vector<std::uint64_t> bags,
                                   const std::vector<std::uint64_t>& given) {
    std::vector<std::uint64_t> wanted = given;
    std::sort(bags.begin(), bags.end());
    std::sort(wanted.begin(), wanted.end());
    if (bags == wanted) return {};

    std::vector<std::uint32_t> taken(bags.size() + 1);  // at the first bag of each size
    for (std::size_t child = 0;; ++child) {
        const auto [first, last] = std::equal_range(bags.begin(), bags.end(), given[child]);
        if (first == last) return Message(phrases::no_such_bag, child + 1, given[child]);
        if (++taken[static_cast<std::size_t>(first - bags.begin())] > last - first) {
            return Message(phrases::bags_used_up, child + 1, given[child]);
        }
    }
}

/// Reads a distribution. If the output is not one, the result says why.
inline Message read_distribution(const Input& input, Source& output, Answer& claimed) {
    const Message fault = read_output(output, input.bags.size(), claimed);
    return fault.empty() ? rearrangement_fault(input.bags, claimed.bags) : fault;
}

struct Unhappiest {
    std::size_t child = 0;  // from 0
    std::uint64_t dissatisfaction = 0;
    Message description;
};

inline Unhappiest unhappiest_child(const Input& input, const std::vector<std::uint64_t>& bags) {
    const auto friends_bag = [&](std::size_t child) { return bags[input.friends[child] - 1]; };
    std::size_t worst = 0;
    std::uint64_t most = 0;
    for (std::size_t child = 0; child < bags.size(); ++child) {
        const std::uint64_t other = friends_bag(child);
        const std::uint64_t gap = std::max(bags[child], other) - std::min(bags[child], other);
        if (gap > most) {
            worst = child;
            most = gap;
        }
    }
    return {worst, most,
            Message(phrases::unhappy_child, worst + 1, bags[worst], input.friends[worst],
                    friends_bag(worst), most)};
}

/// `solve` takes the dissatisfaction that the output achieves, and returns an Answer.
template <class Solve>
Verdict check_distribution(const Input& input, const Answer& claimed, Solve solve) {
    const Unhappiest unhappiest = unhappiest_child(input, claimed.bags);
    const Message& child = unhappiest.description;
    const std::uint64_t achieved = unhappiest.dissatisfaction;
    const std::uint64_t claim = claimed.dissatisfaction;
    if (achieved > claim) return wrong(Message(phrases::above_claim, child, claim));
    if (achieved < claim) return wrong(Message(phrases::below_claim, claim, achieved));

    const Answer& best = solve(achieved);
    if (achieved < best.lower_bound) throw std::logic_error("an output beats the proved bound");
    if (achieved > best.dissatisfaction) {
        return wrong(Message(phrases::above_optimum, child, best.dissatisfaction));
    }
    if (achieved == best.lower_bound) return accepted(Message(phrases::optimal, achieved));
    return {Outcome::unproved, {}, Message(phrases::not_settled, achieved, best.lower_bound)};
}

template <class Solve>
Verdict check_output(const Input& input, Source& output, Solve solve) {
    Answer claimed;
    Message fault = read_distribution(input, output, claimed);
    return fault.empty() ? check_distribution(input, claimed, solve) : wrong(std::move(fault));
}

/// An exported checker calls this function.
inline Verdict check_texts(Source& input, Source& output) {
    const Input children = read_with(TolerantReader(input), statement_ranges);
    StepCounter counter;
    return check_output(children, output,
                        [&](std::uint64_t) { return solve_portably(children, counter); });
}

}  // namespace trojka::vrtic::detail
