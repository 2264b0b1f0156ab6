#include "trojka/packages/yaml.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "trojka/text/format.hpp"

namespace trojka::packages {

Yaml::Yaml(const Folder& folder, const std::string& path) : path_(path), key_("the file") {
    if (!folder.has(path)) return;
    try {
        node_ = std::make_shared<YAML::Node>(YAML::Load(folder.text(path)));
    } catch (const YAML::Exception& error) {
        line_ = error.mark.line;
        refuse("this is not YAML: " + error.msg);
    }
}

Yaml Yaml::child(const YAML::Node& node, std::string key, int line) const {
    Yaml value = *this;
    value.node_ = std::make_shared<YAML::Node>(node);
    value.key_ = std::move(key);
    value.line_ = line;
    return value;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
    if (!*this) return {};
    if (!is_map()) refuse(key_ + " must hold keys with values, such as key: value");
    std::vector<std::pair<std::string, Yaml>> all;
    for (const auto& entry : *node_) {
        const std::string& key = entry.first.Scalar();
        all.emplace_back(key, child(entry.second, key, entry.first.Mark().line));
        if (key == "<<") all.back().second.refuse("trojka does not support YAML's merge key");
    }
    return all;
}

Yaml Yaml::operator[](const std::string& key) const {
    Yaml found = child({}, key, line_);
    for (const auto& [name, value] : entries()) {
        if (name == key) found = value;
    }
    return found;
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (!is_list()) return {*this};
    std::vector<Yaml> all;
    for (const YAML::Node& item : *node_) all.push_back(child(item, key_, item.Mark().line));
    return all;
}

std::string Yaml::text(const std::string& otherwise) const {
    if (!*this) return otherwise;
    if (!node_->IsScalar()) refuse(key_ + " must be a single value");
    return node_->Scalar();
}

double Yaml::number(double otherwise) const {
    if (!*this) return otherwise;
    const std::optional<double> value = number_in(text());
    if (!value || *value < 0)
        refuse(key_ + " must be a number such as 2 or 0.5, and not \"" + text() + "\"");
    return *value;
}

bool Yaml::is_true() const { return *this && node_->as<bool>(false); }

std::vector<std::string> Yaml::words() const {
    if (!is_list()) return words_of(text());
    std::vector<std::string> all;
    for (const Yaml& item : items()) all.push_back(item.text());
    return all;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
    std::vector<std::string> seen;
    for (const auto& [key, value] : entries()) {
        if (std::ranges::count(keys, key) == 0)
            value.refuse("there is no key \"" + key + "\"; the keys are " + text::list_names(keys));
        if (std::ranges::count(seen, key) > 0) value.refuse(key + " is given twice");
        seen.push_back(key);
    }
}

void Yaml::refuse(const std::string& cause) const {
    throw Unreadable(path_ + ", line " + std::to_string(line_ + 1) + ": " + cause);
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<double> number_in(std::string_view text) {
    const std::string copy(text);
    char* end = nullptr;
    const double value = std::strtod(copy.c_str(), &end);
    if (copy.empty() || end != copy.c_str() + copy.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

}  // namespace trojka::packages
