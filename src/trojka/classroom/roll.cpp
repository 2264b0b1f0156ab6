#include "trojka/classroom/roll.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <set>

#include "trojka/classroom/phrases.hpp"
#include "trojka/classroom/platforms.hpp"
#include "trojka/packages/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

bool could_be_a_solution(const std::string& path) { return kind_of(path) < FileKind::document; }

/// Gives the file's path from a folder of the class, with a link to a folder written as a folder.
/// A file that lies elsewhere gives an empty path.
std::string path_from(const std::string& prefix, const HandedFile& file) {
    if (!file.path.starts_with(prefix)) return "";
    std::string path = file.path.substr(prefix.size());
    if (path.starts_with('/') || path.starts_with("../")) return "";
    const bool stands_for_folder = file.fault.uses(phrases::a_link) &&
                                   path.find('/') == std::string::npos &&
                                   !std::filesystem::path(path).has_extension();
    return stands_for_folder ? path + "/" : path;
}

/// What one folder of the class holds.
struct Level {
    Level(const HandedFiles& files, std::string folder) : prefix(std::move(folder)) {
        for (const HandedFile& file : files) {
            const std::string path = path_from(prefix, file);
            const std::size_t slash = path.find('/');
            if (slash != std::string::npos) folders.insert(path.substr(0, slash));
            if (slash == std::string::npos && could_be_a_solution(path)) loose.push_back(path);
            if (!path.empty()) paths.push_back(path);
        }
    }

    [[nodiscard]] bool holds_a_source() const {
        return std::ranges::count(loose, FileKind::source, kind_of) > 0;
    }

    std::string prefix;
    std::vector<std::string> paths;
    std::set<std::string> folders;
    /// The files directly inside that could be solutions.
    std::vector<std::string> loose;
};

struct Place {
    std::string prefix;
    Layout layout;
};

class Reading {
public:
    Reading(const HandedFiles& files, const Tasks& tasks, std::optional<Layout> asked)
        : files_(files), tasks_(tasks), asked_(asked) {}

    [[nodiscard]] Place place() const {
        const Level top(files_, "");
        if (asked_ == Layout::folders)
            return {"", is_moodle(top) ? Layout::moodle : Layout::folders};
        return class_within(top).value_or(
            Place{"", asked_.value_or(top.folders.empty() ? Layout::files : Layout::folders)});
    }

    [[nodiscard]] std::optional<Owner> owner_of(const std::string& path, Layout layout) const {
        if (std::optional<Owner> owner = platforms_owner(path, layout)) return owner;
        if (layout == Layout::google_forms && path.ends_with('/')) return std::nullopt;
        if (const std::size_t slash = path.find('/'); slash != std::string::npos)
            return Owner{path.substr(0, slash), "", path.substr(slash + 1)};
        if (layout != Layout::files || !could_be_a_solution(path)) return std::nullopt;
        const std::string name = without_task_names(tasks_, stem_of(path));
        if (name.empty() && !asked_) return std::nullopt;
        return Owner{name.empty() ? stem_of(path) : name, "", path};
    }

private:
    [[nodiscard]] bool names_a_task(const std::string& text) const {
        return !tasks_named_in(tasks_, text).empty();
    }

    [[nodiscard]] std::optional<Owner> platforms_owner(const std::string& path,
                                                       Layout layout) const {
        if (layout == Layout::moodle) return moodle_owner(path);
        if (layout == Layout::open_eclass) return open_eclass_owner(path);
        std::optional<Owner> owner;
        if (layout == Layout::canvas) owner = canvas_owner(path);
        if (layout == Layout::google_forms) owner = google_forms_owner(path);
        // Students write such names too, as in "Eleni - hop.cpp".
        if (owner && without_task_names(tasks_, owner->name).empty()) return std::nullopt;
        return owner;
    }

    static bool is_moodle(const Level& level) {
        return std::ranges::any_of(
            level.paths, [](const std::string& path) { return moodle_owner(path).has_value(); });
    }

    [[nodiscard]] bool is_open_eclass(const Level& level) const {
        static const packages::Regex work(R"((?s)(.*/)?work_\d+/\z)");
        const bool has_index = std::ranges::count(level.paths, "index.html") > 0;
        const auto is_a_name = [&](const std::string& path) {
            return !names_a_task(path) && path.find_first_of(" _") != std::string::npos;
        };
        const bool has_names = level.loose.size() > (level.prefix.empty() ? 0 : 1) &&
                               std::ranges::all_of(level.loose, is_a_name);
        return work.match(level.prefix) ? has_index || has_names : has_index && has_names;
    }

    /// Most solutions must fit. Inside a lone folder they must also have several owners, since one
    /// student's names could fit by chance.
    [[nodiscard]] bool fits(const Level& level, Layout layout) const {
        std::set<std::string> owners;
        std::ptrdiff_t lead = 0;
        for (const std::string& path : level.paths) {
            const std::optional<Owner> owner = platforms_owner(path, layout);
            if (owner) owners.insert(owner->name + owner->id);
            lead += owner ? 1 : -static_cast<int>(could_be_a_solution(path));
        }
        return lead > 0 && (owners.size() > 1 || (level.prefix.empty() && !asked_));
    }

