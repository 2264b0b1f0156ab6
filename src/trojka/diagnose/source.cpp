#include "trojka/diagnose/source.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::diagnose {

namespace {

/// Gives the texts that open and close a comment.
std::vector<std::pair<std::string_view, std::string_view>> comment_marks(
    const std::string& language) {
    if (language == "Python") return {{"#", "\n"}};
    if (language == "Pascal") return {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}};
    return {{"//", "\n"}, {"/*", "*/"}};
}

}  // namespace

Source::Source(const languages::Program& program)
    : language_(program.toolchain->name), file_class_(program.file_class), code_(program.source) {
    const auto comments = comment_marks(language_);
    const std::size_t escape_length = is_in("Pascal") ? 1 : 2;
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
    const auto match = find(pattern, is_in("Pascal") ? text::lower_case(code_) : code_);
    return match ? line_at(match->start) : 0;
}

Message Source::array_at(std::size_t number, std::size_t column) const {
    const std::string text = line(number);
    std::set<std::string> names;
    if (column > 0 && column <= text.size() && text[column - 1] == ']') {
        std::size_t at = column;
        for (int depth = 0; at > 0 && (depth > 0 || text[at - 1] == ']'); --at)
            depth += static_cast<int>(text[at - 1] == ']') - static_cast<int>(text[at - 1] == '[');
        if (const auto name = find(R"((\w+) *$)", text.substr(0, at)))
            names.insert(name->groups[0]);
    } else {
        for (const Match& name : find_all(R"((\w+) *\[)", text)) names.insert(name.groups[0]);
    }
    return names.size() == 1 ? Message(phrases::the_array, *names.begin())
                             : Message(phrases::an_array);
}

}  // namespace trojka::diagnose
