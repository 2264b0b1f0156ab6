// This scanner need not agree with a browser on broken HTML, since no page gets the source itself.
#include <cmark-gfm.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

using Attributes = std::map<std::string, std::string>;

/// Markdown has HTML's entities, so its library knows them all.
std::string without_entities(const std::string& html) {
    static const text::Regex entity(R"(&#?\w{1,32};)");
    return replace_each(entity, html, [](const text::Match&, const std::string& name) {
        const std::unique_ptr<cmark_node, void (*)(cmark_node*)> root(
            cmark_parse_document(name.data(), name.size(), CMARK_OPT_DEFAULT), cmark_node_free);
        const char* const letter =
            cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(root.get())));
        return letter == nullptr ? name : without_controls(letter);
    });
}

Attributes attributes_in(const std::string& tag) {
    static const text::Regex pair(R"re(([\w-]++)(?:\s*+=\s*+(?|"([^"]*+)"|'([^']*+)'|(\S*+)))?)re");
    Attributes attributes;
    for (const text::Match& match : pair.search_all(tag, 32))
        attributes.emplace(text::lower_case(match.groups[0]), without_entities(match.groups[1]));
    return attributes;
}

std::string first_group(const text::Regex& pattern, const std::string& words) {
    const auto match = pattern.search(words);
    return match ? match->groups[0] : "";
}

/// Gives pixels, or a percentage.
std::string length_in(const std::string& words) {
    static const text::Regex length(R"(^\s*(\d{1,4}(?:\.\d{1,9})?)\s*(%|[a-z]*))");
    static const std::map<std::string, double> pixels{
        {"", 1}, {"%", 1}, {"px", 1}, {"pt", 1.33}, {"mm", 3.78}, {"cm", 37.8}, {"in", 96}};
    const auto match = length.search(words);
    if (!match || !pixels.contains(match->groups[1])) return "";
    const double size = text::number_in(match->groups[0]).value_or(0) * pixels.at(match->groups[1]);
    return std::to_string(std::lround(size)) + (match->groups[1] == "%" ? "%" : "");
}

/// Gives the tag that an element is kept as. "span" keeps only its contents.
std::string kept_tag(const std::string& name, Attributes& given) {
    static const std::vector<std::pair<std::string, std::string>> names{
        {"h3", "h4 h5 h6"},
        {"strong", "b"},
        {"em", "i cite dfn"},
        {"u", "ins"},
        {"s", "del strike"},
        {"code", "tt kbd samp"},
        {"img", "embed"},
        {"blockquote", "dd"},
        {"div",
         "center figure figcaption caption section article aside main header footer dl dt "
         "details summary address"},
        // These are the classes of Polygon's HTML, and of pandoc's.
        {"h2", ".section-title"},
        {"h3", ".title"},
        {"code", ".tex-font-style-tt"},
        {"strong", ".tex-font-style-bf"},
        {"em", ".tex-font-style-it"},
        {"u", ".tex-font-style-underline .underline"}};
    const bool is_plain = name == "div" || name == "span";
    for (const auto& [tag, others] : names) {
        if (text::is_among(is_plain ? "." + given["class"] : name, others)) return tag;
    }
    if (text::is_among("math", given["class"])) return "math";
    return is_block({name}) || text::is_among(name, "strong em u s code var sub sup mark a br img")
               ? name
               : "span";
}

/// Gives the class that aligns a block to the centre or the right, or an empty text.
std::string alignment_of(const std::string& name, Attributes& given) {
    const std::string side = given["align"] + given["text-align"];
    if (side == "center" || given["class"] == "center" || text::is_among(name, "center figure"))
        return "c";
    return side == "right" ? "r" : "";
}

Node kept_element(const std::string& name, Attributes given) {
    static const text::Regex property(R"(([\w-]++)\s*+:\s*+([^;]*+))");
    static const text::Regex colour(R"(^(#[0-9a-fA-F]{3,6}|[a-zA-Z]{3,20})\s*$)");
    static const text::Regex count(R"(^([1-9]\d{0,3})$)");
    for (const text::Match& match : property.search_all(std::string(given["style"]), 32))
        given[match.groups[0]] = text::trimmed(match.groups[1]);
    if (given.contains("hidden") || given["display"] == "none" || given["visibility"] == "hidden" ||
        text::is_among(given["class"], "katex-html footnote-back footnote-backref"))
        return {"hidden"};

    Node node{kept_tag(name, given)};
    const auto keep = [&](const char* key, const std::string& value) {
        if (!value.empty()) node.attributes[key] = value;
    };
    if (is_block(node)) keep("class", alignment_of(name, given));
    if (node.tag == "span" && !first_group(colour, given["background-color"]).empty()) {
        node.tag = "mark";
    } else if (node.tag == "span" && colour.is_in(given["color"])) {
        node.tag = "font";
        keep("color", first_group(colour, given["color"]));
    } else if (node.tag == "img") {
        keep("src", given["src"]);
        keep("alt", given["alt"] == "image" ? "" : given["alt"]);
        keep("width", length_in(given["width"]));
        keep("height", given["width"].empty() ? length_in(given["height"]) : "");
    } else if (node.tag == "a") {
        keep("href", given["href"]);
    } else if (node.tag == "math") {
        keep("display", given["class"].ends_with("display") ? "block" : "");
    } else if (text::is_among(node.tag, "ol td th")) {
        for (const char* key : {"start", "colspan", "rowspan"})
            keep(key, first_group(count, given[key]));
        keep("type", text::is_among(given["type"], "a A i I") ? given["type"] : "");
    }
    return node;
}

class TreeBuilder {
public:
    void add(Node node) { open_.back().node.children.push_back(std::move(node)); }

    void open(const std::string& name, Attributes attributes) {
        constexpr std::size_t deepest = 48;
        // HTML lets a writer leave these end tags out.
        if (name == "li") close("li", "ul ol");
        if (name == "td" || name == "th") {
            close("td th", "table");
            if (open_.back().name == "table") open("tr", {});
        }
        if (name == "tr") close("tr", "table");
        if (open_.back().name == "p" && is_block({name})) close_last();
        Node node = kept_element(name, std::move(attributes));
        if (open_.size() > deepest && node.tag != "hidden") return;
        if (open_.size() > deepest + 1) return;
        open_.push_back({name, std::move(node)});
        if (text::is_among(name, "br hr img embed meta link input col base source wbr"))
            close_last();
    }

    /// Closes the innermost element with one of the names, unless it lies outside a boundary.
    void close(std::string_view names, std::string_view boundaries) {
        for (std::size_t at = open_.size() - 1; at > 0; --at) {
            if (text::is_among(open_[at].name, names)) {
                while (open_.size() > at) close_last();
                return;
            }
            if (text::is_among(open_[at].name, boundaries)) return;
        }
    }

    Nodes finish() {
        while (open_.size() > 1) close_last();
        return std::move(open_[0].node.children);
    }

private:
    void close_last() {
        static const text::Regex marks(R"(\A\s*\\[(\[]|\\[)\]]\s*\z)");
        Node node = std::move(open_.back().node);
        open_.pop_back();
        if (node.tag == "span") {
            append(open_.back().node.children, std::move(node.children));
        } else if (node.tag == "math") {
            add(formula(marks.replaced(words_in(node.children), ""), !node["display"].empty()));
        } else if (node.tag != "hidden") {
            add(std::move(node));
        }
    }

    struct Open {
        std::string name;
        Node node;
    };
    std::vector<Open> open_{1};
};

/// Takes an element whose contents are not HTML. Most of them show nothing.
void add_foreign(TreeBuilder& tree, const std::string& name, const std::string& whole) {
    static const text::Regex tex(
        R"((?is)(?:\A<script[^<>]*math/tex|<annotation[^<>]*x-tex)[^<>]*>(.*?)</(?:script|annot))");
    static const text::Regex displayed(R"(\A<[^<>]*(mode=display|display="block"))");
    static const text::Regex tag("<[^<>]*+>");
    if (name == "svg") {
        Node picture{"img"};
        picture.attributes["svg"] = whole;
        tree.add(std::move(picture));
    } else if (name == "script" && whole.find("math/tex") < whole.find('>')) {
        tree.add(formula(first_group(tex, whole), displayed.is_in(whole)));
    } else if (name == "math") {
        const std::string source = tex.is_in(whole) ? first_group(tex, whole) : whole;
        tree.add(formula(without_entities(tag.replaced(source, "")), displayed.is_in(whole)));
    }
}

}  // namespace

