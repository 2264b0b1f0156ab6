// A package for a judge, held in memory, and the formats that make one.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "trojka/task/task.hpp"

namespace trojka::exporter {

struct Entry {
    enum class Kind { file, executable, link };

    /// The contents of a link are the path, within the package, of the file that it leads to.
    std::string contents;
    Kind kind = Kind::file;
};

/// The key is the entry's path in the package.
using Entries = std::map<std::string, Entry>;

struct Request {
    const task::Task& task;
    /// The language of the checker's messages.
    Language language = Language::english;
    /// Whether the checker keeps its reasons to itself.
    bool quiet_checker = false;
    bool zip = false;
    /// The last part of the package's path.
    std::string folder_name{};
    /// Turns a C++17 source into a static executable.
    std::function<std::string(const std::string& source)> compile{};
};

struct Package {
    Entries entries{};
    /// The steps that the judge's admin still has to take.
    std::vector<std::string> steps{};
    /// Every path in a zip of the package begins with this prefix.
    std::string zip_prefix{};
};

Package dmoj_package(const Request& request);
Package kattis_package(const Request& request);
Package domjudge_package(const Request& request);
Package cms_package(const Request& request);
Package testlib_package(const Request& request);

}  // namespace trojka::exporter
