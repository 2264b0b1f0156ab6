#include "trojka/cli/printing.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <tuple>

#include "trojka/io/input_file.hpp"
#include "trojka/io/output_file.hpp"
#include "trojka/portable/escape.hpp"

namespace trojka::cli {

std::string printable(std::string_view text) {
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

void print(std::string_view text) {
    detail::OutputFile output("-");
    output.write(text);
    output.commit();
}

void print_json(const nlohmann::ordered_json& object) { print(object.dump() + "\n"); }

void tell(std::string_view line) {
    // If standard error fails, there is nowhere left to say so.
    std::ignore = std::fputs(("trojka: " + printable(line) + "\n").c_str(), stderr);
}

void blaming_input(const std::string& path, Language language, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw Unusable(detail::input_name(path) + ": " + error.message().text(language));
    }
}

}  // namespace trojka::cli
