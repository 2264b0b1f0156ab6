#pragma once

#include <yaml-cpp/yaml.h>

#include "trojka/packages/folder.hpp"

namespace trojka::packages {

/// A value in a YAML file, or the lack of one. Asking for the wrong type throws Unreadable, with
/// the file and the line.
class Yaml {
public:
    Yaml() = default;
    /// A file that is not there has no value.
    Yaml(const Folder& folder, const std::string& path);

    explicit operator bool() const { return node_ && !node_->IsNull(); }
    [[nodiscard]] bool is_map() const { return node_ && node_->IsMap(); }
    [[nodiscard]] bool is_list() const { return node_ && node_->IsSequence(); }
    /// Whether the value is written with no quotes.
    [[nodiscard]] bool is_plain() const { return node_ && node_->Tag() == "?"; }
    /// Gives this value if there is one, and otherwise the other.
    [[nodiscard]] Yaml or_else(const Yaml& other) const { return *this ? *this : other; }

    Yaml operator[](const std::string& key) const;
    [[nodiscard]] std::vector<std::pair<std::string, Yaml>> entries() const;
    /// A lone value is a list of one.
    [[nodiscard]] std::vector<Yaml> items() const;

    [[nodiscard]] std::string text(const std::string& otherwise = "") const;
    /// The number is finite, and not negative.
    [[nodiscard]] double number(double otherwise = 0) const;
    [[nodiscard]] bool is_true() const;
    /// Takes a list, or a text with spaces between its words.
    [[nodiscard]] std::vector<std::string> words() const;

    /// Refuses any other key, and names the ones that are known.
    void allow_only(const std::vector<std::string>& keys) const;
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    [[nodiscard]] Yaml child(const YAML::Node& node, std::string key, int line) const;

    // Assigning to a YAML::Node would change the document, so it is held by a pointer.
    std::shared_ptr<const YAML::Node> node_;
    std::string path_;
    std::string key_;
    int line_ = 0;
};

std::vector<std::string> words_of(const std::string& text);

/// Reads a whole text as a finite number.
std::optional<double> number_in(std::string_view text);

}  // namespace trojka::packages
