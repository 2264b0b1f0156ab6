#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace trojka::portable {

/// A quotation has at most this many characters.
inline constexpr std::size_t longest_quotation = 24;

inline std::string escaped_byte(unsigned char byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    return {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
}

struct Character {
    std::uint32_t code = 0;
    /// The character's length in bytes, or 0 if the bytes are not UTF-8.
    std::size_t length = 0;
};

/// Decodes the first character of a text that is not empty. It is written out here because an
/// exported checker cannot link a library.
inline Character first_character(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (lead < 0x80) return {lead, 1};
    const std::size_t length = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
    if (lead < 0xc2 || lead > 0xf4 || bytes.size() < length) return {};
    std::uint32_t code = lead & (0x7fU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80) return {};
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    const bool is_overlong = length > 2 && code < (length == 3 ? 0x800U : 0x10000U);
    if (is_overlong || (code >= 0xd800 && code < 0xe000) || code > 0x10ffff) return {};
    return {code, length};
}

/// Is false for control characters, invisible characters, and those that change the text's
/// direction.
constexpr bool is_printable(std::uint32_t code) {
    return (code >= ' ' && code < 0x7f) ||
           (code > 0xa0 && code != 0xad && code != 0xfeff && (code < 0x2000 || code > 0x200f) &&
            (code < 0x2028 || code > 0x202f) && (code < 0x205f || code > 0x206f));
}

/// Quotes untrusted bytes briefly. Printable UTF-8 stays as it reads, and all else is escaped.
inline std::string quotation(std::string_view bytes) {
    std::string result = "\"";
    for (std::size_t count = 0; count < longest_quotation && !bytes.empty(); ++count) {
        const auto [code, length] = first_character(bytes);
        const std::string_view character = bytes.substr(0, length == 0 ? 1 : length);
        const bool is_plain = is_printable(code) && code != '"' && code != '\\';
        for (const char byte : character)
            result +=
                is_plain ? std::string(1, byte) : escaped_byte(static_cast<unsigned char>(byte));
        bytes.remove_prefix(character.size());
    }
    return result + (bytes.empty() ? "\"" : "...\"");
}

}  // namespace trojka::portable
