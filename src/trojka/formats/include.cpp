// Reads the key `include` of trojka.yaml, which names the files of a grader.
#include <algorithm>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/reader.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using GraderBuild = task::Grader::Build;

/// Takes the language's sources, and every file that is no source.
GraderBuild included_for(const languages::Toolchain& toolchain, const task::Grader::Files& all,
                         const files::Tree& folder) {
    GraderBuild build;
    for (const auto& [name, path] : all) {
        const languages::Toolchain* const own = languages::toolchain_for(name);
        if (own != nullptr && own != &toolchain) continue;
        build.files[name] = path;
        if (own == nullptr || !toolchain.main_sign.is_in(folder.text(path))) continue;
        const std::string stem = std::filesystem::path(name).stem();
        if (build.entry.empty() || text::is_among(stem, "grader stub main")) build.entry = name;
    }
    return build;
}

/// Every source must be among the attachments. A header need not, since any source can read it.
std::optional<GraderBuild> attached(GraderBuild build,
                                    const std::vector<std::string>& attachments) {
    for (auto& [name, path] : build.files) {
        const auto same = std::ranges::find(attachments, name, files::name_of);
        if (same != attachments.end()) {
            path = *same;
        } else if (!files::is_header(name)) {
            return std::nullopt;
        }
    }
    return build;
}

void read_included_files(Package& package, const Yaml& include) {
    task::Grader::Files all;
    std::set<std::string> names;
    for (const Yaml& item : include.items()) {
        const std::string path = std::filesystem::path(item.text()).lexically_normal();
        if (!package.folder.has(path)) item.refuse(phrases::no_such_file, item.text());
        if (!all.emplace(files::name_of(path), path).second)
            item.refuse(phrases::included_twice, files::name_of(path));
        if (const auto* const toolchain = languages::toolchain_for(path))
            names.insert(toolchain->name);
    }
    if (all.empty()) return;
    if (names.empty()) include.refuse(phrases::include_needs_source);
    task::Grader& grader = package.grader.emplace();
    for (const languages::Toolchain& toolchain : languages::toolchains()) {
        if (!names.contains(toolchain.name)) continue;
        const GraderBuild build = included_for(toolchain, all, package.folder);
        grader.by_language[toolchain.name] = build;
        if (const auto given = attached(build, package.attachments))
            grader.handed_out[toolchain.name] = *given;
    }
}

}  // namespace

void read_include(Package& package, const Yaml& include) {
    read_included_files(package, include);
    if (!package.grader) return;
    for (const auto& [language, build] : package.grader->handed_out) {
        for (const auto& [name, path] : build.files) {
            if (std::ranges::count(package.attachments, path) == 0)
                package.attachments.push_back(path);
        }
    }
}

}  // namespace trojka::formats
