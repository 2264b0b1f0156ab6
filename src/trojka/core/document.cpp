#include "trojka/core/document.hpp"

#include <utility>

namespace trojka::detail {

void Document::add(Part part) { parts.push_back(std::move(part)); }

void Document::add(const Document& other) {
    parts.insert(parts.end(), other.parts.begin(), other.parts.end());
}

}  // namespace trojka::detail
