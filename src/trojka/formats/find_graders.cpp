#include "trojka/formats/find_graders.hpp"

#include <algorithm>

#include "trojka/files/paths.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

using Builds = std::map<std::string, task::Grader::Build>;

bool is_header_for(const languages::Toolchain& toolchain, const std::string& path) {
    if (toolchain.name == languages::pascal_toolchain().name) return path.ends_with("lib.pas");
    return toolchain.family == languages::c_toolchain().family && files::is_header(path);
}

Builds builds_among(const std::vector<std::string>& paths, const std::string& stem) {
    Builds builds;
    for (const std::string& entry : paths) {
        const languages::Toolchain* const toolchain = languages::toolchain_for(entry);
        if (toolchain == nullptr || std::filesystem::path(entry).stem() != stem) continue;
        task::Grader::Build build{{}, files::name_of(entry)};
        for (const std::string& path : paths) {
            const bool is_beside = files::folder_of(path) == files::folder_of(entry);
            if (path == entry || (is_beside && is_header_for(*toolchain, path)))
                build.files[files::name_of(path)] = path;
        }
        builds.emplace(toolchain->name, std::move(build));
    }
    return builds;
}

/// The files of a zip join the task's folder, below the zip's own path.
std::vector<std::string> unpacked_attachments(Package& package) {
    std::vector<std::string> paths;
    for (const std::string& path : package.attachments) {
        if (!package.folder.files.at(path).fault.empty()) continue;
        paths.push_back(path);
        if (!path.ends_with(".zip")) continue;
        try {
            for (const auto& [inner, file] : files::open_zip(package.folder, path).files) {
                if (!file.fault.empty()) continue;
                paths.push_back(std::filesystem::path(path) / inner);
                package.folder.files[paths.back()] = file;
            }
        } catch (const UsageError&) {
            // A damaged attachment changes no score, and hands out nothing.
        }
    }
    return paths;
}

/// Gives the same build from the attachments, if they have a file of each of its names.
std::optional<task::Grader::Build> namesake_of(task::Grader::Build build,
                                               const std::vector<std::string>& attached) {
    for (auto& [name, path] : build.files) {
        const auto found = std::ranges::find(attached, files::name_of(path), files::name_of);
        if (found == attached.end()) return std::nullopt;
        path = *found;
    }
    return build;
}

}  // namespace

task::Grader grader_among(const Package& package, const std::vector<std::string>& paths,
                          const std::string& stem) {
    task::Grader grader{.by_language = builds_among(paths, stem), .module = package.facts.name};
    if (grader.by_language.empty()) throw UsageError(phrases::no_grader, stem);
    return grader;
}

bool is_part_of_a_grader(const std::string& path) {
    return text::is_among(std::filesystem::path(path).stem().string(), "grader stub") ||
           path.ends_with("lib.pas");
}

void find_handed_out(Package& package) {
    if (!package.grader) return;
    const std::vector<std::string> attached = unpacked_attachments(package);
    task::Grader& grader = *package.grader;
    for (const auto& [language, build] : grader.by_language) {
        for (const auto& [name, path] : build.files) std::ignore = package.folder.at(path);
        if (grader.rules == task::Grader::Rules::cms && !build.entry.empty()) {
            // The grader that stands in for a stub talks to no manager, so it is left out.
            Builds found = builds_among(attached, std::filesystem::path(build.entry).stem());
            if (found.contains(language)) grader.handed_out.emplace(language, found[language]);
        } else if (const auto found = namesake_of(build, attached)) {
            grader.handed_out.emplace(language, *found);
        }
    }
}

}  // namespace trojka::formats
