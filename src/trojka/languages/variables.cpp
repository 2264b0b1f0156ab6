#include "trojka/languages/variables.hpp"

#include <algorithm>
#include <set>

#include "trojka/languages/edits.hpp"
#include "trojka/text/words.hpp"

namespace trojka::languages {
namespace {

using Code = std::vector<Token>;

bool is_at(const Code& code, std::size_t at, std::string_view texts) {
    return at < code.size() && text::is_among(code[at].text, texts);
}

/// What is declared in round brackets lasts for the statement or the block after them.
std::size_t end_of_scope(const Code& code, std::size_t opening) {
    std::size_t at = closing_bracket(code, opening);
    if (code[opening].text == "{") return at;
    for (++at; at < code.size() && code[at].text != ";"; at = closing_bracket(code, at) + 1) {
        if (code[at].text == "{") return closing_bracket(code, at);
    }
    return at;
}

/// Gives a declaration's type, with all whole numbers as one, and whether it is a number.
std::pair<std::string, bool> type_between(const Code& code, std::size_t start, std::size_t name) {
    std::string type;
    bool is_number = true;
    for (std::size_t at = start; at < name; ++at) {
        if (is_at(code, at, "const static final & * unsigned signed")) continue;
        const bool is_whole = is_at(code, at, "int long short ll size_t int64_t");
        is_number = is_number && (is_whole || is_at(code, at, "char float double auto"));
        if (!is_whole) type += code[at].text;
    }
    return {type, is_number};
}

/// Adds each name of one declaration.
void add_declared(std::vector<Variable>& found, const Code& code, std::size_t start,
                  std::size_t name, std::size_t end) {
    const auto [type, is_number] = type_between(code, start, name);
    while (name < code.size() && code[name].kind == Token::Kind::word) {
        std::string own = type + (is_at(code, name - 1, "*") ? "[" : "");
        std::size_t at = name + 1;
        // A function is no variable, and an object's constructor has no block after it.
        if (is_at(code, at, "(") && !is_at(code, closing_bracket(code, at) + 1, "; ,")) return;
        for (; is_at(code, at, "["); at = closing_bracket(code, at) + 1) own += '[';
        if (!is_at(code, name + 1, "(") || !is_number)
            found.push_back({code[name].text, own, is_number && own == type, name, end});
        while (at < code.size() && !is_at(code, at, ", ; ) }")) at = closing_bracket(code, at) + 1;
        if (!is_at(code, at, ",") || declared_name(code, at + 1)) return;
        name = at + (is_at(code, at + 1, "* &") ? 2 : 1);
    }
}

std::vector<Variable> typed_variables(const Code& code) {
    std::vector<Variable> found;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const bool may_start = at == 0 || is_at(code, at - 1, "; { } ( ,");
        if (const auto name = may_start ? declared_name(code, at) : std::nullopt) {
            add_declared(found, code, at, *name,
                         open.empty() ? code.size() : end_of_scope(code, open.back()));
            at = *name;
        }
        if (is_at(code, at, "( {")) open.push_back(at);
        if (is_at(code, at, ") }") && !open.empty()) open.pop_back();
    }
    return found;
}

/// Without types, a variable is a word that gets a value somewhere, and arrays are one type.
std::vector<Variable> untyped_variables(const Code& code, const Syntax& syntax) {
    std::set<std::string_view> arrays;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (is_at(code, at + 1, "[ .")) arrays.insert(code[at].text);
    }
    std::vector<Variable> found;
    std::set<std::string_view> seen;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const std::string_view name = code[at].text;
        if (code[at].kind != Token::Kind::word || !seen.insert(name).second ||
            !is_at(code, at + 1, "= , : in )") || text::is_among(name, syntax.keywords) ||
            text::is_among(name, "int float str end sep key integer longint int64"))
            continue;
        const bool is_array = arrays.contains(name);
        found.push_back({name, is_array ? "[" : "", !is_array, at, code.size()});
    }
    return found;
}

}  // namespace

std::optional<std::size_t> end_of_type_arguments(const Code& code, std::size_t opening) {
    std::size_t depth = 0;
    for (std::size_t at = opening; at < code.size(); ++at) {
        if (code[at].text == "<") ++depth;
        if (is_at(code, at, "> >>")) depth -= std::min(depth, code[at].text.size());
        if (depth == 0) return at;
        if (code[at].kind == Token::Kind::symbol && !is_at(code, at, "< > >> , :: * ?")) break;
    }
    return std::nullopt;
}

std::optional<std::size_t> declared_name(const Code& code, std::size_t start) {
    if (is_at(code, start,
              "return else case goto new delete throw do using typedef class import package"))
        return std::nullopt;
    std::optional<std::size_t> name;
    for (std::size_t at = start; at < code.size() && code[at].kind == Token::Kind::word;) {
        if (at > start && !is_at(code, at - 1, "::")) name = at;
        ++at;
        if (is_at(code, at, "<")) at = end_of_type_arguments(code, at).value_or(code.size()) + 1;
        while (is_at(code, at, "[") && is_at(code, at + 1, "]")) at += 2;
        // A star that follows a bracket or a comma is more often a product.
        const bool may_point = start == 0 || is_at(code, start - 1, "; { }") ||
                               is_at(code, at - 1, "int char long double float auto string > >>");
        while (is_at(code, at, may_point ? ":: * &" : "::")) ++at;
    }
    return name && !is_at(code, start + 1, "and or not instanceof") ? name : std::nullopt;
}

std::vector<Variable> variables_in(const Code& code, const Syntax& syntax) {
    return syntax.has_types_first ? typed_variables(code) : untyped_variables(code, syntax);
}

}  // namespace trojka::languages
