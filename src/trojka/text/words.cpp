#include "trojka/text/words.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "trojka/os/error.hpp"
#include "trojka/text/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::text {

std::string trimmed(std::string text) {
    constexpr const char* spaces = " \t\r\n\v\f";
    text.erase(text.find_last_not_of(spaces) + 1);
    return text.erase(0, text.find_first_not_of(spaces));
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

bool is_among(std::string_view word, std::string_view list) {
    for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
        end = std::min(list.find(' ', at), list.size());
        if (list.substr(at, end - at) == word) return true;
    }
    return false;
}

std::optional<double> number_in(std::string_view text) {
    const std::string copy(text);
    char* end = nullptr;
    const double value = std::strtod(copy.c_str(), &end);
    if (copy.empty() || end != copy.c_str() + copy.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string with_unix_lines(std::string text) {
    std::size_t length = std::min(text.find('\r'), text.size());
    for (std::size_t at = length; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[length++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(length);
    return text;
}

std::string with_last_line_ended(std::string text) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
}

std::string as_typed(std::string text) {
    if (is_utf16(text)) throw UsageError(phrases::utf16);
    if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    return with_unix_lines(std::move(text));
}

std::string first_line(const std::string& text) {
    constexpr std::size_t longest = 200;
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    return printable(
        text.substr(start, std::min(text.find_first_of("\r\n", start) - start, longest)));
}

}  // namespace trojka::text
