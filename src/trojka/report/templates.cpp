#include "trojka/report/templates.hpp"

#include <kainjow/mustache.hpp>

#include <array>
#include <stdexcept>
#include <utility>

#include "trojka/document/convert.hpp"
#include "trojka/text/format.hpp"

namespace trojka::report {
namespace {

namespace mustache = kainjow::mustache;

/// Gives the view of a document's part, which document.html writes.
struct PartView {
    View operator()(const document::Heading& heading) const { return {{"heading", heading.text}}; }

    View operator()(const document::Paragraph& paragraph) const {
        return {{"paragraph", paragraph.text}, {"tone", style_of(paragraph.tone)}};
    }

    View operator()(const document::Verbatim& verbatim) const {
        return {{"is_verbatim", true}, {"text", verbatim.text}};
    }

    View operator()(const document::Table& table) const {
        Views rows;
        for (const document::Table::Row& row : table.rows)
            rows.push_back({{"style", row.marked ? "marked" : style_of(row.tone)},
                            {"cells", cell_views(row.cells, table.alignments)}});
        return {{"table",
                 View{{"header", cell_views(table.header, table.alignments)}, {"rows", rows}}}};
    }

    View operator()(const document::Picture& picture) const {
        return {{"picture", Html{document::svg_of(picture, language)}}};
    }

    [[nodiscard]] Views cell_views(const std::vector<Message>& cells,
                                   const std::string& alignments) const {
        constexpr std::size_t longest_unbroken = 44;
        Views views;
        for (const Message& cell : cells) {
            const std::string text = cell.text(language);
            const char* const alignment = alignments.at(views.size()) == 'r' ? "r" : "";
            views.push_back(
                {{"text", text}, {"style", text.size() > longest_unbroken ? "long" : alignment}});
        }
        return views;
    }

    static const char* style_of(document::Tone tone) {
        constexpr std::array names{"", "good", "middling", "bad", "strong"};
        return names.at(static_cast<std::size_t>(tone));
    }

    Language language;
};

/// Turns a field into the library's data. This is the one place where a page's text is escaped.
struct FieldData {
    mustache::data operator()(bool flag) const { return flag; }

    mustache::data operator()(const Html& html) const {
        return html.markup.empty() ? mustache::data(false) : mustache::data(html.markup);
    }

    mustache::data operator()(const std::string& text) const {
        return (*this)(Html{document::escaped_markup(text)});
    }

    mustache::data operator()(const Message& message) const {
        return (*this)(message.text(language));
    }

    mustache::data operator()(const document::Document& document) const {
        if (document.parts.empty()) return false;
        Views parts;
        for (const document::Part& part : document.parts)
            parts.push_back(std::visit(PartView{language}, part));
        return (*this)(render("document.html", {{"parts", parts}}, language));
    }

    mustache::data operator()(const View& view) const {
        if (view.empty()) return false;
        mustache::data object;
        for (const Field& field : view) object.set(field.name, std::visit(*this, field.value));
        return object;
    }

    mustache::data operator()(const Views& views) const {
        mustache::data list(mustache::data::type::list);
        for (const View& view : views) list.push_back((*this)(view));
        return list;
    }

    Renderer render;
    Language language;
};

/// Puts a template's partials and phrases in place. The library would parse a partial at each use.
std::string expanded(const TemplateFiles& files, const std::string& name, Language language) {
    std::string text = files.at(name);
    for (std::size_t at = text.find("{{"); at != std::string::npos; at = text.find("{{", at + 1)) {
        const std::size_t length = text.find("}}", at) + 2 - at;
        const std::string tag = text.substr(at + 2, length - 4);
        if (tag.starts_with('>')) {
            text.replace(at, length, expanded(files, tag.substr(1), language));
        } else if (tag == "language") {
            text.replace(at, length, document::language_code(language));
        } else if (const Phrase* const phrase = text::phrase_with_key(tag)) {
            text.replace(at, length, document::escaped_markup(phrase->in(language)));
        }
    }
    return text;
}

struct ParsedTemplates {
    Html operator()(const std::string& name, const View& view, Language language) const {
        // The library does not promise that threads may share a template, so each call fills a
        // copy.
        mustache::mustache copy = by_name.at({name, language});
        copy.set_custom_escape([](const std::string& escaped_already) { return escaped_already; });
        return {copy.render(FieldData{std::cref(*this), language}(view))};
    }

    std::map<std::pair<std::string, Language>, mustache::mustache> by_name;
};

}  // namespace

Renderer renderer_with(TemplateFiles files) {
    files.merge(templates::embedded_files());
    ParsedTemplates parsed;
    for (const auto& [name, contents] : files) {
        for (const Language language : {Language::english, Language::greek}) {
            mustache::mustache one(expanded(files, name, language));
            if (!one.is_valid()) throw std::logic_error(name + ": " + one.error_message());
            parsed.by_name.emplace(std::pair(name, language), std::move(one));
        }
    }
    return parsed;
}

Html render(const std::string& name, const View& view, Language language) {
    static const Renderer renderer = renderer_with({});
    return renderer(name, view, language);
}

}  // namespace trojka::report
