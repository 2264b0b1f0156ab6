#pragma once

#include "trojka/document/document.hpp"
#include "trojka/document/markup.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::document {

/// One HTML file that needs nothing else. It has no script, and forbids the browser to run or load
/// any.
class Page {
public:
    Page(portable::Sink& sink, const Message& title, Language language);

    void open(const char* tag, const Markup::Attributes& attributes = {});
    /// Closes the innermost open element, and writes out what is built.
    void close();
    void element(const char* tag, const Message& text, const Markup::Attributes& attributes = {});
    void table(const Table& table);
    void add(const Document& document);
    void finish();

    [[nodiscard]] Language language() const { return language_; }

private:
    portable::Sink& sink_;
    Language language_;
    Markup markup_;
};

}  // namespace trojka::document
