#pragma once

#include "trojka/portable/scanner.hpp"

namespace trojka::portable {

/// Why a contestant's token is not the number called `wanted`. The token is a fault or the end.
inline Message missing_number(const Scanner& scanner, const Token& token, const Message& wanted) {
    if (token.kind == Token::Kind::fault) return located(token.position, scanner.fault());
    return Message(phrases::missing, wanted);
}

/// Why a contestant's token, which comes after the last number expected, should not be there.
inline Message surplus_token(const Scanner& scanner, const Token& token) {
    const bool fault = token.kind == Token::Kind::fault;
    return located(token.position,
                   fault ? scanner.fault() : Message(phrases::surplus, token.value));
}

}  // namespace trojka::portable
