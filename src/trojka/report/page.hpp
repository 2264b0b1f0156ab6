#pragma once

#include <functional>

#include "trojka/core/document.hpp"
#include "trojka/portable/sink.hpp"
#include "trojka/report/markup.hpp"

namespace trojka::report {

/// One HTML file that needs nothing else. It has no script, and forbids the browser to run or load
/// any.
class Page {
public:
    /// Where a cell of a table's body leads. Empty for nowhere.
    using Links = std::function<std::string(std::size_t row, std::size_t column)>;

    Page(detail::Sink& sink, const Message& title, Language language);

    void open(const char* tag, const Markup::Attributes& attributes = {});
    /// Closes the innermost open element, and writes out what is built.
    void close();
    void element(const char* tag, const Message& text, const Markup::Attributes& attributes = {});
    void table(const detail::Table& table, const Links& links = {});
    void add(const detail::Document& document, const Links& links = {});
    void finish();

private:
    detail::Sink& sink_;
    Language language_;
    Markup markup_;
};

}  // namespace trojka::report
