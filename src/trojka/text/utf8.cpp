#include "trojka/text/utf8.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <tuple>

#include "trojka/portable/escape.hpp"

namespace trojka::text {
namespace {

/// Calls visit(code_point, bytes) for each character, with U+FFFD for a byte that is part of none.
template <class Visit>
void for_each_character(std::string_view bytes, Visit visit) {
    while (!bytes.empty()) {
        utf8proc_int32_t code_point = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                             std::ssize(bytes), &code_point);
        const auto character = bytes.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
        length > 0 ? visit(code_point, character) : visit(U'\uFFFD', "\uFFFD");
        bytes.remove_prefix(character.size());
    }
}

std::string mapped(std::string_view bytes, int options) {
    const std::string text = valid_utf8(bytes);
    utf8proc_uint8_t* letters = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &letters, static_cast<utf8proc_option_t>(options));
    if (length < 0) throw std::bad_alloc();
    const std::unique_ptr<void, void (*)(void*)> owner(letters, std::free);
    return {letters, letters + length};
}

}  // namespace

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    for_each_character(bytes, [&](int, std::string_view character) { text += character; });
    return text;
}

std::string printable(std::string_view bytes) {
    std::string text;
    for_each_character(bytes, [&](int code_point, std::string_view character) {
        if (utf8proc_category(code_point) != UTF8PROC_CATEGORY_CC) {
            text += character;
            return;
        }
        for (const char byte : character)
            text += portable::escaped_byte(static_cast<unsigned char>(byte));
    });
    return text;
}

std::string code_point_name(std::string_view bytes) {
    std::array<char, 16> name{};
    std::ignore = std::snprintf(name.data(), name.size(), "U+%04X",
                                static_cast<unsigned>(portable::first_character(bytes).code));
    return name.data();
}

std::string escaped_utf8(std::string_view bytes) {
    std::string text;
    for_each_character(bytes, [&](int /*code_point*/, std::string_view character) {
        const bool is_valid = bytes.starts_with(character);
        text += is_valid ? character : portable::escaped_byte(static_cast<unsigned char>(bytes[0]));
        bytes.remove_prefix(is_valid ? character.size() : 1);
    });
    return text;
}

bool is_utf8(std::string_view bytes) { return valid_utf8(bytes) == bytes; }

std::string utf8_of(int code_point) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(code_point, bytes.data())};
}

std::string case_folded(std::string_view bytes) {
    return mapped(bytes, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
}

std::string folded(std::string_view bytes) {
    return mapped(bytes, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
}

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    for_each_character(text, [&](int code_point, std::string_view) {
        width += static_cast<std::size_t>(utf8proc_charwidth(code_point));
    });
    return width;
}

}  // namespace trojka::text
