// Tells a class's layout from the names of its files.
//
// A platform is known by the names that it writes. Without one, the class is the first folder, down
// a chain of lone folders, that has a folder or a file for each student. That reading is then
// doubted if its students look like tasks, or like whole classes.
#pragma once

#include "trojka/classroom/handed_files.hpp"
#include "trojka/classroom/names.hpp"
#include "trojka/classroom/platforms.hpp"

namespace trojka::classroom {

enum class Layout { folders, files, moodle, canvas, google_forms, open_eclass, blackboard, teams };

bool could_be_a_solution(const std::string& path);

class Reading {
public:
    /// The layout that is asked for may be `folders`, `files` or `google_forms`. The files and the
    /// tasks must outlive the reading.
    Reading(const HandedFiles& files, const Tasks& tasks, std::optional<Layout> asked);

    /// Gives nothing for a file that is no student's.
    [[nodiscard]] std::optional<Owner> owner_of(const HandedFile& file) const;

    /// The folder that holds the class, with its last /, or else empty.
    std::string prefix;
    Layout layout = Layout::folders;
    /// Why the class could be read in another way too, or else empty.
    Message doubt;

private:
    struct Level;

    [[nodiscard]] std::optional<Owner> platforms_owner(const std::string& path, Layout of) const;
    [[nodiscard]] bool is_personal(const std::string& name) const;
    [[nodiscard]] bool fits(const Level& level, Layout platform) const;
    [[nodiscard]] bool is_open_eclass(const Level& level) const;
    bool is_google_forms(const Level& level);
    std::optional<Layout> platform_of(const Level& level);
    std::optional<Layout> class_within(const Level& level);
    [[nodiscard]] Message doubt_about_students() const;

    const HandedFiles& files_;
    const Tasks& tasks_;
    std::optional<Layout> asked_;
};

}  // namespace trojka::classroom
