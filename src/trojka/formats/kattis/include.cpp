// Reads which languages a Kattis task allows, and what it copies over a submission in each.
#include <algorithm>

#include "trojka/formats/kattis/group.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {

std::map<std::string, const languages::Toolchain*> kattis_languages() {
    return {{"c", &languages::c_toolchain()},
            {"cpp", &languages::cpp_toolchain()},
            {"java", &languages::java_toolchain()},
            {"pascal", &languages::pascal_toolchain()},
            {"python3", &languages::python_toolchain()}};
}

void read_kattis_include(Package& package, const Yaml& problem) {
    const std::vector<std::string> allowed = problem["languages"].words();
    const bool allows_all = allowed.empty() || allowed == text::words_of("all");
    if (allows_all && package.folder.below("include").empty()) return;
    const text::Regex main_name(R"((?i)(^|/)(main|__main__)\.[^/]*$)");
    task::Grader grader{task::Grader::Rules::kattis};
    for (const auto& [code, toolchain] : kattis_languages()) {
        if (!allows_all && std::ranges::count(allowed, code) == 0) continue;
        task::Grader::Build& build = grader.by_language[toolchain->name];
        // problemtools copies both folders, and only the language's own can start the program.
        for (const std::string& path : package.folder.below("include/default"))
            build.files[path.substr(std::string_view("include/default/").size())] = path;
        const std::string own = "include/" + code;
        for (const std::string& path : package.folder.below(own)) {
            const std::string name = path.substr(own.size() + 1);
            const languages::Toolchain* const language = languages::toolchain_for(name);
            build.files[name] = path;
            if (build.entry.empty() && main_name.is_in(name) && language != nullptr &&
                language->name == toolchain->name)
                build.entry = name;
        }
    }
    if (grader.by_language.empty())
        refuse_feature(phrases::only_languages, text::list_names(allowed));
    package.grader = std::move(grader);
}

}  // namespace trojka::formats
