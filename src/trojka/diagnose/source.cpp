#include "trojka/diagnose/source.hpp"

#include <algorithm>
#include <sstream>

#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::diagnose {

std::optional<Match> find(const std::string& pattern, const std::string& text, std::size_t from) {
    return text::Regex("(?m)" + pattern).search(text, from);
}

std::vector<Match> find_all(const std::string& pattern, const std::string& text) {
    constexpr std::size_t most = 100;
    return text::Regex("(?m)" + pattern).search_all(text, most);
}

Message shown(const std::string& text) {
    constexpr std::size_t longest = 160;
    return Message(text::printable(text.substr(0, longest)));
}

std::optional<Note> apply(std::span<const Rule> rules, const std::string& text, std::size_t line) {
    for (const auto& [pattern, kind, phrase] : rules) {
        const std::optional<Match> match = find(pattern, text);
        if (!match) continue;
        std::vector<Message> arguments(match->groups.size());
        std::ranges::transform(match->groups, arguments.begin(), shown);
        return Note{kind, line, Message::of_parts(*phrase, std::move(arguments))};
    }
    return std::nullopt;
}

Source::Source(std::string text, const languages::Syntax& syntax)
    : ignores_case_(syntax.ignores_case), code_(std::move(text)) {
    for (const auto& [kind, token, line] : languages::tokens_of(code_, syntax)) {
        if (kind == languages::Token::Kind::comment) {
            const auto start = code_.begin() + (token.data() - code_.data());
            std::replace_if(
                start, start + std::ssize(token), [](char byte) { return byte != '\n'; }, ' ');
        } else if (kind == languages::Token::Kind::literal) {
            std::string inner(token.substr(0, token.find('\n')));
            inner.erase(inner.find_last_not_of(token[0]) + 1);
            literals_.push_back({line, inner.erase(0, inner.find_first_not_of(token[0]))});
        }
    }
}

std::string Source::line(std::size_t number) const {
    std::istringstream lines(code_);
    std::string text;
    for (std::size_t count = 1; std::getline(lines, text); ++count) {
        if (count == number) return text;
    }
    return "";
}

std::size_t Source::line_at(std::size_t offset) const {
    return 1 + static_cast<std::size_t>(
                   std::ranges::count(std::string_view(code_).substr(0, offset), '\n'));
}

std::size_t Source::line_of(const std::string& pattern) const {
    const auto match = find(pattern, ignores_case_ ? text::lower_case(code_) : code_);
    return match ? line_at(match->start) : 0;
}

}  // namespace trojka::diagnose
