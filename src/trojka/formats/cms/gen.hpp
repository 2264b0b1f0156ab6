// Reads gen/GEN, which gives a CMS task's subtasks and says how to make its tests.
#pragma once

#include "trojka/formats/reader.hpp"

namespace trojka::formats {

struct GenGroup {
    struct Line {
        /// The file that is the input. If this is empty, the generator prints it.
        std::string copied;
        std::vector<std::string> arguments;
    };

    /// Negative points mean that the file has no subtasks.
    double points = -1;
    std::vector<Line> lines{};
};

std::vector<GenGroup> groups_in_gen(const std::string& text);

/// Gives the tests as cmsMake would make them, with no names and no comparison.
std::vector<task::Test> tests_from_gen(Package& package, bool needs_answers);

/// Gives the path of the source with one of these stems, or else of the executable, or an empty
/// text.
std::string program_named(const files::Tree& folder, const std::string& stems);

}  // namespace trojka::formats
