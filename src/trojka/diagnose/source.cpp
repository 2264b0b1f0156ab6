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

Source::Source(std::string text, const Syntax& syntax)
    : ignores_case_(syntax.ignores_case), code_(std::move(text)) {
    const auto& comments = syntax.comments;
    const std::size_t escape_length = syntax.has_escapes ? 2 : 1;
    std::size_t line = 1;
    for (std::size_t at = 0, end = 1; at < code_.size(); at = end++) {
        const std::string_view rest = std::string_view(code_).substr(at);
        const auto comment = std::ranges::find_if(
            comments, [&](const auto& marks) { return rest.starts_with(marks.first); });
        if (comment != comments.end()) {
            const std::size_t close = rest.find(comment->second, comment->first.size());
            end = close == std::string::npos ? code_.size() : at + close + comment->second.size();
            for (char& byte : std::span(code_).subspan(at, end - at))
                byte = byte == '\n' ? byte : ' ';
        } else if (rest[0] == '"' || rest[0] == '\'') {
            while (end < code_.size() && code_[end] != rest[0] && code_[end] != '\n')
                end += code_[end] == '\\' ? escape_length : 1;
            literals_.push_back({line, code_.substr(at + 1, end - at - 1)});
            ++end;
        }
        line += static_cast<std::size_t>(std::ranges::count(rest.substr(0, end - at), '\n'));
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
