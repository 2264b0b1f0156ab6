// Faults in how a source was typed or saved, in any language: a character from another alphabet, an
// old encoding, or the wrong language for its name.
#include <algorithm>
#include <array>
#include <set>

#include "trojka/diagnose/causes.hpp"
#include "trojka/diagnose/phrases.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::diagnose {
namespace {

using languages::Token;

/// Gives the Latin letter that a Greek one looks like or shares its key with, or else 0.
char latin_twin(char32_t letter) {
    constexpr std::u32string_view greek = U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεικνορτυχ";
    constexpr std::string_view latin = "ABEZHIKMNOPTYXabeikvoptux";
    const std::size_t at = greek.find(letter);
    return at == std::u32string_view::npos ? '\0' : latin[at];
}

/// No language has these in a name: odd spaces, Greek punctuation, curled quotes and dashes.
bool is_foreign_sign(char32_t code) {
    return (code >= 0xa0 && code <= 0xbf) || code == 0xd7 || code == 0xf7 || code == 0x37e ||
           code == 0x384 || code == 0x387 || (code >= 0x2000 && code <= 0x22ff);
}

Note character_note(const Phrase& phrase, const Token& token, std::string_view character) {
    const Message message(phrase, text::printable(character), text::code_point_name(character),
                          shown(std::string(token.text)));
    return {Kind::source, token.line, message, message};
}

}  // namespace

std::optional<Note> foreign_character_note(const Subject& subject) {
    const languages::Program& program = subject.program;
    const std::vector<Token> tokens = tokens_of(program.source, program.toolchain->syntax);
    std::set<std::string_view> words;
    for (const Token& token : tokens) words.insert(token.text);
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::word && token.kind != Token::Kind::number) continue;
        std::string in_latin;
        std::string_view greek;
        for (std::string_view rest = token.text; !rest.empty();) {
            const auto [code, length] = portable::first_character(rest);
            const std::string_view character = rest.substr(0, std::max<std::size_t>(length, 1));
            rest.remove_prefix(character.size());
            if (length > 1 && is_foreign_sign(code))
                return character_note(phrases::foreign_sign, token, character);
            const char twin = length > 1 ? latin_twin(code) : '\0';
            if (twin != '\0') greek = character;
            in_latin += twin == '\0' ? std::string(character) : std::string(1, twin);
        }
        const bool is_mixed = in_latin.size() + 1 == token.text.size() && in_latin.size() > 2;
        if (!greek.empty() && (is_mixed || words.contains(in_latin)))
            return character_note(phrases::greek_letter, token, greek);
    }
    return std::nullopt;
}

std::optional<Note> other_language_note(const Subject& subject) {
    static const std::array<std::pair<const char*, const char*>, 4> signs{
        {{".cpp",
          R"(^\s*(#\s*include\s*<(iostream|bits/stdc\+\+\.h|vector|cstdio)>|using namespace std))"},
         {".java", R"(\bstatic\s+void\s+main\s*\(\s*String)"},
         {".pas", R"((?i)^\s*end\.\s*\z)"},
         {".py", R"(\A(?![\s\S]*;\s*$)[\s\S]*\b(input\(|sys\.stdin))"}}};
    for (const auto& [extension, sign] : signs) {
        if (!find(sign, subject.program.source)) continue;
        const std::string& name = languages::toolchain_for(std::string("a") + extension)->name;
        if (name == subject.program.toolchain->name) return std::nullopt;
        const Message message(phrases::other_language, name, subject.program.toolchain->name,
                              std::string(extension));
        return Note{Kind::source, 0, message, message};
    }
    return std::nullopt;
}

std::optional<Note> encoding_note(const Source& source, const FailedTest& failed) {
    // Python's and Java's sources are read with this character for each byte that is not UTF-8.
    const auto is_garbled = [](const std::string& text) {
        return text::valid_utf8(text).find("\uFFFD") != std::string::npos;
    };
    if (!is_garbled(ends_of(failed.run.output))) return std::nullopt;
    const auto literal =
        std::ranges::find_if(source.literals(), is_garbled, &Source::Literal::text);
    if (literal == source.literals().end()) return std::nullopt;
    return Note{Kind::source, literal->line, Message(phrases::old_encoding)};
}

}  // namespace trojka::diagnose
