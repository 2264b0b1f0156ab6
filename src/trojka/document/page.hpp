#pragma once

#include <functional>

#include "trojka/document/document.hpp"
#include "trojka/document/markup.hpp"
#include "trojka/portable/sink.hpp"

namespace trojka::document {

/// One HTML file that needs nothing else. It has no script, and forbids the browser to run or load
/// any.
class Page {
public:
    /// Gives the address that a cell of a table's body links to, or an empty string for no link.
    using Links = std::function<std::string(std::size_t row, std::size_t column)>;

    Page(portable::Sink& sink, const Message& title, Language language);

    void open(const char* tag, const Markup::Attributes& attributes = {});
    /// Closes the innermost open element, and writes out what is built.
    void close();
    void element(const char* tag, const Message& text, const Markup::Attributes& attributes = {});
    void table(const Table& table, const Links& links = {});
    void add(const Document& document, const Links& links = {});
    void finish();

    [[nodiscard]] Language language() const { return language_; }

private:
    portable::Sink& sink_;
    Language language_;
    Markup markup_;
};

}  // namespace trojka::document
