#pragma once

#include "trojka/serve/frame.hpp"

namespace trojka::serve {

/// Writes the fragment with the table of students by tasks, and the commonest causes.
std::string overview(const Visit& visit);

/// Writes the page that keeps the overview up to date.
std::string coach_page(const Visit& visit);

/// Writes the students' links, to be printed and cut. `origin` is the server's address.
std::string links_page(const Visit& visit, const std::string& origin);

/// Writes the list of a student's submissions, with the report and the source of one, if it is
/// given.
std::string submissions_page(const Visit& visit, const Member& student,
                             const std::optional<Submission>& opened);

}  // namespace trojka::serve
