// How each school platform names the files of its download. A function gives nothing for a path
// that its platform would not write.
#pragma once

#include <ctime>
#include <optional>
#include <string>

namespace trojka::classroom {

/// Whose a file is.
struct Owner {
    std::string name;
    /// The platform's id for the student, or else empty.
    std::string id{};
    /// The file's path within the hand-in, with the platform's additions taken off.
    std::string path{};
    /// The folder in which Moodle takes feedback back, or else empty.
    std::string moodle_folder{};
    /// Whether the file only shows that the student exists, and was not handed in by them.
    bool is_handed_in = true;
    /// When the file was handed in, if its name says so.
    std::optional<std::time_t> time{};
};

std::optional<Owner> moodle_owner(const std::string& path);
std::optional<Owner> canvas_owner(const std::string& path);
std::optional<Owner> blackboard_owner(const std::string& path);
std::optional<Owner> teams_owner(const std::string& path);
std::optional<Owner> google_forms_owner(const std::string& path);
std::optional<Owner> open_eclass_owner(const std::string& path);

}  // namespace trojka::classroom
