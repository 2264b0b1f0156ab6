#include "trojka/languages/syntax.hpp"

#include <algorithm>
#include <cctype>

namespace trojka::languages {
namespace {

bool is_in_word(unsigned char byte) {
    return byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0;
}

/// A string that is left open ends with its line.
std::size_t literal_length(std::string_view rest, const Syntax& syntax) {
    const bool is_long =
        syntax.has_escapes && (rest.starts_with(R"(""")") || rest.starts_with("'''"));
    const std::string_view quotes = rest.substr(0, is_long ? 3 : 1);
    std::size_t end = quotes.size();
    while (end < rest.size() && (is_long || rest[end] != '\n')) {
        if (rest.substr(end).starts_with(quotes)) return end + quotes.size();
        end += syntax.has_escapes && rest[end] == '\\' ? 2U : 1U;
    }
    return end;
}

Token first_token(std::string_view rest, std::size_t line, const Syntax& syntax) {
    const auto token = [&](Token::Kind kind, std::size_t length) {
        return Token{kind, rest.substr(0, length), line};
    };
    for (const auto& [open, close] : syntax.comments) {
        if (!rest.starts_with(open)) continue;
        const std::size_t end = std::min(rest.find(close, open.size()), rest.size());
        return token(Token::Kind::comment, end + close.size());
    }
    if (rest[0] == '"' || rest[0] == '\'')
        return token(Token::Kind::literal, literal_length(rest, syntax));
    const bool is_number = rest[0] >= '0' && rest[0] <= '9';
    // C++ may write a million as 1'000'000.
    const auto continues = [&](unsigned char byte) {
        return is_in_word(byte) || (is_number && byte == '\'');
    };
    const auto length = std::ranges::find_if_not(rest, continues) - rest.begin();
    if (length == 0) return token(Token::Kind::symbol, 1);
    return token(is_number ? Token::Kind::number : Token::Kind::word,
                 static_cast<std::size_t>(length));
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (source.starts_with(byte_order_mark)) source.remove_prefix(byte_order_mark.size());
    std::vector<Token> tokens;
    for (std::size_t line = 1; !source.empty();) {
        std::string_view taken = source.substr(0, 1);
        if (static_cast<unsigned char>(source[0]) > ' ')
            taken = tokens.emplace_back(first_token(source, line, syntax)).text;
        line += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        source.remove_prefix(taken.size());
    }
    return tokens;
}

}  // namespace trojka::languages
