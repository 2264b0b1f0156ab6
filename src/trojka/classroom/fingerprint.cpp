#include "trojka/classroom/fingerprint.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>

#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {
namespace {

using languages::Syntax;
using languages::Token;
using Tokens = std::span<const Token>;

/// Whether the line break before the token ends the statement so far.
bool ends_before(const Token& token, Tokens statement, std::size_t depth, const Syntax& syntax) {
    if (statement.empty() || token.line == statement.back().line || statement.back().text == "\\")
        return false;
    return statement[0].text == "#" || (syntax.ends_at_line_break && depth == 0);
}

std::vector<Tokens> split_statements(Tokens tokens, const Syntax& syntax) {
    std::vector<Tokens> statements;
    std::size_t start = 0;
    std::size_t depth = 0;
    const auto cut = [&](std::size_t end, std::size_t next) {
        if (end > start) statements.push_back(tokens.subspan(start, end - start));
        start = next;
        depth = 0;
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (ends_before(tokens[at], tokens.subspan(start, at - start), depth, syntax)) cut(at, at);
        const std::string_view text = tokens[at].text;
        // A brace cuts within brackets too, where it opens the body of a lambda.
        if ((depth == 0 || text == "{") &&
            (text == "," || text::is_among(text, syntax.separators))) {
            cut(at, at + 1);
        } else if (text == "(" || text == "[" || text == "{") {
            ++depth;
        } else if (depth > 0 && (text == ")" || text == "]" || text == "}")) {
            if (--depth == 0 && text::is_among(tokens[start].text, syntax.bracketed))
                cut(at + 1, at + 1);
        }
    }
    cut(tokens.size(), 0);
    return statements;
}

bool is_called(Tokens tokens, std::size_t at) {
    return at + 1 < tokens.size() && tokens[at + 1].text == "(";
}

/// Tells the words that the student may have chosen from the language's and the libraries'.
class OwnNames {
public:
    OwnNames(const std::vector<Tokens>& statements, const Syntax& syntax) {
        for (const Tokens tokens : statements) {
            for (std::size_t at = 0; at < tokens.size(); ++at) {
                const auto& [kind, word, line] = tokens[at];
                if (kind != Token::Kind::word || text::is_among(word, syntax.keywords)) continue;
                if (!is_called(tokens, at)) {
                    variables_.insert(word);
                } else if (at > 0 && (tokens[at - 1].kind == Token::Kind::word ||
                                      text::is_among(tokens[at - 1].text, "* & > ]"))) {
                    functions_.insert(word);
                }
            }
        }
    }

    [[nodiscard]] bool has(Tokens tokens, std::size_t at) const {
        // A variable named `size` does not make `list.size()` the student's.
        const bool is_method = at > 0 && tokens[at - 1].text == "." && is_called(tokens, at);
        return functions_.contains(tokens[at].text) ||
               (!is_method && variables_.contains(tokens[at].text));
    }

private:
    std::set<std::string_view> variables_;
    /// The words that are somewhere called after what could be their type.
    std::set<std::string_view> functions_;
};

/// Drops a string's repeated spaces, and what it has in braces, where Python writes names.
std::string bare_literal(std::string_view literal) {
    std::string kept;
    for (bool is_in_field = false; const char byte : literal) {
        is_in_field = byte == '{' || (is_in_field && byte != '}');
        if (!is_in_field && !(byte == ' ' && kept.ends_with(' '))) kept += byte;
    }
    return kept;
}

/// Drops comments, and each `std::`, which a `using` makes needless.
std::vector<Token> code_tokens(std::string_view code, const Syntax& syntax) {
    std::vector<Token> kept;
    for (const Token& token : languages::tokens_of(code, syntax)) {
        const std::size_t count = kept.size();
        if (token.text == ":" && count >= 2 && kept[count - 2].text == "std" &&
            kept.back().text == ":") {
            kept.resize(count - 2);
        } else if (token.kind != Token::Kind::comment) {
            kept.push_back(token);
        }
    }
    return kept;
}

/// Drops types, empty square brackets, and the backslashes that join lines. Only the student's own
/// names remain words, and the other words become symbols.
std::vector<Token> plain_tokens(Tokens tokens, const OwnNames& names) {
    std::vector<Token> kept;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Token token = tokens[at];
        if (token.kind == Token::Kind::word && !names.has(tokens, at))
            token.kind = Token::Kind::symbol;
        const bool is_empty_bracket = !kept.empty() && kept.back().text == "[" && token.text == "]";
        const bool follows_type = !kept.empty() && kept.back().kind == Token::Kind::word &&
                                  token.kind == Token::Kind::word;
        if (is_empty_bracket || follows_type) kept.pop_back();
        // The type may be written as java.util.Scanner.
        while (follows_type && kept.size() > 1 && kept.back().text == ".")
            kept.resize(kept.size() - 2);
        if (!is_empty_bracket && token.text != "\\") kept.push_back(token);
    }
    return kept;
}

Piece piece_of(Tokens tokens) {
    // No one table or text may outweigh a program.
    constexpr std::size_t heaviest = 60;
    // A member is another thing than a variable of the same name.
    std::map<std::pair<bool, std::string_view>, std::size_t> numbers;
    std::string shape;
    std::size_t weight = tokens.size();
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::literal) {
            const std::string text = bare_literal(token.text);
            shape += text;
            weight += text.size() / 3;
        } else if (token.kind == Token::Kind::word) {
            const std::pair name(shape.ends_with(". "), token.text);
            shape += '\n';
            shape += std::to_string(numbers.emplace(name, numbers.size()).first->second);
        } else {
            shape += token.text;
        }
        shape += ' ';
    }
    return {std::hash<std::string>()(shape), static_cast<std::uint32_t>(std::min(weight, heaviest)),
            static_cast<std::uint32_t>(tokens.front().line),
            static_cast<std::uint32_t>(tokens.back().line)};
}

}  // namespace

Fingerprint fingerprint_of(std::string_view source, const Syntax& syntax) {
    std::string code = text::with_unix_lines(std::string(source));
    if (syntax.ignores_case) code = text::lower_case(code);
    const std::vector<Token> tokens = code_tokens(code, syntax);
    std::vector<Tokens> statements = split_statements(tokens, syntax);
    std::erase_if(statements, [&](Tokens one) {
        return text::is_among(one[one.size() > 1 && one[0].text == "#" ? 1 : 0].text,
                              syntax.preambles);
    });
    const OwnNames names(statements, syntax);
    Fingerprint pieces;
    std::map<std::uint64_t, std::uint64_t> repeats;
    for (const Tokens statement : statements) {
        const std::vector<Token> kept = plain_tokens(statement, names);
        // A lone token is a bare declaration, an item of a table, or a string used as a comment.
        if (kept.size() < 2) continue;
        Piece& piece = pieces.emplace_back(piece_of(kept));
        piece.hash += repeats[piece.hash]++;
    }
    std::ranges::sort(pieces, {}, &Piece::hash);
    return pieces;
}

}  // namespace trojka::classroom
