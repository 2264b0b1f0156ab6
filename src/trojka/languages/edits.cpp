#include "trojka/languages/edits.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "trojka/languages/variables.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::languages {
namespace {

using Kind = Edit::Kind;

/// In the lists of new texts an underscore stands for a space.
struct Swap {
    Kind kind;
    std::string_view old_text;
    const char* likely;
    const char* others;
};

/// A swap is used only in a language that has all of its words.
constexpr auto swaps = std::to_array<Swap>({
    {Kind::comparison, "<", "<= >", ">= == != = <>"},
    {Kind::comparison, "<=", "< >=", "> == != = <>"},
    {Kind::comparison, ">", ">= <", "<= == != = <>"},
    {Kind::comparison, ">=", "> <=", "< == != = <>"},
    {Kind::comparison, "==", "!=", "<= >= < >"},
    {Kind::comparison, "!=", "==", "< >"},
    {Kind::comparison, "<>", "=", "< >"},
    {Kind::comparison, "min", "max", ""},
    {Kind::comparison, "max", "min", ""},
    {Kind::logic, "&&", "||", ""},
    {Kind::logic, "||", "&&", ""},
    {Kind::logic, "&", "&&", "%"},
    {Kind::logic, "|", "||", ""},
    {Kind::logic, "and", "or", ""},
    {Kind::logic, "or", "and", ""},
    {Kind::logic, "!", "_", ""},
    {Kind::logic, "not", "_", ""},
    {Kind::arithmetic, "+", "-", "*"},
    {Kind::arithmetic, "-", "+", ""},
    {Kind::arithmetic, "*", "", "+ / // div"},
    {Kind::arithmetic, "/", "% //", "* *_1.0_/"},
    {Kind::arithmetic, "//", "% /", "*"},
    {Kind::arithmetic, "%", "/ //", ""},
    {Kind::arithmetic, "div", "mod /", "*"},
    {Kind::arithmetic, "mod", "div", ""},
    {Kind::arithmetic, "^", "**", ""},
    {Kind::arithmetic, "+=", "= -=", "*="},
    {Kind::arithmetic, "-=", "= +=", ""},
    {Kind::arithmetic, "*=", "= +=", ""},
    {Kind::arithmetic, "/=", "%= //=", ""},
    {Kind::arithmetic, "%=", "/= //=", ""},
    {Kind::arithmetic, "++", "--", ""},
    {Kind::arithmetic, "--", "++", ""},
    {Kind::bound, "to", "downto", ""},
    {Kind::bound, "downto", "to", ""},
    {Kind::constant, "true", "false", ""},
    {Kind::constant, "false", "true", ""},
    {Kind::constant, "True", "False", ""},
    {Kind::constant, "False", "True", ""},
    {Kind::jump, "break", "continue", "; pass"},
    {Kind::jump, "continue", "break", "; pass"},
});

bool touch(std::string_view first, std::string_view second) {
    return first.data() + first.size() == second.data();
}

std::string_view from_to(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

bool belong_together(const Token& first, const Token& second, const Syntax& syntax) {
    if (!touch(first.text, second.text)) return false;
    if (first.kind == Token::Kind::number)
        return first.text.ends_with('.') ? second.kind == Token::Kind::number
                                         : second.text == "." && syntax.has_escapes;
    return text::is_among(from_to(first.text, second.text), syntax.operators);
}

class Editor {
public:
    Editor(std::string_view source, const Syntax& syntax)
        : syntax_(syntax),
          code_(code_of(source, syntax)),
          variables_(variables_in(code_, syntax)) {}

    std::vector<Edit> edits() && {
        for (at_ = 1; at_ + 1 < code_.size(); ++at_) {
            const Token& token = code_[at_];
            if (token.text == "<" && syntax_.has_types_first)
                at_ = end_of_type_arguments(code_, at_).value_or(at_);
            if (&token != &code_[at_]) continue;
            add_swaps();
            if (token.kind == Token::Kind::number) add_numbers();
            if (token.kind == Token::Kind::literal) add_literals();
            if (token.kind == Token::Kind::word) add_variables();
            if (token.text == "=" || token.text == "==") add_equals();
            if (token.text == ";" && syntax_.has_types_first) add_break();
        }
        return std::move(edits_);
    }

private:
    [[nodiscard]] std::string_view before() const { return code_[at_ - 1].text; }
    [[nodiscard]] std::string_view after() const { return code_[at_ + 1].text; }

    void add(Kind kind, std::string new_text, unsigned rank) {
        edits_.push_back({kind, code_[at_].text, std::move(new_text), code_[at_].line, rank});
    }

    [[nodiscard]] bool has(const std::string& word) const {
        const bool is_everywhere = word.find('_') != std::string::npos ||
                                   text::is_among(word, "< > + - * / min max break continue");
        return is_everywhere || text::is_among(word, syntax_.operators) ||
               text::is_among(word, syntax_.keywords);
    }

    [[nodiscard]] bool follows_a_value() const {
        return code_[at_ - 1].kind == Token::Kind::number || text::is_among(before(), ") ]") ||
               std::ranges::count(variables_, before(), &Variable::name) > 0;
    }

    void add_swaps() {
        const std::string own(code_[at_].text);
        const std::string word = syntax_.ignores_case ? text::lower_case(own) : own;
        const auto* const swap = std::ranges::find(swaps, word, &Swap::old_text);
        if (swap == swaps.end() || (text::is_among(word, "min max") && after() != "(")) return;
        // Elsewhere these signs belong to a pointer or a reference, or unpack a list.
        if (text::is_among(word, "* &") && !follows_a_value()) return;
        for (unsigned rank = 0; const char* list : {swap->likely, swap->others}) {
            for (std::string other : text::words_of(list)) {
                // Only Pascal compares with a single =.
                if (!has(other) || (swap->kind == Kind::comparison && other == "=" && has("==")))
                    continue;
                std::ranges::replace(other, '_', ' ');
                add(swap->kind, other, rank);
            }
            rank += 2;
        }
    }

    void add_numbers() {
        const std::string digits(code_[at_].text);
        if (digits.size() > 15 || digits.find_first_not_of("0123456789") != std::string::npos)
            return;
        const long long value = std::stoll(digits);
        std::set<long long> tried{value};
        const auto add_value = [&](long long other, unsigned rank) {
            if (tried.insert(other).second)
                add(Kind::constant, other < 0 ? "(-1)" : std::to_string(other), rank);
        };
        add_value(value + 1, 1);
        add_value(value - 1, value == 0 ? 2 : 1);
        if (value < 10) return add_value(value == 2 ? 0 : 2, 3);
        for (const long long other : {value * 10, value / 10, value + 2, value - 2})
            add_value(other, 3);
    }

    void add_literals() {
        static const text::Regex filler(R"((?<format>%[^a-zA-Z]*[a-z]+|")|.)");
        static const text::Regex bare_character("(?<! )%c");
        const std::string literal(code_[at_].text);
        if (at_ >= 2 && code_[at_ - 2].text == "scanf") {
            for (const std::string& other :
                 {filler.replaced(literal, "${format}"), bare_character.replaced(literal, " %c")}) {
                if (other != literal) add(Kind::reading, other, 1);
            }
        } else if (literal.size() == 3 &&
                   std::isalnum(static_cast<unsigned char>(literal[1])) != 0) {
            for (const int step : {-1, 1})
                add(Kind::constant, {literal[0], static_cast<char>(literal[1] + step), literal[2]},
                    3);
            if (syntax_.has_types_first && std::isdigit(literal[1]) != 0 && literal[0] == '\'')
                add(Kind::constant, {literal[1]}, 3);
        }
    }

    void add_variables() {
        constexpr std::size_t most_swaps = 8;
        const auto is_seen = [&](const Variable& one) { return one.first < at_ && at_ < one.end; };
        const auto used =
            std::find_if(variables_.rbegin(), variables_.rend(), [&](const auto& one) {
                return one.name == code_[at_].text && one.first <= at_ && at_ < one.end;
            });
        if (used == variables_.rend() || !is_seen(*used) || text::is_among(before(), ". -> :: for"))
            return;
        std::set<std::string_view> tried{used->name};
        std::for_each(variables_.rbegin(), variables_.rend(), [&](const Variable& other) {
            if (is_seen(other) && other.type == used->type && tried.size() <= most_swaps &&
                tried.insert(other.name).second)
                add(Kind::variable, std::string(other.name), 3);
        });
        const bool is_changed = text::is_among(before(), "++ -- & >>") ||
                                text::is_among(after(), "= := += -= *= /= //= %= ++ -- [ . ( ->");
        if (is_changed || !used->may_be_a_number) return;
        for (const char* step : {" + 1)", " - 1)"})
            add(Kind::bound, "(" + std::string(used->name) + step, 4);
    }

    void add_equals() {
        const bool is_declaration = std::ranges::count(variables_, at_ - 1, &Variable::first) > 0;
        if (!has("==")) {
            for (const char* other : {"<>", "<=", ">="}) add(Kind::comparison, other, 2);
        } else if (code_[at_].text == "==" && at_ >= 2 &&
                   text::is_among(code_[at_ - 2].text, "; { }")) {
            add(Kind::arithmetic, "=", 0);
        } else if (code_[at_].text == "=" && !is_declaration &&
                   code_[at_ + 1].kind != Token::Kind::literal) {
            add(Kind::arithmetic, "+=", 2);
        }
    }

    /// A break is tried at the end of a case, and at the end of a block within a loop.
    void add_break() {
        if (text::is_among(before(), "break continue")) return;
        if (text::is_among(after(), "case default")) return add(Kind::jump, "; break;", 1);
        for (std::size_t loop = at_; after() == "}" && loop-- > 0;) {
            if (!text::is_among(code_[loop].text, "for while")) continue;
            const std::size_t body = closing_bracket(code_, loop + 1) + 1;
            if (body < at_ && code_[body].text == "{" && closing_bracket(code_, body) > at_ + 1)
                return add(Kind::jump, "; break;", 4);
        }
    }

    const Syntax& syntax_;
    std::vector<Token> code_;
    std::vector<Variable> variables_;
    std::size_t at_ = 0;
    std::vector<Edit> edits_;
};

}  // namespace

std::vector<Token> code_of(std::string_view source, const Syntax& syntax) {
    std::vector<Token> code;
    std::size_t directive_line = 0;
    for (const Token& token : tokens_of(source, syntax)) {
        if (token.text == "#" && syntax.has_types_first) directive_line = token.line;
        if (token.line == directive_line || token.kind == Token::Kind::comment) {
            if (token.text == "\\") ++directive_line;
        } else if (!code.empty() && belong_together(code.back(), token, syntax)) {
            code.back().text = from_to(code.back().text, token.text);
        } else {
            code.push_back(token);
        }
    }
    return code;
}

std::size_t closing_bracket(const std::vector<Token>& code, std::size_t opening) {
    for (std::size_t depth = 0, at = opening; at < code.size(); ++at) {
        if (text::is_among(code[at].text, "( [ {")) ++depth;
        if (depth == 0 || (text::is_among(code[at].text, ") ] }") && --depth == 0)) return at;
    }
    return code.size();
}

std::vector<Edit> edits_of(std::string_view source, const Syntax& syntax) {
    return Editor(source, syntax).edits();
}

}  // namespace trojka::languages
