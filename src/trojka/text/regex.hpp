#pragma once

#include <memory>
#include <optional>
#include <string>

namespace trojka::text {

/// A regular expression as Python writes it, since that is what DMOJ and CMS packages hold.
class Regex {
public:
    /// Throws UsageError if the pattern is not one.
    explicit Regex(const std::string& pattern);

    /// Matches from the start of the text, and gives the named group, or the whole match if no name
    /// is given. A group that took no part gives an empty string.
    [[nodiscard]] std::optional<std::string> match(const std::string& text,
                                                   const char* group = nullptr) const;

    /// Whether the pattern matches anywhere in the text.
    [[nodiscard]] bool is_in(const std::string& text) const;

    /// Replaces every match. In the replacement, ${NAME} stands for a named group.
    [[nodiscard]] std::string replaced(const std::string& text, const char* replacement) const;

private:
    [[nodiscard]] std::optional<std::string> find(const std::string& text, const char* group,
                                                  bool at_start) const;

    std::shared_ptr<void> code_;
};

}  // namespace trojka::text
