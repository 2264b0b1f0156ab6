// Reads YAML into a tree, with aliases and merge keys resolved as PyYAML resolves them.
#pragma once

#include <memory>
#include <string>
#include <vector>

namespace trojka::formats {

struct YamlNode {
    enum class Kind { null, plain_text, quoted_text, list, map };

    struct Child {
        /// The key is empty in a list.
        std::string key;
        int line = 0;
        std::shared_ptr<const YamlNode> value;
    };

    Kind kind = Kind::null;
    std::string text{};
    /// If a map has a key twice, the later child counts.
    std::vector<Child> children{};
    /// The number of values in the tree below, where an alias counts as all that it stands for.
    std::size_t size = 1;
    /// Whether an alias stands for this value.
    bool is_reused = false;
};

/// Throws UsageError, with the path and the line. An alias shares its anchor's node, and a tree of
/// more than 500,000 values is refused, so any walk through the result is short.
std::shared_ptr<const YamlNode> read_yaml(const std::string& path, const std::string& text);

}  // namespace trojka::formats
