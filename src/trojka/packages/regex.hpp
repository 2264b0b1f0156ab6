#pragma once

#include <memory>
#include <optional>
#include <string>

namespace trojka::packages {

/// A regular expression as Python writes it, since that is what DMOJ and CMS packages hold.
class Regex {
public:
    /// Throws Unreadable if the pattern is not one.
    explicit Regex(const std::string& pattern);

    /// Matches from the start of the text, and gives the named group, or the whole match if no name
    /// is given. A group that took no part gives an empty string.
    [[nodiscard]] std::optional<std::string> match(const std::string& text,
                                                   const char* group = nullptr) const;

private:
    std::shared_ptr<void> code_;
};

}  // namespace trojka::packages
