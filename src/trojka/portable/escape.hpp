#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace trojka::portable {

inline constexpr std::size_t longest_quotation = 24;

inline std::string escaped_byte(unsigned char byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    return {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
}

/// Quotes untrusted bytes briefly, in printable ASCII.
inline std::string quotation(std::string_view bytes) {
    std::string result = "\"";
    for (const char character : bytes.substr(0, longest_quotation)) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            result += escaped_byte(byte);
        } else {
            result += character;
        }
    }
    return result + (bytes.size() > longest_quotation ? "...\"" : "\"");
}

}  // namespace trojka::portable
