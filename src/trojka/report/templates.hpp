// Makes HTML from the Mustache files in a templates folder, which the build compiles in.
//
// In a template, {{name}} is a field of the view, {{report.total}} is the phrase with that key, and
// {{>top.html}} is another file. {{language}} is the page's language code. A field's type decides
// whether it is escaped, so no form of tag can put a user's text on a page as markup.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "trojka/document/document.hpp"

namespace trojka::report {

/// Markup that `render` made. It is the only text that goes into a page unescaped.
struct Html {
    std::string markup;
};

struct Field;
using View = std::vector<Field>;
using Views = std::vector<View>;

/// A template's section is skipped if its field is false or empty.
struct Field {
    const char* name;
    std::variant<bool, std::string, Message, document::Document, Html, View, Views> value;
};

/// Fills a file of report/templates. Threads may call it at once.
Html render(const std::string& name, const View& view, Language language);

using TemplateFiles = std::map<std::string, std::string>;
using Renderer = std::function<Html(const std::string& name, const View& view, Language language)>;

/// Parses more templates, and gives a `render` for them. They may use the files of
/// report/templates, and they replace those that have the same names.
Renderer renderer_with(TemplateFiles files);

namespace templates {
TemplateFiles embedded_files();
}  // namespace templates

}  // namespace trojka::report
