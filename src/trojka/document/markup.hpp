#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace trojka::document {

/// Builds HTML or SVG. Every text and every attribute's value is escaped, with no way around that.
class Markup {
public:
    /// An attribute with an empty value is left out.
    using Attributes = std::vector<std::pair<const char*, std::string>>;

    void open(const char* tag, const Attributes& attributes = {});
    /// Closes the innermost open element.
    void close();
    void text(std::string_view text);
    void element(const char* tag, std::string_view text, const Attributes& attributes = {});
    /// Adds an element that has no closing tag.
    void empty(const char* tag, const Attributes& attributes);

    [[nodiscard]] bool has_open_element() const { return !open_tags_.empty(); }

    /// Returns what was built since the last call. Open elements stay open.
    std::string take() { return std::exchange(written_, {}); }

private:
    void start(const char* tag, const Attributes& attributes);

    std::string written_;
    std::vector<const char*> open_tags_;
};

}  // namespace trojka::document
