#include "trojka/document/document.hpp"

#include <utility>

namespace trojka::document {

void Document::add(Part part) { parts.push_back(std::move(part)); }

void Document::add(const Document& other) {
    parts.insert(parts.end(), other.parts.begin(), other.parts.end());
}

}  // namespace trojka::document
