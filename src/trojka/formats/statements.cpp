#include <pugixml.hpp>

#include "trojka/formats/reader.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::formats {

void find_statements(Package& package, const Yaml& settings) {
    const files::Tree& folder = package.folder;
    if (package.facts.format == "kattis") {
        const text::Regex statement(R"((problem_)?statement/problem\.(\w+\.)?(md|tex)$)");
        for (const std::string& path : folder.below("")) {
            if (statement.match(path) &&
                (package.statement.empty() || path.find(".en.") != std::string::npos))
                package.statement = {{Language::english, path}};
        }
    } else if (package.facts.format == "polygon") {
        pugi::xml_document xml;
        xml.load_string(folder.text("problem.xml").c_str());
        const std::string path = xml.child("problem")
                                     .child("statements")
                                     .find_child_by_attribute("type", "application/x-tex")
                                     .attribute("path")
                                     .value();
        if (folder.has(path)) package.statement = {{Language::english, path}};
    }
    if (const Yaml given = settings["statement"]) {
        if (!folder.has(given.text())) given.refuse(phrases::no_such_file, given.text());
        package.statement = {{Language::english, given.text()}};
    }
}

}  // namespace trojka::formats
