#include "trojka/serve/sources.hpp"

#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {

std::string bytes_of_source(const std::string& filename, const std::string& text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_upper_half = text.compare(at, 2, "\xef\x9f") == 0;
        if (is_upper_half || text.compare(at, 2, "\xef\x9e") == 0) {
            at += 2;
            bytes += static_cast<char>(text[at] | (is_upper_half ? 0x40 : 0));
        } else {
            bytes += text[at];
        }
    }
    if (bytes != text || !text::lower_case(filename).ends_with(".py")) return bytes;
    // PEP 263 says which comments name an encoding.
    static const text::Regex coding(
        R"(\A(?<start>(.*\n)??[ \t\f]*#.*?coding[:=][ \t]*+)(?!(?i)utf-?8)[-\w.]+)");
    return coding.replaced(text, "${start}utf-8");
}

std::string text_of_source(const std::string& bytes) {
    if (text::is_utf8(bytes)) return bytes;
    std::string text;
    for (const char byte : bytes) {
        const bool is_high = (byte & 0x80) != 0;
        if (is_high) text += (byte & 0x40) != 0 ? "\xef\x9f" : "\xef\x9e";
        text += is_high ? static_cast<char>(byte & ~0x40) : byte;
    }
    return text;
}

}  // namespace trojka::serve
