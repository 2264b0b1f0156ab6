// Scores a Tenis output: half for each right line.
//
// The first line with anything on it is line 1, and all the rest is line 2. Each is compared as it
// streams past, and the first line also with the wins, in case it stands alone.
// Linear time; O(1) memory beyond the answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "trojka/portable/output_fault.hpp"
#include "trojka/portable/phrases.hpp"
#include "trojka/tasks/tenis/bundled/input.hpp"
#include "trojka/tasks/tenis/bundled/solve.hpp"

namespace trojka::tenis::detail {

/// The first thing wrong with a line of the output.
struct LineFault {
    /// The reason is empty if the line is right.
    Message reason;
    /// The index of the faulty number in the line, from 0, and the output's value if it has one
    /// there.
    std::size_t index = 0;
    std::optional<std::uint64_t> given{};
};

struct Faults {
    LineFault matches;
    LineFault wins;
    /// Both lines then have this one fault.
    bool is_too_long = false;
};

/// Compares tokens with one line of the answer, and keeps the first difference.
template <class Values>
class LineComparison {
public:
    LineComparison(const Values& expected, const Phrase& name) : expected_(expected), name_(name) {}

    /// Takes the line's next token. An end token closes the line.
    void take(const Scanner& scanner, const Token& token) {
        if (!right()) return;
        if (index_ == expected_.size()) {
            if (token.kind != Token::Kind::end) fault_ = surplus_token(scanner, token);
        } else if (token.kind != Token::Kind::number) {
            fault_ = missing_number(scanner, token, name());
        } else if (token.value != expected_[index_]) {
            fault_ = Message(phrases::differs, name(), expected_[index_], token.value);
            given_ = token.value;
        } else {
            ++index_;
        }
    }

    /// Takes `token` and all after it.
    void take_rest(Scanner& scanner, Token token) {
        for (take(scanner, token); right() && token.kind != Token::Kind::end;) {
            const Numbers run = scanner.ready(expected_.size() - index_);
            const auto equal = static_cast<std::size_t>(
                std::mismatch(run.values, run.values + run.count, expected_.data() + index_).first -
                run.values);
            scanner.skip(equal);
            index_ += equal;
            token = scanner.next();
            take(scanner, token);
        }
    }

    [[nodiscard]] bool right() const { return fault_.empty(); }
    [[nodiscard]] LineFault fault() const { return {fault_, index_, given_}; }

private:
    [[nodiscard]] Message name() const { return Message(name_, index_ + 1); }

    const Values& expected_;
    const Phrase& name_;
    std::size_t index_ = 0;
    Message fault_;
    std::optional<std::uint64_t> given_;
};

inline Verdict score_lines(const std::optional<Faults>& faults) {
    if (!faults) return wrong(Message(portable::phrases::empty_output));
    const Message& matches_fault = faults->matches.reason;
    const Message& wins_fault = faults->wins.reason;
    if (matches_fault.empty() && wins_fault.empty()) return accepted(Message(phrases::all_right));
    if (matches_fault.empty()) return scored({1, 2}, Message(phrases::only_matches, wins_fault));
    if (wins_fault.empty()) return scored({1, 2}, Message(phrases::only_wins, matches_fault));
    if (faults->is_too_long) return wrong(matches_fault);
    return wrong(Message(phrases::both, matches_fault, wins_fault));
}

/// Gives nothing for an empty output.
inline std::optional<Faults> compare_lines(const Answer& answer, Source& output) try {
    Scanner scanner(output, longest_output(answer.wins.size()));
    Token token = scanner.next();
    if (token.kind == Token::Kind::end) return std::nullopt;

    LineComparison matches(answer.matches, phrases::matches);
    LineComparison lone_wins(answer.wins, phrases::wins);
    const std::uint64_t first_line = token.position.line;
    for (; token.kind != Token::Kind::end && token.position.line == first_line;
         token = scanner.next()) {
        matches.take(scanner, token);
        lone_wins.take(scanner, token);
        if (!matches.right() && !lone_wins.right()) scanner.skip_line();
    }
    matches.take(scanner, Token{});
    lone_wins.take(scanner, Token{});

    if (token.kind == Token::Kind::end) {
        const bool runs_on =
            !matches.right() && !lone_wins.right() && matches.fault().index == court_count;
        const LineFault absent{Message(runs_on ? phrases::no_line_break : phrases::one_line)};
        return lone_wins.right() && !matches.right() ? Faults{absent, {}}
                                                     : Faults{matches.fault(), absent};
    }
    LineComparison wins(answer.wins, phrases::wins);
    wins.take_rest(scanner, token);
    return Faults{matches.fault(), wins.fault()};
} catch (const TooLong&) {
    return Faults{
        {Message(portable::phrases::too_long)}, {Message(portable::phrases::too_long)}, true};
}

inline Verdict check_output(const Answer& answer, Source& output) {
    return score_lines(compare_lines(answer, output));
}

/// An exported checker calls this function.
inline Verdict check_texts(Source& input, Source& output) {
    return check_output(solve_portably(read_input(input)), output);
}

}  // namespace trojka::tenis::detail