    [[nodiscard]] std::optional<Layout> platform_of(const Level& level) const {
        if (is_moodle(level)) return Layout::moodle;
        if (fits(level, Layout::canvas)) return Layout::canvas;
        if (fits(level, Layout::google_forms)) return Layout::google_forms;
        if (is_open_eclass(level)) return Layout::open_eclass;
        return std::nullopt;
    }

    /// Looks for the class in this folder, or in a chain of lone folders below it.
    [[nodiscard]] std::optional<Place> class_within(const Level& level) const {
        if (const std::optional<Layout> layout = platform_of(level))
            return Place{level.prefix, *layout};
        const bool is_top = level.prefix.empty();
        if (level.folders.size() == 1 && (level.loose.empty() || (is_top && !asked_))) {
            const std::string& lone = *level.folders.begin();
            if (!is_top && !asked_ && names_a_task(lone)) return std::nullopt;
            return class_within(Level(files_, level.prefix + lone + "/"));
        }
        if (is_top) return std::nullopt;
        if (asked_) return Place{level.prefix, *asked_};
        const auto is_part_of_a_hand_in = [&](const std::string& name) {
            return name == "src" || names_a_task(name);
        };
        if (level.holds_a_source() || std::ranges::any_of(level.folders, is_part_of_a_hand_in))
            return std::nullopt;
        if (level.folders.size() > 1) return Place{level.prefix, Layout::folders};
        if (level.folders.empty() && level.loose.size() > 1 &&
            std::ranges::none_of(level.loose, is_part_of_a_hand_in))
            return Place{level.prefix, Layout::files};
        return std::nullopt;
    }

    const HandedFiles& files_;
    const Tasks& tasks_;
    std::optional<Layout> asked_;
};

Message name_of(Layout layout) {
    constexpr std::array platforms{"Moodle", "Canvas", "Google Forms", "Open eClass"};
    if (layout <= Layout::files)
        return Message(layout == Layout::folders ? phrases::folders : phrases::files);
    return Message(phrases::download, platforms.at(static_cast<std::size_t>(layout) - 2));
}

void note_stray(Roll& roll, const HandedFile& file) {
    const bool is_doubtful =
        roll.layout != Layout::folders && kind_of(file.path) == FileKind::document;
    if (could_be_a_solution(file.path) || is_doubtful || !file.fault.empty())
        roll.strays.push_back(
            {file.path, file.fault.empty() ? Message(phrases::no_student) : file.fault});
}

}  // namespace

void give_labels(const std::vector<Student*>& students) {
    std::map<std::string, int> namesakes;
    for (const Student* student : students) ++namesakes[text::printable(student->name)];
    std::map<std::string, int> seen;
    for (Student* student : students) {
        const std::string name = text::printable(student->name);
        const std::string mark = student->id.empty() ? std::to_string(++seen[name]) : student->id;
        student->label = namesakes[name] == 1 ? name : name + " (" + text::printable(mark) + ")";
    }
}

Roll call_roll(HandedFiles files, const Tasks& tasks, std::optional<Layout> asked) {
    const Reading reading(files, tasks, asked);
    const Place place = reading.place();
    Roll roll{place.layout};
    // The first part of the key sorts, and the others tell students apart.
    std::map<std::array<std::string, 3>, HandIn> by_name;
    bool has_old_encoding = false;
    for (HandedFile& file : files) {
        const std::string path = path_from(place.prefix, file);
        std::optional<Owner> owner = reading.owner_of(path, place.layout);
        if (!owner) {
            note_stray(roll, file);
            continue;
        }
        HandIn& hand_in = by_name[{text::folded(owner->name), owner->name, owner->id}];
        Student& student = hand_in.student;
        student.name = text::escaped_utf8(owner->name);
        student.id = text::escaped_utf8(owner->id);
        if (student.moodle_folder.empty()) student.moodle_folder = owner->moodle_folder;
        has_old_encoding = has_old_encoding || student.name != owner->name;
        if (file.fault.empty() && path.ends_with('/')) continue;
        file.path = owner->path.empty() ? owner->name : owner->path;
        hand_in.files.push_back(std::move(file));
    }
    std::vector<Student*> students;
    students.reserve(by_name.size());
    roll.hand_ins.reserve(by_name.size());
    for (auto& [key, hand_in] : by_name)
        students.push_back(&roll.hand_ins.emplace_back(std::move(hand_in)).student);
    give_labels(students);

    roll.remarks.emplace_back(phrases::layout, name_of(place.layout), roll.hand_ins.size());
    if (!place.prefix.empty() && place.layout <= Layout::files && !asked)
        roll.remarks.emplace_back(phrases::wrapper, text::escaped_utf8(place.prefix));
    if (has_old_encoding) roll.remarks.emplace_back(phrases::old_encoding);
    return roll;
}

}  // namespace trojka::classroom
