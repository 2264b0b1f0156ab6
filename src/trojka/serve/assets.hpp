#pragma once

#include <map>
#include <string>

namespace trojka::serve {

struct Asset {
    std::string contents;
    std::string type;
};

/// Reads every file that a page loads, by its address. CodeMirror and KaTeX come from the system's
/// packages. Throws MachineFault if one is not installed.
std::map<std::string, Asset> read_assets();

/// Gives the files of the folder "page", which the build compiles in.
std::map<std::string, std::string> embedded_files();

}  // namespace trojka::serve
