#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "trojka/portable/message.hpp"
#include "trojka/portable/phrases.hpp"

namespace trojka {

/// A place in a text, counted from 1 in characters, as an editor shows it.
struct Position {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
};

namespace portable {

inline Message located(Position position, const Message& cause) {
    return Message(phrases::at_position, position.line, position.column, cause);
}

}  // namespace portable

/// An input that breaks the task's rules or trojka's limits. A fault in a contestant's output is
/// a Verdict instead.
class InputError : public Error {
public:
    explicit InputError(Message cause) : Error(std::move(cause)) {}

    InputError(Position position, const Message& cause)
        : Error(portable::located(position, cause)), position_(position) {}

    /// The position is empty if the input did not come from text.
    [[nodiscard]] std::optional<Position> position() const { return position_; }

private:
    std::optional<Position> position_;
};

}  // namespace trojka
