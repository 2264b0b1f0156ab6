#include "trojka/classroom/layout.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "trojka/classroom/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

using Names = std::set<std::string>;

/// Gives the file's path from a folder of the class, with a link to a folder written as a folder.
/// A file that lies elsewhere gives an empty path.
std::string path_from(const std::string& prefix, const HandedFile& file) {
    if (!file.path.starts_with(prefix)) return "";
    std::string path = file.path.substr(prefix.size());
    if (path.starts_with('/') || path.starts_with("../")) return "";
    const bool stands_for_folder = file.flaw == files::Flaw::link &&
                                   path.find('/') == std::string::npos &&
                                   !std::filesystem::path(path).has_extension();
    return stands_for_folder ? path + "/" : path;
}

/// Gives the largest set of names that stand side by side among these solutions' paths, and could
/// be students'. In a class of several, a folder that also has a name such as main is a project.
Names names_side_by_side(const std::vector<std::string>& paths, const Tasks& tasks, bool is_alone) {
    std::map<std::string, Names> by_folder;
    for (const std::string& path : paths) {
        for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
            end = path.find('/', at);
            const std::string part =
                end == std::string::npos ? stem_of(path) : path.substr(at, end - at);
            by_folder[path.substr(0, at)].insert(personal_part(tasks, part));
        }
    }
    Names largest;
    for (auto& [folder, names] : by_folder) {
        if ((names.erase("") == 0 || is_alone) && names.size() > largest.size()) largest = names;
    }
    return largest;
}

}  // namespace

bool could_be_a_solution(const std::string& path) { return kind_of(path) < FileKind::document; }

/// What one folder of the class holds.
struct Reading::Level {
    Level(const HandedFiles& files, std::string folder) : prefix(std::move(folder)) {
        for (const HandedFile& file : files) {
            const std::string path = path_from(prefix, file);
            const std::size_t slash = path.find('/');
            if (slash != std::string::npos) folders.insert(path.substr(0, slash));
            if (could_be_a_solution(path))
                (slash == std::string::npos ? loose : deeper).push_back(path);
            if (!path.empty()) paths.push_back(path);
        }
    }

    std::string prefix;
    std::vector<std::string> paths;
    Names folders;
    /// The files that could be solutions, directly inside and in the folders.
    std::vector<std::string> loose;
    std::vector<std::string> deeper;
};

Reading::Reading(const HandedFiles& files, const Tasks& tasks, std::optional<Layout> asked)
    : files_(files), tasks_(tasks), asked_(asked) {
    const Level top(files_, "");
    if (asked_ == Layout::folders) {
        layout = fits(top, Layout::moodle) ? Layout::moodle : Layout::folders;
    } else if (const std::optional<Layout> found = class_within(top)) {
        layout = *found;
    } else {
        prefix.clear();
        const bool has_only_files =
            top.folders.empty() || (top.deeper.empty() && top.loose.size() > 1);
        layout = asked_.value_or(has_only_files ? Layout::files : Layout::folders);
    }
    if (!asked_ && doubt.empty() && layout <= Layout::files) doubt = doubt_about_students();
}

std::optional<Owner> Reading::owner_of(const HandedFile& file) const {
    const std::string path = path_from(prefix, file);
    if (std::optional<Owner> owner = platforms_owner(path, layout)) return owner;
    if (layout == Layout::teams || (layout == Layout::google_forms && path.ends_with('/')) ||
        (layout == Layout::google_forms && path.find("(File responses)/") != std::string::npos))
        return std::nullopt;
    if (const std::size_t slash = path.find('/'); slash != std::string::npos)
        return Owner{path.substr(0, slash), "", path.substr(slash + 1)};
    if (layout != Layout::files || !could_be_a_solution(path)) return std::nullopt;
    if (!asked_ && !is_personal(stem_of(path))) return std::nullopt;
    const std::string name = without_task_names(tasks_, stem_of(path));
    return Owner{name.empty() ? stem_of(path) : name, "", path};
}

std::optional<Owner> Reading::platforms_owner(const std::string& path, Layout of) const {
    std::optional<Owner> owner;
    switch (of) {
        case Layout::moodle: return moodle_owner(path);
        case Layout::open_eclass: return open_eclass_owner(path);
        case Layout::blackboard: return blackboard_owner(path);
        case Layout::teams: return teams_owner(path);
        case Layout::canvas: owner = canvas_owner(path); break;
        case Layout::google_forms: owner = google_forms_owner(path); break;
        default: break;
    }
    // Students write such names too, as in "Eleni - hop.cpp".
    return owner && is_personal(owner->name) ? owner : std::nullopt;
}

bool Reading::is_personal(const std::string& name) const {
    return !personal_part(tasks_, name).empty();
}

/// One name is enough to tell a platform that writes a long mark in each. For the others most
/// solutions must fit. Inside a lone folder they must also have several owners, since one student's
/// names could fit by chance.
bool Reading::fits(const Level& level, Layout platform) const {
    Names owners;
    std::ptrdiff_t lead = 0;
    for (const std::string& path : level.paths) {
        const std::optional<Owner> owner = platforms_owner(path, platform);
        if (owner) owners.insert(owner->name + owner->id);
        lead += owner ? 1 : -static_cast<int>(could_be_a_solution(path));
    }
    if (platform == Layout::moodle) return !owners.empty();
    return lead > 0 && (owners.size() > 1 || platform >= Layout::blackboard ||
                        (level.prefix.empty() && !asked_));
}

