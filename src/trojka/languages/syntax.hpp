// Splits a source into tokens, without parsing it.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace trojka::languages {

/// The defaults are those of C and Java. A list of words has a space between each two.
struct Syntax {
    /// The texts that open and close each kind of comment.
    std::vector<std::pair<std::string_view, std::string_view>> comments{{"//", "\n"}, {"/*", "*/"}};
    /// Whether a backslash in a string escapes the next character, and three quotes open a string
    /// of many lines.
    bool has_escapes = true;
    bool ignores_case = false;
    /// Whether a line break outside brackets ends a statement.
    bool ends_at_line_break = false;
    /// Whether a declaration begins with a type, and a # with a line for the preprocessor.
    bool has_types_first = true;
    /// The symbols that not every language has, and those of several characters.
    std::string_view operators = "<= >= == != && || ++ -- += -= *= /= %= << >> -> :: % = ! ;";
    /// The tokens that stand between statements.
    std::string_view separators = "; { } else do";
    /// The words whose condition ends at its closing bracket, with no separator.
    std::string_view bracketed = "if for while";
    /// The reserved words that say what a statement does. Types are not among them.
    std::string_view keywords = "if for while switch case break continue return new true false";
    /// The words that begin a statement which only names the program or a library.
    std::string_view preambles = "include pragma using import package";
};

struct Token {
    /// A symbol is one character.
    enum class Kind { word, number, literal, symbol, comment };

    Kind kind;
    /// A part of the source. A literal has its quotes, and a comment has its marks.
    std::string_view text;
    /// The line where the token begins, counted from 1.
    std::size_t line;
};

/// Takes any bytes, in linear time. Those outside ASCII count as letters.
std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

}  // namespace trojka::languages
