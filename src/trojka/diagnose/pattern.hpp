// Finds things in sources and in tools' messages, by POSIX extended regular expressions. Unlike
// std::regex, the C library's cannot overflow the stack on a long line.
#pragma once

#include <optional>
#include <span>

#include "trojka/diagnose/note.hpp"

namespace trojka::diagnose {

struct Match {
    std::size_t start = 0;
    std::size_t end = 0;
    /// The pattern's first four groups, as they are in the text.
    std::vector<std::string> groups;

    /// Gives the group, counted from 0, as a number.
    [[nodiscard]] std::size_t number(std::size_t group) const;
    /// Gives the group as short, printable text.
    [[nodiscard]] Message shown(std::size_t group) const;
};

/// A match never spans lines, and ^ and $ hold at each line's ends.
std::optional<Match> find(const std::string& pattern, const std::string& text,
                          std::size_t from = 0);

/// Gives at most the first hundred matches.
std::vector<Match> find_all(const std::string& pattern, const std::string& text);

/// Turns a tool's message into a note. The pattern's groups fill in the phrase.
struct Rule {
    const char* pattern;
    Kind kind;
    const Phrase* phrase;
};

/// Applies the first rule that matches.
std::optional<Note> apply(std::span<const Rule> rules, const std::string& text, std::size_t line);

}  // namespace trojka::diagnose
