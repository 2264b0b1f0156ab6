// Scores a Hop output by the longest run of hops that any one frog can make.
//
// Row i of the output holds every pair that ends at lily i + 1, so each frog's longest runs can be
// extended as the rows stream past. O(n^2) time, like the output, and O(n) memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "trojka/portable/output_fault.hpp"
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/hop/bundled/chains.hpp"
#include "trojka/tasks/hop/bundled/input.hpp"

namespace trojka::hop::detail {

/// Each pair is the most hops in a row that earn a score, and that score in tenths.
inline constexpr std::array<std::pair<std::size_t, int>, 7> tenths_up_to{
    {{allowed_hops, 10}, {4, 7}, {5, 6}, {7, 5}, {9, 4}, {11, 3}, {19, 1}}};

inline Score score_for_hops(std::size_t hops) {
    for (const auto& [most, tenths] : tenths_up_to) {
        if (hops <= most) return {tenths, 10};
    }
    return {0, 1};
}

/// Reads the frogs of the pairs that end at `lily`. Returns what is wrong with them, if anything.
inline Message read_row(Scanner& scanner, std::size_t lily, std::vector<std::uint32_t>& frogs) {
    constexpr InRange is_frog(phrases::frog, 1, frog_count);
    frogs.clear();
    while (frogs.size() < lily) {
        const Numbers run = scanner.ready(lily - frogs.size());
        if (const std::size_t valid = is_frog.count_valid(run.values, run.count); valid > 0) {
            frogs.insert(frogs.end(), run.values, run.values + valid);
            scanner.skip(valid);
            continue;
        }
        const Token token = scanner.next();
        if (token.kind != Token::Kind::number || !is_frog.holds(token.value)) {
            const Message name(phrases::frog, frogs.size() + 1, lily + 1);
            if (token.kind != Token::Kind::number) return missing_number(scanner, token, name);
            return located(token.position, Message(portable::phrases::out_of_range, name, 1U,
                                                   frog_count, token.value));
        }
        frogs.push_back(static_cast<std::uint32_t>(token.value));
    }
    return {};
}

struct LongestRun {
    std::size_t frog = 0;  // from 1
    std::vector<std::uint64_t> lilies;
};

/// Finds the longest run of any frog. If frogs tie, the one with the lowest number is taken.
inline LongestRun longest_run_of(const Input& input, const std::vector<Runs>& runs) {
    LongestRun longest;
    for (std::size_t frog = 1; frog <= frog_count; ++frog) {
        std::vector<std::uint64_t> run = runs[frog - 1].longest(input);
        if (run.size() > longest.lilies.size()) longest = {frog, std::move(run)};
    }
    return longest;
}

inline Verdict score_runs(const Input& input, const std::vector<Runs>& runs) {
    const auto [worst_frog, worst_run] = longest_run_of(input, runs);
    const std::size_t hops = worst_run.size() - 1;
    if (hops <= allowed_hops) return accepted(Message(phrases::within_limit, hops, allowed_hops));
    return scored(score_for_hops(hops), Message(phrases::too_many_hops, worst_frog, hops,
                                                allowed_hops, chain_text(worst_run)));
}

/// Calls visit(from, to, frog) for each pair that allows a hop, in the order of Divisibility.
/// Returns what is wrong with the output's form, if anything.
template <class Visit>
Message read_hops(const Input& input, Source& output, Visit visit) try {
    const Divisibility divisibility(input);
    Scanner scanner(output, longest_output(input.lilies.size() * input.lilies.size() / 2));
    std::vector<std::uint32_t> frogs;
    for (std::size_t lily = 1; lily < input.lilies.size(); ++lily) {
        if (Message fault = read_row(scanner, lily, frogs); !fault.empty()) return fault;
        divisibility.for_each_divisor(lily,
                                      [&](std::size_t from) { visit(from, lily, frogs[from]); });
    }
    const Token token = scanner.next();
    return token.kind == Token::Kind::end ? Message() : surplus_token(scanner, token);
} catch (const TooLong&) {
    return Message(portable::phrases::too_long);
}

inline Verdict check_output(const Input& input, Source& output) {
    std::vector<Runs> runs(frog_count, Runs(input.lilies.size()));
    Message fault = read_hops(input, output, [&](std::size_t from, std::size_t to, unsigned frog) {
        runs[frog - 1].add_hop(from, to);
    });
    return fault.empty() ? score_runs(input, runs) : wrong(std::move(fault));
}

/// An exported checker calls this function.
inline Verdict check_texts(Source& input, Source& output) {
    return check_output(read_input(input), output);
}

}  // namespace trojka::hop::detail