Nodes parse_html(const std::string& html) {
    static const text::Regex token(
        R"re((?is)<!--.*?(?:-->|\z)|<[!?][^>]*+>?)re"
        R"re(|<(script|style|template|noscript|iframe|title|textarea|select|svg|math)(?=[\s/>]))re"
        R"re(.*?(?:</\1\s*>|\z)|<(/?)([a-z][^\s/<>]*+)((?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)>)re");
    // A statement may write of <vector> or <cstdio>, which a browser would drop.
    constexpr std::string_view unkept =
        "html head body meta link span font small big thead tbody tfoot colgroup col abbr q nobr "
        "wbr label form button input nav picture source object video audio";
    TreeBuilder tree;
    std::size_t at = 0;
    while (const auto match = token.search(html, at)) {
        if (match->start > at) tree.add({"", without_entities(html.substr(at, match->start - at))});
        at = match->end;
        const std::string whole = html.substr(match->start, at - match->start);
        const std::string name = text::lower_case(match->groups[2]);
        Attributes attributes = attributes_in(match->groups[3]);
        if (name.empty()) {
            add_foreign(tree, text::lower_case(match->groups[0]), whole);
        } else if (!match->groups[1].empty()) {
            tree.close(name, "table");
        } else if (attributes.empty() && name.find(':') == std::string::npos &&
                   !text::is_among(name, unkept) && kept_tag(name, attributes) == "span") {
            tree.add({"", whole});
        } else {
            tree.open(name, std::move(attributes));
        }
    }
    tree.add({"", without_entities(html.substr(at))});
    return tree.finish();
}

}  // namespace trojka::statement
