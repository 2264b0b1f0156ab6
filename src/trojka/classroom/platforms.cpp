#include "trojka/classroom/platforms.hpp"

#include "trojka/classroom/names.hpp"
#include "trojka/text/regex.hpp"

namespace trojka::classroom {
namespace {

using text::Regex;

std::optional<Owner> owner_by(const Regex& pattern, const std::string& path) {
    if (!pattern.match(path)) return std::nullopt;
    const auto part = [&](const char* group) { return pattern.match(path, group).value_or(""); };
    return Owner{part("name"), part("id"), part("path") + part("extension"), part("folder")};
}

}  // namespace

// Moodle's mod/assign/classes/downloader.php writes these names. Its default team has no id.
std::optional<Owner> moodle_owner(const std::string& path) {
    static const Regex pattern(
        R"((?s)(?<folder>(?<name>[^/]*?)(_(?<id>\d+))?_assignsubmission_[a-z0-9]+(_(?=/))?)([_/](?<path>.*))?\z)");
    std::optional<Owner> owner = owner_by(pattern, path);
    // A flat download has no folder, and every version of Moodle reads one that ends like this.
    if (owner && path[owner->moodle_folder.size()] != '/') owner->moodle_folder += '_';
    return owner;
}

// Canvas's lib/content_zipper.rb writes these names. Anonymous grading leaves the name out.
// For a quiz it is quiz_submission_zipper.rb, which drops every letter that is not ASCII.
std::optional<Owner> canvas_owner(const std::string& path) {
    static const Regex quiz(
        R"((?s)(?<name>[-a-z0-9_]*?)_*(?<id>\d+)_question_\d+_\d+_(?<path>.+)\z)");
    if (std::optional<Owner> owner = owner_by(quiz, path)) {
        if (owner->name.empty()) owner->name = owner->id;
        return owner;
    }
    static const Regex pattern(
        R"((?s)(LATE_(?=anon_))?(?<name>[^/ A-Z]+?)_(LATE_|late_)?(?<id>\d+|(?<=anon_)[^_/]+)_(\d+_(?<path>.+)|(?<extension>(text|link)\.html))\z)");
    return owner_by(pattern, path);
}

// A name is the assignment's, the student's user name, a word for "attempt" and the time. The file
// that has nothing after the time is Blackboard's receipt. This owner's name still has the
// assignment's.
std::optional<Owner> blackboard_owner(const std::string& path) {
    static const Regex pattern(
        R"((?s)(?<name>[^/]+_[^/]+?)_[^_/\d]+_(?<time>\d{4}(-\d\d){5})(_(?<path>.+)|\.txt)\z)");
    std::optional<Owner> owner = owner_by(pattern, path);
    if (!owner) return owner;
    const std::string time = pattern.match(path, "time").value_or("");
    std::tm parts{};
    strptime(time.c_str(), "%Y-%m-%d-%H-%M-%S", &parts);
    owner->time = timegm(&parts);
    owner->is_handed_in = !owner->path.empty();
    owner->path = time + "/" + owner->path;
    return owner;
}

// Microsoft Teams keeps what was turned in apart from what a student is still working on.
std::optional<Owner> teams_owner(const std::string& path) {
    static const Regex pattern(R"((?s)(Submitted|Working) files/(?<name>[^/]+)/(?<path>.*)\z)");
    std::optional<Owner> owner = owner_by(pattern, path);
    if (owner) owner->is_handed_in = path.starts_with("Submitted");
    return owner;
}

// Each question that takes files has a folder, whose name may tell the task. Google Drive numbers a
// name that comes twice.
std::optional<Owner> google_forms_owner(const std::string& path) {
    static const Regex pattern(
        R"((?s)(?<path>([^/]*\(File responses\)/)*[^/]+) - (?!Copy\b|Αντ(ί|ι)γραφ)(?<name>[^/]+?)( ?\(\d+\))?(?<extension>(\.tar)?\.[^./ ]+)\z)");
    return owner_by(pattern, path);
}

// Open eClass's modules/work names a file, or a folder of several, after the student, with the
// register number and the user name if there are any.
std::optional<Owner> open_eclass_owner(const std::string& path) {
    static const Regex pattern(R"((?s)(?<name>.+?)([ _]?(?<id>\d+))?([ _]\((?<path>[^()]+)\))?\z)");
    const std::size_t slash = path.find('/');
    const bool is_file = slash == std::string::npos;
    std::optional<Owner> owner = owner_by(pattern, is_file ? stem_of(path) : path.substr(0, slash));
    if (!owner || path == "index.html") return std::nullopt;
    return Owner{owner->name, owner->id.empty() ? owner->path : owner->id,
                 is_file ? path : path.substr(slash + 1)};
}

}  // namespace trojka::classroom
