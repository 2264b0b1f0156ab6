#include "trojka/formats/yaml_tree.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "trojka/formats/phrases.hpp"
#include "trojka/os/error.hpp"

namespace trojka::formats {
namespace {

/// Ends the parsing at a line, which is counted from 0.
struct Refused : std::exception {
    Refused(int at, const Phrase& phrase) : line(at), cause(phrase) {}

    int line;
    Message cause;
};

class TreeBuilder : public YAML::EventHandler {
public:
    using Kind = YamlNode::Kind;
    using Mark = YAML::Mark;
    using Node = std::shared_ptr<YamlNode>;

    Node root;

    void OnDocumentStart(const Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const Mark& mark, YAML::anchor_t anchor) override { add({}, mark, anchor); }

    void OnScalar(const Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        add({tag == "?" ? Kind::plain_text : Kind::quoted_text, value}, mark, anchor);
    }

    void OnAlias(const Mark& mark, YAML::anchor_t anchor) override {
        if (!anchors_.contains(anchor)) throw Refused(mark.line, phrases::holds_itself);
        anchors_[anchor]->is_reused = true;
        attach(anchors_[anchor], mark);
    }

    void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open_.push_back({{Kind::list}, mark, anchor});
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open_.push_back({{Kind::map}, mark, anchor});
    }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        Mark mark;
        YAML::anchor_t anchor;
    };

    /// Puts the entries that << brings before the map's own, and the first map's entries last, so
    /// that these win.
    static void merge(Open& map) {
        std::vector<YamlNode::Child> entries;
        for (const auto& [key, line, value] : map.node.children) {
            if (key != "<<") continue;
            auto sources = value->children;
            if (value->kind != Kind::list) sources = {{key, line, value}};
            std::ranges::reverse(sources);
            for (const YamlNode::Child& source : sources) {
                if (source.value->kind != Kind::map)
                    throw Refused(map.mark.line, phrases::bad_merge);
                std::ranges::copy(source.value->children, std::back_inserter(entries));
            }
        }
        std::erase_if(map.node.children, [](const auto& entry) { return entry.key == "<<"; });
        map.node.children.insert(map.node.children.begin(), entries.begin(), entries.end());
    }

    void close() {
        Open whole = std::move(open_.back());
        open_.pop_back();
        if (whole.node.kind == Kind::map) merge(whole);
        add(std::move(whole.node), whole.mark, whole.anchor);
    }

    void add(YamlNode value, const Mark& mark, YAML::anchor_t anchor) {
        // A long text weighs as much as the short ones that it has room for.
        value.size += value.text.size() / 64;
        const auto node = std::make_shared<YamlNode>(std::move(value));
        if (anchor != YAML::NullAnchor) anchors_[anchor] = node;
        attach(node, mark);
    }

    /// A map receives its keys and its values in turn.
    void attach(const Node& node, const Mark& mark) {
        constexpr std::size_t most_values = 500'000;
        if (open_.empty()) {
            root = node;
            return;
        }
        YamlNode& parent = open_.back().node;
        if ((parent.size += node->size) > most_values)
            throw Refused(mark.line, phrases::many_values);
        if (parent.kind == Kind::list) {
            parent.children.push_back({"", mark.line, node});
        } else if (parent.children.empty() || parent.children.back().value) {
            parent.children.push_back({node->text, mark.line, nullptr});
        } else {
            parent.children.back().value = node;
        }
    }

    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchors_;
};

}  // namespace

std::shared_ptr<const YamlNode> read_yaml(const std::string& path, const std::string& text) {
    std::istringstream stream(text);
    TreeBuilder builder;
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const Refused& refused) {
        throw UsageError(phrases::at_line, path, std::to_string(refused.line + 1),
                         Message(phrases::not_yaml, refused.cause));
    } catch (const YAML::Exception& error) {
        throw UsageError(phrases::at_line, path, std::to_string(error.mark.line + 1),
                         Message(phrases::not_yaml, error.msg));
    }
    return builder.root;
}

}  // namespace trojka::formats
