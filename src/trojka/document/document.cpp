#include "trojka/document/document.hpp"

#include <cctype>
#include <utility>

#include "trojka/document/convert.hpp"
#include "trojka/portable/escape.hpp"

namespace trojka::document {

void Document::add(Part part) { parts.push_back(std::move(part)); }

void Document::add(const Document& other) {
    parts.insert(parts.end(), other.parts.begin(), other.parts.end());
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        const bool plain = std::isalnum(byte) != 0 ||
                           std::string_view("-._/,=").find(character) != std::string_view::npos;
        encoded += plain ? std::string(1, character) : "%" + portable::escaped_byte(byte).substr(2);
    }
    return encoded;
}

}  // namespace trojka::document
