#pragma once

#include <optional>

#include "trojka/files/tree.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml_tree.hpp"
#include "trojka/os/error.hpp"

namespace trojka::formats {

/// A value in a YAML file, or the lack of one. Asking for the wrong type throws UsageError, with
/// the file and the line.
class Yaml {
public:
    Yaml() = default;
    /// A file that is not there has no value.
    Yaml(const files::Tree& folder, const std::string& path);

    explicit operator bool() const { return node_ && node_->kind != Kind::null; }
    /// Whether the key is written, with or without a value.
    [[nodiscard]] bool is_written() const { return node_ != nullptr; }
    [[nodiscard]] bool is_map() const { return node_ && node_->kind == Kind::map; }
    [[nodiscard]] bool is_list() const { return node_ && node_->kind == Kind::list; }
    /// Whether the value is a text with no quotes.
    [[nodiscard]] bool is_plain() const { return node_ && node_->kind == Kind::plain_text; }
    /// Gives this value if there is one, and otherwise the other.
    [[nodiscard]] Yaml or_else(const Yaml& other) const { return *this ? *this : other; }

    Yaml operator[](const std::string& key) const;
    [[nodiscard]] std::vector<std::pair<std::string, Yaml>> entries() const;
    /// A lone value is a list of one.
    [[nodiscard]] std::vector<Yaml> items() const;

    [[nodiscard]] std::string text(const std::string& otherwise = "") const;
    /// The text is one of these words, and by default the first.
    [[nodiscard]] std::string choice(const std::string& words) const;
    /// The number is finite, and not negative.
    [[nodiscard]] double number(double otherwise = 0) const;
    /// Gives nothing unless the value is one of YAML 1.1's words for true and false.
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] bool is_true(bool otherwise = false) const;
    /// Takes a list, or a text with spaces between its words.
    [[nodiscard]] std::vector<std::string> words() const;

    /// Refuses a key of trojka.yaml that comes twice, or that is not among these words.
    void allow_only(const std::string& keys) const;
    /// Refuses a key of another judge's file that is not among these words, since it could change a
    /// score. A key that only describes the task, or that only holds an anchor, is harmless.
    void refuse_other_keys(const std::string& keys) const;
    template <class... Arguments>
    [[noreturn]] void refuse(const Phrase& cause, const Arguments&... arguments) const {
        throw UsageError(phrases::at_line, path_, std::to_string(line_ + 1),
                         Message(cause, arguments...));
    }

private:
    using Kind = YamlNode::Kind;

    [[nodiscard]] Yaml child(const YamlNode::Child& child) const;
    [[nodiscard]] const std::vector<YamlNode::Child>& map_children() const;

    std::shared_ptr<const YamlNode> node_;
    std::string path_;
    std::string key_;
    int line_ = 0;
};

}  // namespace trojka::formats
