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

/// Gives the words that the student may have chosen. A word that is only ever called, and never
/// follows what could be its type, is a library's.
std::set<std::string_view> own_names(const std::vector<Tokens>& statements, const Syntax& syntax) {
    std::set<std::string_view> names;
    for (const Tokens tokens : statements) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].kind != Token::Kind::word) continue;
            const bool is_called = at + 1 < tokens.size() && tokens[at + 1].text == "(";
            const bool follows_type = at > 0 && (tokens[at - 1].kind == Token::Kind::word ||
                                                 text::is_among(tokens[at - 1].text, "* & > ]"));
            if (!is_called || follows_type) names.insert(tokens[at].text);
        }
    }
    std::erase_if(names, [&](auto name) { return text::is_among(name, syntax.keywords); });
    return names;
}

/// Drops what a string has in braces, where Python writes names.
std::string without_fields(std::string_view literal) {
    std::string kept;
    for (bool is_in_field = false; const char byte : literal) {
        is_in_field = byte == '{' || (is_in_field && byte != '}');
        if (!is_in_field) kept += byte;
    }
    return kept;
}

/// Drops types, empty square brackets, and the backslashes that join lines.
std::vector<Token> without_types(Tokens tokens, const std::set<std::string_view>& names) {
    std::vector<Token> kept;
    for (const Token& token : tokens) {
        const std::string_view last = kept.empty() ? "" : kept.back().text;
        const bool is_empty_bracket = last == "[" && token.text == "]";
        if (is_empty_bracket || (names.contains(last) && names.contains(token.text)))
            kept.pop_back();
        if (!is_empty_bracket && token.text != "\\") kept.push_back(token);
    }
    return kept;
}

Piece piece_of(Tokens tokens, const std::set<std::string_view>& names) {
    // No one table or text may outweigh a program.
    constexpr std::size_t heaviest = 60;
    std::map<std::string_view, std::size_t> numbers;
    std::string shape;
    std::size_t weight = tokens.size();
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::literal) {
            const std::string text = without_fields(token.text);
            shape += text;
            weight += text.size() / 3;
        } else if (names.contains(token.text)) {
            shape += '\n';
            shape += std::to_string(numbers.emplace(token.text, numbers.size()).first->second);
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
    std::string code(source);
    if (syntax.ignores_case) code = text::lower_case(code);
    std::vector<Token> tokens = languages::tokens_of(code, syntax);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::comment; });
    std::vector<Tokens> statements = split_statements(tokens, syntax);
    std::erase_if(statements, [&](Tokens one) {
        return text::is_among(one[one.size() > 1 && one[0].text == "#" ? 1 : 0].text,
                              syntax.preambles);
    });
    const std::set<std::string_view> names = own_names(statements, syntax);
    Fingerprint pieces;
    std::map<std::uint64_t, std::uint64_t> repeats;
    for (const Tokens statement : statements) {
        const std::vector<Token> kept = without_types(statement, names);
        // A lone token is a bare declaration, an item of a table, or a string used as a comment.
        if (kept.size() < 2) continue;
        Piece& piece = pieces.emplace_back(piece_of(kept, names));
        piece.hash += repeats[piece.hash]++;
    }
    std::ranges::sort(pieces, {}, &Piece::hash);
    return pieces;
}

}  // namespace trojka::classroom
