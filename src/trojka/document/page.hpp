#pragma once

#include "trojka/document/document.hpp"
#include "trojka/document/markup.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::document {

/// The style sheet of every page.
extern const char* const style_sheet;

/// The addresses of the files that a served page loads.
struct Assets {
    std::vector<std::string> style_sheets;
    std::vector<std::string> scripts;
};

class Page {
public:
    /// Starts one HTML file that needs nothing else. It has no script, and forbids the browser to
    /// run or load any.
    Page(portable::Sink& sink, const Message& title, Language language);
    /// Starts a page for a server, which sends its own policy. Formulas are left as TeX for a
    /// script.
    Page(portable::Sink& sink, const Message& title, Language language, const Assets& assets);
    /// Starts a fragment, which goes into another page.
    Page(portable::Sink& sink, Language language) : sink_(sink), language_(language) {}

    void open(const char* tag, const Markup::Attributes& attributes = {});
    /// Closes the innermost open element, and writes out what is built.
    void close();
    void element(const char* tag, const Message& text, const Markup::Attributes& attributes = {});
    /// Adds an element that has no closing tag.
    void empty(const char* tag, const Markup::Attributes& attributes);
    void table(const Table& table);
    void add(const Document& document);
    /// Adds markup as it is, so the markup must be a fragment that a Page wrote.
    void add_fragment(std::string_view fragment);
    /// Closes every open element.
    void finish();

    [[nodiscard]] Language language() const { return language_; }

private:
    void open_head(const Message& title);
    void open_body(const Message& title);
    void add_prose(const std::string& text);

    portable::Sink& sink_;
    Language language_;
    Markup markup_;
    bool keeps_tex_ = false;
};

}  // namespace trojka::document
