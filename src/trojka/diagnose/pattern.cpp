#include "trojka/diagnose/pattern.hpp"

#include <regex.h>

#include <array>
#include <stdexcept>

#include "trojka/text/utf8.hpp"

namespace trojka::diagnose {

std::size_t Match::number(std::size_t group) const {
    return std::strtoull(groups[group].c_str(), nullptr, 10);
}

Message Match::shown(std::size_t group) const {
    constexpr std::size_t longest = 160;
    return Message(text::printable(groups[group].substr(0, longest)));
}

std::optional<Match> find(const std::string& pattern, const std::string& text, std::size_t from) {
    regex_t compiled;
    if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
        throw std::logic_error("a bad pattern: " + pattern);
    std::array<regmatch_t, 5> found{{{static_cast<int>(from), static_cast<int>(text.size())}}};
    const int result = regexec(&compiled, text.c_str(), found.size(), found.data(), REG_STARTEND);
    regfree(&compiled);
    if (result != 0) return std::nullopt;
    const auto place = [](regoff_t offset) {
        return static_cast<std::size_t>(std::max(offset, 0));
    };
    Match match{place(found[0].rm_so), place(found[0].rm_eo), {}};
    for (const regmatch_t& group : std::span(found).subspan(1))
        match.groups.push_back(text.substr(place(group.rm_so), place(group.rm_eo - group.rm_so)));
    return match;
}

std::vector<Match> find_all(const std::string& pattern, const std::string& text) {
    constexpr std::size_t most = 100;
    std::vector<Match> matches;
    while (matches.size() < most) {
        auto match = find(pattern, text, matches.empty() ? 0 : matches.back().end);
        if (!match) break;
        matches.push_back(std::move(*match));
    }
    return matches;
}

std::optional<Note> apply(std::span<const Rule> rules, const std::string& text, std::size_t line) {
    for (const auto& [pattern, kind, phrase] : rules) {
        if (const auto match = find(pattern, text))
            return Note{kind, line,
                        Message(*phrase, match->shown(0), match->shown(1), match->shown(2))};
    }
    return std::nullopt;
}

}  // namespace trojka::diagnose
