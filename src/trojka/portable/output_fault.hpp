#pragma once

#include "trojka/portable/scanner.hpp"

namespace trojka::portable {

/// A checker reads at most this many bytes of an output that should hold this many numbers. No
/// spacing that a program would print comes near the limit, and an endless output ends there.
constexpr std::uint64_t longest_output(std::uint64_t numbers) {
    return (std::uint64_t{64} << 20U) + 32 * numbers;
}

/// Words the fault when a contestant's output has a bad token, or ends, where the number called
/// `wanted` should be.
inline Message missing_number(const Scanner& scanner, const Token& token, const Message& wanted) {
    if (token.kind == Token::Kind::fault) return located(token.position, scanner.fault());
    return Message(phrases::missing, wanted);
}

/// Says why a contestant's token after the last expected number should not be there.
inline Message surplus_token(const Scanner& scanner, const Token& token) {
    const bool fault = token.kind == Token::Kind::fault;
    return located(token.position,
                   fault ? scanner.fault() : Message(phrases::surplus, token.value));
}

}  // namespace trojka::portable
