#include "trojka/document/page.hpp"

#include <array>

#include "trojka/document/formula.hpp"
#include "trojka/document/svg.hpp"

namespace trojka::document {

// The style sheet is escaped like all text, so it can have no quotation mark or angle bracket.
const char* const style_sheet = R"(
body { font: 16px/1.55 system-ui, sans-serif; color: #1c2330; background: #fff; max-width: 52rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; print-color-adjust: exact }
h1 { font-size: 1.9rem; line-height: 1.2; border-bottom: 3px solid #1558b0; padding-bottom: .4rem }
h2 { border-top: 2px solid #1c2330; margin-top: 3rem; padding-top: .6rem }
h3 { margin: 1.8rem 0 .3rem; font-size: 1.25rem }
h4 { margin: 1.3rem 0 .3rem; font-size: 1.05rem; color: #1558b0 }
h1, h2, h3, h4 { break-after: avoid }
p { margin: .55rem 0 }
var { font-family: serif; font-size: 1.1em }
sub, sup { line-height: 0 }
a, summary { color: #1558b0 }
.wide { overflow-x: auto; margin: .7rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; border-bottom: 1px solid #dde1e7; text-align: left;
         vertical-align: top; overflow-wrap: normal }
th { border-bottom-color: #1c2330 }
td { white-space: nowrap }
td.long { white-space: normal; overflow-wrap: anywhere; min-width: 14rem }
.r { text-align: right }
.good { color: #14692e } .middling { color: #855400 } .bad { color: #b3261e }
.strong { font-weight: bold }
.grid td { border: 2px solid #fff; min-width: 4rem }
.grid .name { white-space: normal; overflow-wrap: anywhere; min-width: 9rem }
.grid a { color: inherit; display: block; text-decoration-color: #8a93a3 }
.full { background: #b5e3bf } .most { background: #e9f2b4 } .some { background: #ffd9a0 }
.none { background: #f6b0aa } .absent { background: #eceef2; color: #5a6475 }
.doubtful { background: #dcd3f7 }
.causes a { display: inline-block; margin-right: .8rem }
.causes td.long { min-width: 11rem }
.marked { background: #fff4d6 }
.marked td:first-child { font-weight: bold; box-shadow: inset 4px 0 #1c2330 }
pre { background: #f3f5f8; padding: .5rem .7rem; margin: .4rem 0; font-size: .85rem;
      white-space: pre-wrap; border-radius: 4px }
.source { counter-reset: line; tab-size: 4; padding-left: 0 }
.source span { display: block; padding-left: 3.6em; text-indent: -3.6em; min-height: 1.55em }
.source span::before { counter-increment: line; content: counter(line); display: inline-block;
                       width: 2.8em; margin-right: .8em; text-align: right; text-indent: 0;
                       color: #5a6475 }
.source .marked { background: #ffe49c; font-weight: bold; box-shadow: inset 4px 0 #b3261e }
summary { cursor: pointer; margin: .3rem 0 }
.failure { border-left: 3px solid #dde1e7; padding-left: 1rem; margin: .8rem 0 }
svg { max-width: 100%; height: auto; margin: .7rem 0; break-inside: avoid }
tr { break-inside: avoid }
@media (max-width: 30rem) { body { margin: 1rem auto; font-size: 15px } th, td { padding: .2rem .4rem } }
@media print { body { margin: 0; max-width: none; font-size: 11pt } .wide { overflow: visible }
               section { break-before: page } details:not([open]), section a { display: none } }
)";

namespace {

const char* class_of(Tone tone) {
    constexpr std::array names{"", "good", "middling", "bad", "strong"};
    return names.at(static_cast<std::size_t>(tone));
}

}  // namespace

Page::Page(portable::Sink& sink, const Message& title, Language language) : Page(sink, language) {
    open_head(title);
    empty("meta", {{"http-equiv", "Content-Security-Policy"},
                   {"content", "default-src 'none'; style-src 'unsafe-inline'"}});
    markup_.element("style", style_sheet);
    open_body(title);
}

Page::Page(portable::Sink& sink, const Message& title, Language language, const Assets& assets)
    : sink_(sink), language_(language), keeps_tex_(true) {
    open_head(title);
    for (const std::string& address : assets.style_sheets)
        empty("link", {{"rel", "stylesheet"}, {"href", address}});
    for (const std::string& address : assets.scripts)
        markup_.element("script", "", {{"src", address}, {"defer", "defer"}});
    open_body(title);
}

void Page::open_head(const Message& title) {
    sink_.write("<!DOCTYPE html>\n");
    open("html", {{"lang", language_code(language_)}});
    open("head");
    empty("meta", {{"charset", "utf-8"}});
    empty("meta", {{"name", "viewport"}, {"content", "width=device-width"}});
    element("title", title);
}

void Page::open_body(const Message& title) {
    close();
    open("body");
    element("h1", title, {{"id", "top"}});
}

void Page::empty(const char* tag, const Markup::Attributes& attributes) {
    markup_.empty(tag, attributes);
}

void Page::add_fragment(std::string_view fragment) {
    sink_.write(markup_.take());
    sink_.write(fragment);
}

void Page::add_prose(const std::string& text) {
    if (keeps_tex_) return markup_.element("p", text, {{"class", "prose"}});
    constexpr std::array tags{"", "var", "sup", "sub"};
    open("p");
    for (const auto& [style, words] : spans_of(text)) {
        style == Span::Style::prose
            ? markup_.text(words)
            : markup_.element(tags.at(static_cast<std::size_t>(style)), words);
    }
    close();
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

void Page::table(const Table& table) {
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
    for (const auto& [cells, marked, tone] : table.rows) {
        open("tr", {{"class", marked ? "marked" : class_of(tone)}});
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string text = cells[column].text(language_);
            markup_.element(
                "td", text,
                {{"class", text.size() > longest_unbroken ? "long" : alignment(column)}});
        }
        markup_.close();
    }
    markup_.close();
    close();
}

void Page::add(const Document& document) {
    struct PartWriter {
        void operator()(const Heading& part) const { page.element("h4", part.text); }
        void operator()(const Paragraph& part) const {
            is_statement ? page.add_prose(part.text.text(page.language_))
                         : page.element("p", part.text, {{"class", class_of(part.tone)}});
        }
        // A browser drops a line break that comes straight after the tag.
        void operator()(const Verbatim& part) const {
            page.markup_.element("pre", "\n" + part.text);
        }
        void operator()(const Table& part) const { page.table(part); }
        void operator()(const Picture& part) const { add_svg(page.markup_, part, page.language_); }

        Page& page;
        bool is_statement;
    };
    for (const Part& part : document.parts)
        std::visit(PartWriter{*this, !document.title.empty()}, part);
}

void Page::finish() {
    while (markup_.has_open_element()) markup_.close();
    sink_.write(markup_.take());
}

}  // namespace trojka::document
