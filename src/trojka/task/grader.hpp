// The jury's files that are built together with a student's source.
#pragma once

#include <map>
#include <string>

namespace trojka::task {

struct Grader {
    /// The judge whose way of building is followed. Polygon's and trojka.yaml's is CMS's.
    enum class Rules { cms, kattis, dmoj };

    /// The paths of files in the task's folder, by their paths beside the student's source.
    using Files = std::map<std::string, std::string>;

    struct Build {
        Files files{};
        /// The name of the source among them that starts the program. Under Kattis's rules there
        /// may be none, and then the student's own does.
        std::string entry{};
    };

    Rules rules = Rules::cms;
    /// The key is a toolchain's name, such as C++. No other language can be used.
    std::map<std::string, Build> by_language{};
    /// The same for the grader that the task gives to students, if it has one.
    std::map<std::string, Build> handed_out{};
    /// The stem that the student's file gets, which a grader imports. Empty means the task's name.
    std::string module{};
    /// DMOJ includes this header at the top of the source, and renames a `main` unless it is
    /// allowed.
    std::string header{};
    bool allows_main = false;
};

}  // namespace trojka::task