bool Reading::is_open_eclass(const Level& level) const {
    static const text::Regex work(R"((?s)(.*/)?work_\d+/\z)");
    static const text::Regex full_name(R"(\S+[ _]\S.*\d[ _]\([^()]+\)(\.\w+)?\z)");
    std::vector<std::string> entries = level.loose;
    entries.insert(entries.end(), level.folders.begin(), level.folders.end());
    const auto is_a_name = [&](const std::string& path) {
        return tasks_named_in(tasks_, path).empty() &&
               path.find_first_of(" _") != std::string::npos;
    };
    const auto is_full = [](const std::string& path) { return full_name.match(path).has_value(); };
    const bool has_index = std::ranges::count(level.paths, "index.html") > 0;
    const bool has_names =
        entries.size() > (level.prefix.empty() ? 0 : 1) && std::ranges::all_of(entries, is_a_name);
    if (work.match(level.prefix)) return has_index || has_names;
    return has_names &&
           ((has_index && !level.loose.empty()) || std::ranges::all_of(entries, is_full));
}

/// Google puts the student's name after a dash, and a student may put it before one. So a name
/// that could be a person's on both sides leaves a doubt, unless it lies in Google's own folder.
bool Reading::is_google_forms(const Level& level) {
    const auto is_in_googles_folder = [&](const std::string& path) {
        return (level.prefix + path).find("(File responses)/") != std::string::npos;
    };
    if (std::ranges::any_of(level.paths, is_in_googles_folder))
        return std::ranges::any_of(
            level.paths, [](const auto& path) { return google_forms_owner(path).has_value(); });
    if (asked_ || !fits(level, Layout::google_forms)) return false;
    std::ptrdiff_t lead = 0;
    for (const std::string& path : level.loose) {
        if (const std::optional<Owner> owner = platforms_owner(path, Layout::google_forms))
            lead += is_personal(stem_of(owner->path)) ? -1 : 1;
    }
    if (lead <= 0) doubt = Message(phrases::maybe_forms, text::escaped_utf8(level.paths.back()));
    return true;
}

std::optional<Layout> Reading::platform_of(const Level& level) {
    for (const Layout platform :
         {Layout::moodle, Layout::blackboard, Layout::teams, Layout::canvas}) {
        if (fits(level, platform)) return platform;
    }
    if (is_google_forms(level)) return Layout::google_forms;
    if (is_open_eclass(level)) return Layout::open_eclass;
    return std::nullopt;
}

/// Looks for the class in this folder, or in a chain of lone folders below it.
std::optional<Layout> Reading::class_within(const Level& level) {
    prefix = level.prefix;
    if (const std::optional<Layout> platform = platform_of(level)) return platform;
    const bool is_top = prefix.empty();
    const auto count_personal = [&](const auto& names, const auto& name_of) {
        return std::ranges::count_if(
            names, [&](const std::string& one) { return is_personal(name_of(one)); });
    };
    // A download that was unpacked may still lie beside its zip.
    const bool has_own_files =
        is_top && !asked_ ? count_personal(level.loose, stem_of) > 1 : !level.loose.empty();
    if (level.folders.size() == 1 && !has_own_files)
        return class_within(Level(files_, prefix + *level.folders.begin() + "/"));
    if (is_top) return std::nullopt;
    if (asked_) return asked_;
    if (std::ranges::count(level.loose, FileKind::source, kind_of) > 0) return std::nullopt;
    const auto students = count_personal(level.folders, std::identity());
    if (students > 1 && std::cmp_equal(students, level.folders.size())) return Layout::folders;
    if (level.folders.empty() && level.loose.size() > 1 &&
        std::cmp_equal(count_personal(level.loose, stem_of), level.loose.size()))
        return Layout::files;
    return std::nullopt;
}

Message Reading::doubt_about_students() const {
    std::map<std::string, std::vector<std::string>> solutions;
    for (const HandedFile& file : files_) {
        const std::optional<Owner> owner = owner_of(file);
        if (owner && could_be_a_solution(file.path)) solutions[owner->name].push_back(owner->path);
    }
    Names all_inner;
    std::vector<std::string> crowded;
    for (const auto& [name, paths] : solutions) {
        if (!is_personal(name)) return Message(phrases::not_a_student, text::escaped_utf8(name));
        Names inner = names_side_by_side(paths, tasks_, solutions.size() == 1);
        if (inner.size() < 2) continue;
        crowded.push_back(text::escaped_utf8(name));
        all_inner.merge(inner);
    }
    // A few names that many students share are those of their exercises.
    if (crowded.empty() || 2 * crowded.size() < solutions.size() ||
        all_inner.size() < solutions.size())
        return {};
    return Message(phrases::maybe_a_class, text::some_of(crowded));
}

}  // namespace trojka::classroom
