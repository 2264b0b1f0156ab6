// The tree that every form of statement is read into, and that every writer starts from. It holds
// only what is listed here, so nothing else of a source can reach a page.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "trojka/text/regex.hpp"

namespace trojka::statement {

/// The tags are HTML's.
///   Blocks:  p, h1 to h3, pre, hr, blockquote, ul and ol with li, table with tr, th and td, and
///            object, which is a PDF with its pages as blocks.
///   Inline:  strong, em, u, s, code, var, sub, sup, mark, font, a, br, img, and math, whose
///            children are the formula in plain letters.
struct Node {
    /// A run of text has no tag.
    std::string tag{};
    /// The text of a run, the lines of a pre, or the TeX of a formula.
    std::string text{};
    std::vector<Node> children{};
    std::map<std::string, std::string> attributes{};

    /// Gives an empty text for an attribute that is not there.
    [[nodiscard]] std::string operator[](const std::string& name) const {
        const auto found = attributes.find(name);
        return found == attributes.end() ? "" : found->second;
    }
};

using Nodes = std::vector<Node>;

/// Makes an element that holds one run of text.
Node element(const std::string& tag, const std::string& text);

/// Makes a formula, and spells it in plain letters. It has the attribute "rough" if those lose its
/// layout, as they do for a fraction.
Node formula(const std::string& tex, bool is_displayed);

/// Gives TeX's command for a sign such as ≤, or an empty text.
std::string command_for(const std::string& sign);

void append(Nodes& nodes, Nodes more);

/// Visits each node before its children.
void walk(Nodes& nodes, const std::function<void(Node&)>& visit);

/// Gives the text without markup. Each block and each br ends a line.
std::string words_in(const Nodes& nodes);

bool is_block(const Node& node);

/// Turns what a reader found into blocks, in which paragraphs hold all that is inline.
Nodes as_blocks(Nodes nodes);

/// Gives a table's rows, all of one length. The place of a cell that another spans is empty.
std::vector<Nodes> grid_of(const Node& table);

/// Gives what stands before a list's item: the bullet, or the item's number.
std::string mark_of(const Node& list, const Node& item, const std::string& bullet);

std::vector<std::string> lines_of(const std::string& text);

/// Puts what the function gives in place of each match, whose text is its second argument.
std::string replace_each(
    const text::Regex& pattern, const std::string& source,
    const std::function<std::string(const text::Match&, const std::string&)>& replacement);

}  // namespace trojka::statement
