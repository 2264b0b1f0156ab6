// Searches a student's source and the messages of tools.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "trojka/diagnose/note.hpp"
#include "trojka/languages/syntax.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::diagnose {

using text::Match;

/// In these patterns ^ and $ hold at each line's ends. A negated class must exclude \n itself.
std::optional<Match> find(const std::string& pattern, const std::string& text,
                          std::size_t from = 0);

/// Gives at most the first hundred matches.
std::vector<Match> find_all(const std::string& pattern, const std::string& text);

/// Makes a program's text short and printable.
Message shown(const std::string& text);

/// Turns a tool's message into a note. The pattern's groups fill in the phrase.
struct Rule {
    const char* pattern;
    Kind kind;
    const Phrase* phrase;
};

/// Applies the first rule that matches.
std::optional<Note> apply(std::span<const Rule> rules, const std::string& text, std::size_t line);

/// A student's source with its comments blanked out, so that a habit is seen only in code.
class Source {
public:
    Source(std::string text, const languages::Syntax& syntax);

    [[nodiscard]] const std::string& code() const { return code_; }
    /// Gives the line with this number, or an empty string.
    [[nodiscard]] std::string line(std::size_t number) const;
    [[nodiscard]] std::size_t line_at(std::size_t offset) const;
    /// Gives the first line that matches the pattern, or 0.
    [[nodiscard]] std::size_t line_of(const std::string& pattern) const;

    struct Literal {
        std::size_t line;
        std::string text;
    };
    /// The texts between quotes, with their escapes as they were typed. A text of many lines
    /// gives its first.
    [[nodiscard]] const std::vector<Literal>& literals() const { return literals_; }

private:
    bool ignores_case_;
    std::string code_;
    std::vector<Literal> literals_;
};

}  // namespace trojka::diagnose
