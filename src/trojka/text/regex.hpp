#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace trojka::text {

struct Match {
    std::size_t start = 0;
    std::size_t end = 0;
    /// The pattern's first group is at index 0. A group that took no part is empty.
    std::vector<std::string> groups;

    /// Reads the digits that a group begins with.
    [[nodiscard]] std::size_t number(std::size_t group) const;
};

/// A regular expression as Python writes it, since that is what DMOJ and CMS packages hold. A
/// search that backtracks too much throws UsageError.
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

    /// Finds the first match that starts at this offset or later.
    [[nodiscard]] std::optional<Match> search(const std::string& text, std::size_t from = 0) const;

    /// Finds the first `most` matches that do not overlap.
    [[nodiscard]] std::vector<Match> search_all(const std::string& text, std::size_t most) const;

    /// Replaces every match. In the replacement, ${NAME} stands for a named group.
    [[nodiscard]] std::string replaced(const std::string& text, const char* replacement) const;

private:
    [[nodiscard]] std::optional<Match> find(const std::string& text, std::size_t from,
                                            bool is_anchored) const;

    std::shared_ptr<void> code_;
};

/// A regular expression for a table, which is compiled at its first use. Threads may share it.
class LazyRegex {
public:
    /// An empty pattern matches nothing.
    LazyRegex(std::string pattern = "") : pattern_(std::move(pattern)) {}

    [[nodiscard]] bool is_in(const std::string& text) const;

private:
    struct Compiled {
        std::once_flag once;
        std::optional<Regex> regex;
    };

    std::string pattern_;
    std::shared_ptr<Compiled> compiled_ = std::make_shared<Compiled>();
};

}  // namespace trojka::text
