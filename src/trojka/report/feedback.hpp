// One page for each student, with nothing of any other.
#pragma once

#include "trojka/classroom/marks.hpp"

namespace trojka::report {

/// Gives each page to `write`, with a relative path that Windows allows and no other page has. The
/// paths of a Moodle class are those under which Moodle takes feedback back.
void write_feedback(
    const classroom::Marks& marks, Language language,
    const std::function<void(const std::string& path, const std::string& page)>& write);

}  // namespace trojka::report
