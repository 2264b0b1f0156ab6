// Applies the keys of trojka.yaml that any package may lack. bare.cpp reads the others.
#include <algorithm>

#include "trojka/formats/package.hpp"
#include "trojka/formats/protocols.hpp"

namespace trojka::formats {

void read_settings(Package& package) {
    const Yaml settings(package.folder, "trojka.yaml");
    task::Facts& facts = package.facts;
    for (const char* key : {"files", "compare", "checker", "samples", "subtasks"}) {
        if (settings[key] && facts.format != "bare")
            settings[key].refuse(std::string(key) +
                                 " is only for bare tests, and this package has its own");
    }
    facts.name = settings["name"].text(facts.name);
    facts.title = settings["title"].text(facts.title);
    facts.seconds = settings["seconds"].number(facts.seconds);
    if (settings["seconds"] && facts.seconds == 0)
        settings["seconds"].refuse("seconds must be more than 0");
    for (const auto& [key, limit] :
         {std::pair{"memory_mib", &facts.memory_mib}, {"output_mib", &facts.output_mib}}) {
        if (settings[key] && (*limit = whole_mib(settings[key].number())) == 0)
            settings[key].refuse(std::string(key) + " must be at least 1");
    }
    for (const char* key : {"validator", "solution", "statement"}) {
        if (settings[key] && !package.folder.has(settings[key].text()))
            settings[key].refuse("there is no file " + settings[key].text());
    }
    package.statement = settings["statement"].text(package.statement);
    if (settings["solution"]) {
        if (!package.add_right_example(settings["solution"].text(), "full marks").source)
            settings["solution"].refuse(
                "the solution must be a source in C++, C, Python 3, Java or Pascal");
        std::rotate(package.examples.begin(), package.examples.end() - 1, package.examples.end());
    }
    if (!settings["validator"]) return;
    const task::Validator validate =
        exit_code_validator(package.tool("validator", settings["validator"].text()), {}, {0, 42});
    for (task::Test& sample : package.suite.samples) sample.validate = validate;
    for (auto& tests : package.suite.subtasks) {
        for (task::Test& test : tests) test.validate = validate;
    }
}

}  // namespace trojka::formats
