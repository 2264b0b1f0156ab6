#include "trojka/statement/pictures.hpp"
#include "trojka/statement/writers.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

using document::escaped_markup;

struct HtmlWriter {
    void write(const Nodes& nodes) {
        for (const Node& node : nodes) write(node);
    }

    void write(const Node& node) {
        if (node.tag.empty()) {
            html += escaped_markup(node.text);
        } else if (node.tag == "pre") {
            // A browser drops the line break after this tag, and keeps any other.
            html += "<pre>\n" + escaped_markup(node.text) + "</pre>\n";
        } else if (node.tag == "math") {
            write_formula(node);
        } else if (node.tag == "table") {
            html += "<div class=\"wide\">";
            write_element("table", {}, node.children);
            html += "</div>";
        } else if (node.tag == "h2" || node.tag == "h3") {
            // The levels above these are the page's own.
            write_element(node.tag == "h2" ? "h4" : "h5", {}, node.children);
        } else if (node.tag == "object" && !node.children.empty()) {
            // Pictures of the pages show in any browser, and they print. A viewer may do neither.
            write(node.children);
        } else {
            write_element(node.tag, addressed(node), node.children);
        }
    }

    [[nodiscard]] std::map<std::string, std::string> addressed(const Node& node) const {
        std::map<std::string, std::string> attributes = node.attributes;
        if (node.tag == "img") {
            attributes["src"] = addresses(node["src"]);
            attributes["alt"] = node["alt"];
        } else if (node.tag == "object") {
            attributes = {{"data", addresses(node["data"]) + "#navpanes=0"},
                          {"type", "application/pdf"}};
        } else if (!node["href"].empty()) {
            attributes["rel"] = "noreferrer";
        } else if (!node["download"].empty()) {
            if (std::string address = addresses(node["download"]); !address.empty())
                attributes["href"] = std::move(address);
        }
        return attributes;
    }

    void write_formula(const Node& node) {
        std::map<std::string, std::string> attributes{
            {"class", node["display"].empty() ? "formula" : "formula displayed"}};
        if (medium == Medium::lesson) attributes["data-tex"] = node.text;
        const std::string mathml = node["mathml"];
        html += mathml;
        if (mathml.empty()) write_element("span", attributes, node.children);
    }

    void write_element(const std::string& tag, const std::map<std::string, std::string>& attributes,
                       const Nodes& children) {
        html += "<" + tag;
        for (const auto& [name, value] : attributes)
            html.append(" ").append(name).append("=\"").append(escaped_markup(value)).append("\"");
        html += ">";
        write(children);
        if (!text::is_among(tag, "br hr img")) html += "</" + tag + ">";
        if (is_block({tag}) || tag == "h4" || tag == "h5") html += "\n";
    }

    Medium medium;
    const Addresses& addresses;
    std::string html{};
};

}  // namespace

Addresses embedded(const Statement& statement) {
    return [&statement, room = std::uint64_t{16} << 20U](const std::string& name) mutable {
        if (statement.pictures.contains(name))
            return data_address(name, statement.pictures.at(name));
        const files::File& file = statement.attachments.at(name);
        if (file.size > room) return std::string();
        room -= file.size;
        return data_address(name.ends_with(".pdf") ? name : "", file.read());
    };
}

std::string html_of(const Statement& statement, Medium medium, const Addresses& addresses) {
    HtmlWriter writer{medium, addresses};
    writer.write(statement.blocks);
    return "<div class=\"statement\">\n" + writer.html + "</div>\n";
}

}  // namespace trojka::statement
