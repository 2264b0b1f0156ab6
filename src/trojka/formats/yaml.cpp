#include "trojka/formats/yaml.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <sstream>

#include "trojka/formats/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {

Yaml::Yaml(const files::Tree& folder, const std::string& path) : path_(path), key_(path) {
    constexpr std::uint64_t largest = std::uint64_t{1} << 20;
    if (!folder.has(path)) return;
    if (folder.at(path).size > largest) throw UsageError(phrases::large_settings, path);
    node_ = read_yaml(path, folder.text(path));
}

Yaml Yaml::child(const YamlNode::Child& child) const {
    Yaml value = *this;
    value.node_ = child.value;
    if (!child.key.empty()) value.key_ = child.key;
    value.line_ = child.line;
    return value;
}

const std::vector<YamlNode::Child>& Yaml::map_children() const {
    static const std::vector<YamlNode::Child> none;
    if (*this && !is_map()) refuse(phrases::needs_keys, key_);
    return *this ? node_->children : none;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
    std::vector<std::pair<std::string, Yaml>> all;
    for (const YamlNode::Child& entry : map_children()) all.emplace_back(entry.key, child(entry));
    return all;
}

Yaml Yaml::operator[](const std::string& key) const {
    const std::vector<YamlNode::Child>& all = map_children();
    const auto found = std::find_if(all.rbegin(), all.rend(),
                                    [&](const YamlNode::Child& entry) { return entry.key == key; });
    return found == all.rend() ? child({key, line_, nullptr}) : child(*found);
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (!is_list()) return {*this};
    std::vector<Yaml> all;
    for (const YamlNode::Child& item : node_->children) all.push_back(child(item));
    return all;
}

std::string Yaml::text(const std::string& otherwise) const {
    if (!*this) return otherwise;
    if (is_list() || is_map()) refuse(phrases::needs_one_value, key_);
    return node_->text;
}

std::string Yaml::choice(const std::string& words) const {
    std::string word = text(words.substr(0, words.find(' ')));
    if (!text::is_among(word, words))
        refuse(phrases::needs_choice, key_, text::list_names(text::words_of(words)), word);
    return word;
}

double Yaml::number(double otherwise) const {
    if (!*this) return otherwise;
    const std::optional<double> value = text::number_in(text());
    if (!value || *value < 0) refuse(phrases::needs_number, key_, text());
    return *value;
}

std::optional<bool> Yaml::boolean() const {
    if (is_plain() && text::is_among(text(), "true True TRUE yes Yes YES on On ON")) return true;
    if (is_plain() && text::is_among(text(), "false False FALSE no No NO off Off OFF"))
        return false;
    return std::nullopt;
}

bool Yaml::is_true(bool otherwise) const {
    if (!*this) return otherwise;
    if (is_plain() && text::is_among(text(), "0 1")) return text() == "1";
    const std::optional<bool> value = boolean();
    if (!value) refuse(phrases::needs_truth, key_);
    return *value;
}

std::vector<std::string> Yaml::words() const {
    if (!is_list()) return text::words_of(text());
    std::vector<std::string> all;
    for (const Yaml& item : items()) all.push_back(item.text());
    return all;
}

void Yaml::allow_only(const std::string& keys) const {
    std::set<std::string> seen;
    for (const auto& [key, value] : entries()) {
        if (!text::is_among(key, keys))
            value.refuse(phrases::no_such_key, key, text::list_names(text::words_of(keys)));
        if (!seen.insert(key).second) value.refuse(phrases::given_twice, key);
    }
}

void Yaml::refuse_other_keys(const std::string& keys) const {
    constexpr const char* descriptions =
        "author authors comment description difficulty hint keywords license name source tags "
        "title";
    for (const auto& [key, value] : entries()) {
        const bool is_anchor = value.node_->is_reused && (value.is_map() || value.is_list());
        if (!text::is_among(key, keys) && !text::is_among(key, descriptions) && !is_anchor)
            value.refuse(phrases::other_key, key);
    }
}

}  // namespace trojka::formats
