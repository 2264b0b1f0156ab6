#include "trojka/statement/markup.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

bool holds_a_block(const Node& node) {
    return is_block(node) || std::ranges::any_of(node.children, holds_a_block);
}

bool is_blank(const Node& node) {
    if (text::is_among(node.tag, "img math hr")) return false;
    return text::trimmed(node.text).empty() && std::ranges::all_of(node.children, is_blank);
}

/// Folds white space as a browser does. Gives whether the line ends in a space, or has not begun.
bool fold_spaces(Nodes& nodes, bool after_space) {
    for (Node& node : nodes) {
        if (node.tag.empty()) {
            std::string folded;
            for (const char byte : node.text) {
                const bool is_space = byte == ' ' || byte == '\n' || byte == '\t';
                if (!is_space || !after_space) folded += is_space ? ' ' : byte;
                after_space = is_space;
            }
            node.text = folded;
        } else if (text::is_among(node.tag, "img math br")) {
            after_space = node.tag == "br";
        } else {
            after_space = fold_spaces(node.children, after_space);
        }
    }
    return after_space;
}

void add_line(Nodes& blocks, Node line) {
    if (is_blank(line)) return;
    Nodes& parts = line.children;
    fold_spaces(parts, true);
    while ((parts.back().tag.empty() || parts.back().tag == "br") && is_blank(parts.back()))
        parts.pop_back();
    if (parts.back().tag.empty() && parts.back().text.ends_with(' ')) parts.back().text.pop_back();
    blocks.push_back(std::move(line));
}

/// Wraps each child that is not of the kind that its parent holds.
void require_children(Node& parent, const std::string& tag, std::string_view allowed) {
    std::erase_if(parent.children, [&](const Node& child) {
        return !text::is_among(child.tag, allowed) && is_blank(child);
    });
    for (Node& child : parent.children) {
        if (!text::is_among(child.tag, allowed)) child = Node{tag, "", {child}};
        if (tag != "tr") child.children = as_blocks(std::move(child.children));
    }
}

void add_table(Nodes& blocks, Node table) {
    // A caption goes before its table.
    Nodes rows;
    Nodes others;
    for (Node& child : table.children) (child.tag == "tr" ? rows : others).push_back(child);
    append(blocks, as_blocks(std::move(others)));
    std::erase_if(rows, is_blank);
    for (Node& row : rows) require_children(row, "td", "td th");
    table.children = std::move(rows);
    if (!table.children.empty()) blocks.push_back(std::move(table));
}

void add_block(Nodes& blocks, Node node) {
    if (node.tag == "pre") {
        static const text::Regex blank_ends(R"(\A\n|(?<!\s)\s++\z)");
        const std::string lines = blank_ends.replaced(words_in(node.children), "");
        blocks.push_back({"pre", lines + "\n"});
    } else if (node.tag == "table") {
        add_table(blocks, std::move(node));
    } else if (node.tag == "ul" || node.tag == "ol") {
        require_children(node, "li", "li");
        if (!node.children.empty()) blocks.push_back(std::move(node));
    } else if (node.tag == "blockquote" || node.tag == "hr") {
        node.children = as_blocks(std::move(node.children));
        blocks.push_back(std::move(node));
    } else if (text::is_among(node.tag, "h1 h2 h3") &&
               std::ranges::none_of(node.children, holds_a_block)) {
        add_line(blocks, std::move(node));
    } else {
        for (Node& block : as_blocks(std::move(node.children))) {
            if (node["class"] == "c" && block.tag == "p") block.attributes["class"] = "c";
            blocks.push_back(std::move(block));
        }
    }
}

}  // namespace

Node element(const std::string& tag, const std::string& text) {
    Node node{tag};
    node.children.push_back({"", text});
    return node;
}

void append(Nodes& nodes, Nodes more) {
    nodes.insert(nodes.end(), std::make_move_iterator(more.begin()),
                 std::make_move_iterator(more.end()));
}

void walk(Nodes& nodes, const std::function<void(Node&)>& visit) {
    for (Node& node : nodes) {
        visit(node);
        walk(node.children, visit);
    }
}

std::string words_in(const Nodes& nodes) {
    std::string words;
    for (const Node& node : nodes) {
        words += node.children.empty() ? node.text : words_in(node.children);
        if (node.tag == "br" || (is_block(node) && !words.ends_with('\n'))) words += '\n';
    }
    return words;
}

bool is_block(const Node& node) {
    return text::is_among(node.tag, "p h1 h2 h3 pre hr blockquote ul ol li table tr th td div");
}

Nodes as_blocks(Nodes nodes) {
    Nodes blocks;
    Node paragraph{"p"};
    for (Node& node : nodes) {
        if (holds_a_block(node)) {
            add_line(blocks, std::exchange(paragraph, Node{"p"}));
            add_block(blocks, std::move(node));
        } else {
            paragraph.children.push_back(std::move(node));
        }
    }
    add_line(blocks, std::move(paragraph));
    return blocks;
}

std::vector<Nodes> grid_of(const Node& table) {
    // Past this many columns, a row's other cells join its last.
    constexpr std::size_t most_columns = 64;
    const auto span = [](const Node& cell, const char* name) {
        return cell[name].empty() ? std::size_t{1} : std::stoul(cell[name]);
    };
    std::vector<Nodes> rows;
    std::vector<std::size_t> first_free_row(most_columns);
    std::size_t width = 0;
    for (const Node& row : table.children) {
        Nodes cells;
        for (const Node& cell : row.children) {
            while (cells.size() + 1 < most_columns && first_free_row[cells.size()] > rows.size())
                cells.push_back({"td"});
            if (cells.size() == most_columns) {
                append(cells.back().children, cell.children);
                continue;
            }
            const std::size_t end = std::min(most_columns, cells.size() + span(cell, "colspan"));
            for (std::size_t column = cells.size(); column < end; ++column)
                first_free_row[column] = rows.size() + span(cell, "rowspan");
            cells.push_back(cell);
            cells.resize(end, {"td"});
        }
        width = std::max(width, cells.size());
        rows.push_back(std::move(cells));
    }
    for (Nodes& row : rows) row.resize(width, {"td"});
    return rows;
}

std::string mark_of(const Node& list, const Node& item, const std::string& bullet) {
    if (list.tag == "ul") return bullet;
    const long first = list["start"].empty() ? 1 : std::stol(list["start"]);
    return std::to_string(first + (&item - list.children.data())) + ". ";
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string replace_each(
    const text::Regex& pattern, const std::string& source,
    const std::function<std::string(const text::Match&, const std::string&)>& replacement) {
    std::string result;
    std::size_t at = 0;
    while (const auto match = pattern.search(source, at)) {
        result.append(source, at, match->start - at);
        result += replacement(*match, source.substr(match->start, match->end - match->start));
        at = match->end;
    }
    return result.append(source, at);
}

}  // namespace trojka::statement
