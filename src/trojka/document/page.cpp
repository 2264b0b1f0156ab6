#include "trojka/document/page.hpp"

#include "trojka/document/svg.hpp"

namespace trojka::document {
namespace {

// The style sheet is escaped like all text, so it can have no quotation mark or angle bracket.
constexpr const char* style_sheet = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 62rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { border-top: 2px solid #222; margin-top: 3rem; padding-top: .6rem }
h3 { margin: 1.8rem 0 .3rem; font-size: 1.2rem }
h4 { margin: 1.1rem 0 .3rem }
p { margin: .4rem 0 }
a { color: #1558b0 }
.wide { overflow-x: auto; margin: .7rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top;
         overflow-wrap: normal }
th { border-bottom-color: #222 }
td { white-space: nowrap }
td.long { white-space: normal; overflow-wrap: anywhere; min-width: 14rem }
.r { text-align: right }
.marked { background: #fff4d6 }
.marked td:first-child { font-weight: bold; box-shadow: inset 4px 0 #222 }
pre { background: #f2f2f2; padding: .5rem .7rem; margin: .4rem 0; overflow-x: auto }
summary { cursor: pointer; color: #1558b0; margin: .3rem 0 }
.failure { border-left: 3px solid #ddd; padding-left: 1rem; margin: .8rem 0 }
svg { max-width: 100%; height: auto; margin: .7rem 0 }
)";

}  // namespace

Page::Page(portable::Sink& sink, const Message& title, Language language)
    : sink_(sink), language_(language) {
    sink.write("<!DOCTYPE html>\n");
    open("html", {{"lang", language_code(language)}});
    open("head");
    markup_.empty("meta", {{"charset", "utf-8"}});
    markup_.empty("meta", {{"http-equiv", "Content-Security-Policy"},
                           {"content", "default-src 'none'; style-src 'unsafe-inline'"}});
    markup_.empty("meta", {{"name", "viewport"}, {"content", "width=device-width"}});
    element("title", title);
    markup_.element("style", style_sheet);
    close();
    open("body");
    element("h1", title, {{"id", "top"}});
}

void Page::open(const char* tag, const Markup::Attributes& attributes) {
    markup_.open(tag, attributes);
}

void Page::close() {
    markup_.close();
    sink_.write(markup_.take());
}

void Page::element(const char* tag, const Message& text, const Markup::Attributes& attributes) {
    markup_.element(tag, text.text(language_), attributes);
}

void Page::table(const Table& table, const Links& links) {
    constexpr std::size_t longest_unbroken = 44;
    const auto alignment = [&](std::size_t column) {
        return table.alignments.at(column) == 'r' ? "r" : "";
    };
    open("div", {{"class", "wide"}});
    open("table");
    open("tr");
    for (std::size_t column = 0; column < table.header.size(); ++column)
        element("th", table.header[column], {{"class", alignment(column)}});
    markup_.close();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto& [cells, marked] = table.rows[row];
        open("tr", {{"class", marked ? "marked" : ""}});
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string text = cells[column].text(language_);
            const std::string link = links ? links(row, column) : "";
            open("td", {{"class", text.size() > longest_unbroken ? "long" : alignment(column)}});
            link.empty() ? markup_.text(text) : markup_.element("a", text, {{"href", link}});
            markup_.close();
        }
        markup_.close();
    }
    markup_.close();
    close();
}

void Page::add(const Document& document, const Links& links) {
    struct PartWriter {
        void operator()(const Heading& part) const { page.element("h4", part.text); }
        void operator()(const Paragraph& part) const { page.element("p", part.text); }
        // A browser drops a line break that comes straight after the tag.
        void operator()(const Verbatim& part) const {
            page.markup_.element("pre", "\n" + part.text);
        }
        void operator()(const Table& part) const { page.table(part, links); }
        void operator()(const Picture& part) const { add_svg(page.markup_, part, page.language_); }

        Page& page;
        const Links& links;
    };
    for (const Part& part : document.parts) std::visit(PartWriter{*this, links}, part);
}

void Page::finish() {
    close();
    close();
}

}  // namespace trojka::document
