#include "trojka/judge/text.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

#include "trojka/portable/escape.hpp"

namespace trojka::judge {

std::string valid_utf8(std::string_view bytes) {
    using nlohmann::json;
    return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string printable(std::string_view bytes) {
    const std::string text = valid_utf8(bytes);
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
        if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {
            result += detail::escaped_byte(byte) + detail::escaped_byte(next);
            ++at;
        } else if (byte < ' ' || byte == 0x7f) {
            result += detail::escaped_byte(byte);
        } else {
            result += text[at];
        }
    }
    return result;
}

std::string decimal(double value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace trojka::judge
