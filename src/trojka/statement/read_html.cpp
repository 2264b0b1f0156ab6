// Gumbo parses HTML as a browser does. Of its tree, only what markup.hpp lists is kept.
#include <gumbo.h>

#include <chrono>
#include <cmath>
#include <memory_resource>

#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

using Attributes = std::map<std::string, std::string>;

Attributes attributes_of(const GumboElement& source) {
    Attributes attributes;
    for (unsigned place = 0; place < source.attributes.length; ++place) {
        const auto* const one = static_cast<const GumboAttribute*>(source.attributes.data[place]);
        attributes.emplace(one->name, without_controls(one->value));
    }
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
    if (text::is_among("math", given["class"]) || given["type"].starts_with("math/tex"))
        return "math";
    if (text::is_among(name,
                       "script style template noscript iframe noframes title textarea select"))
        return "hidden";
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
        keep("display", (given["class"] + given["type"]).ends_with("display") ? "block" : "");
    } else if (text::is_among(node.tag, "ol td th")) {
        for (const char* key : {"start", "colspan", "rowspan"})
            keep(key, first_group(count, given[key]));
        keep("type", text::is_among(given["type"], "a A i I") ? given["type"] : "");
    }
    return node;
}

/// Takes the source of an SVG picture or a MathML formula.
Node foreign_element(const std::string& source) {
    static const text::Regex tex(R"((?is)<annotation[^<>]*x-tex[^<>]*>(.*?)</annotation)");
    static const text::Regex displayed(R"(\A<[^<>]*display="block")");
    static const text::Regex tag("<(?:[^<>]*+>)?");
    static const text::Regex percent("%");
    const std::string start = text::lower_case(source.substr(0, 5));
    if (start.starts_with("<svg"))
        return kept_element("img", {{"src", "data:," + percent.replaced(source, "%25")}});
    if (start != "<math") return {};
    const std::string words =
        tag.replaced(tex.is_in(source) ? first_group(tex, source) : source, "");
    return formula(words_in(parse_html(words)), displayed.is_in(source));
}

/// A statement may write of <vector> or <cstdio>, which a browser would drop.
bool is_a_word(const std::string& name) {
    return name.find(':') == std::string::npos &&
           !text::is_among(
               name,
               "meta link span font small big thead tbody tfoot colgroup col abbr q nobr "
               "wbr label form button input nav picture source object video audio");
}

/// An element that is nested too deeply leaves only its contents, so the recursion is bounded.
Nodes contents_of(const GumboElement& parent, int depth) {
    static const text::Regex tag_name(R"(<(\w[^\s/>]*+))");
    static const text::Regex marks(R"(\A\s*\\[(\[]|\\[)\]]\s*\z)");
    constexpr int deepest = 48;
    std::vector<const GumboNode*> pending;
    const auto enter = [&](const GumboVector& children) {
        for (unsigned place = children.length; place-- > 0;)
            pending.push_back(static_cast<const GumboNode*>(children.data[place]));
    };
    Nodes nodes;
    for (enter(parent.children); !pending.empty();) {
        const GumboNode& next = *pending.back();
        pending.pop_back();
        if (next.type == GUMBO_NODE_TEXT || next.type == GUMBO_NODE_WHITESPACE)
            nodes.push_back({"", without_controls(next.v.text.text)});
        if (next.type != GUMBO_NODE_ELEMENT) continue;
        const GumboElement& source = next.v.element;
        const std::string typed(source.original_tag.data, source.original_tag.length);
        const std::string name = source.tag == GUMBO_TAG_UNKNOWN
                                     ? text::lower_case(first_group(tag_name, typed))
                                     : gumbo_normalized_tagname(source.tag);
        Node node = kept_element(name, attributes_of(source));
        if (node.tag == "hidden") continue;
        if (name == "noembed") {
            nodes.push_back(foreign_element("<" + words_in(contents_of(source, depth))));
        } else if (node.tag == "span" || depth > deepest) {
            if (node.tag == "span" && source.attributes.length == 0 && is_a_word(name))
                nodes.push_back({"", typed});
            enter(source.children);
        } else {
            node.children = contents_of(source, depth + 1);
            if (node.tag == "math")
                node =
                    formula(marks.replaced(words_in(node.children), ""), !node["display"].empty());
            nodes.push_back(std::move(node));
        }
    }
    return nodes;
}

/// Holds all that Gumbo allocates. Tangled tags can cost it quadratic time and memory, and this is
/// the only place where it can be stopped.
struct Arena {
    static void* allocate(void* self, std::size_t size) {
        constexpr std::size_t most_bytes = std::size_t{256} << 20U;
        Arena& arena = *static_cast<Arena*>(self);
        if ((arena.bytes += size) > most_bytes || Clock::now() > arena.deadline)
            throw UsageError(phrases::tangled_html);
        return arena.memory.allocate(size);
    }

    using Clock = std::chrono::steady_clock;
    Clock::time_point deadline = Clock::now() + std::chrono::seconds(10);
    std::size_t bytes = 0;
    std::pmr::monotonic_buffer_resource memory;
};

}  // namespace

Nodes parse_html(const std::string& html) {
    // Gumbo aborts on some SVG and MathML, so they pass through it as the raw text of a noembed.
    static const text::Regex start(R"((?i)<(?<name>svg|math)(?=[\s/>]))");
    static const text::Regex end(R"((?i)(?<tag></(?:svg|math)\s*+>))");
    const std::string page =
        "<!doctype html><body>" +
        end.replaced(start.replaced(without_mark_entities(html), "<noembed>${name}"),
                     "${tag}</noembed>");
    Arena arena;
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = Arena::allocate;
    options.deallocator = [](void*, void*) {};
    options.userdata = &arena;
    options.max_errors = 0;
    const GumboOutput& parsed = *gumbo_parse_with_options(&options, page.data(), page.size());
    const GumboVector& parts = parsed.root->v.element.children;
    // The head comes first, and is empty.
    return contents_of(static_cast<const GumboNode*>(parts.data[1])->v.element, 0);
}

}  // namespace trojka::statement
