#include <filesystem>

#include "trojka/os/error.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/templates.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/site.hpp"

namespace trojka::serve {

std::map<std::string, Asset> read_assets() {
    namespace fs = std::filesystem;
    const std::map<std::string, std::string> types{{".js", "text/javascript; charset=utf-8"},
                                                   {".css", "text/css; charset=utf-8"},
                                                   {".woff2", "font/woff2"}};
    std::map<std::string, Asset> assets;
    // Files under one address are joined, so that a page makes few requests.
    const auto add = [&](const fs::path& address, const std::string& contents) {
        Asset& asset = assets["/assets" / address];
        asset.type = types.at(address.extension());
        asset.contents += contents + (asset.type.starts_with("text/") ? "\n" : "");
    };
    const fs::path libraries = "/usr/share/javascript";
    try {
        for (const fs::path path :
             {"codemirror/lib/codemirror.css", "codemirror/lib/codemirror.js",
              "codemirror/mode/clike/clike.js", "codemirror/mode/pascal/pascal.js",
              "codemirror/mode/python/python.js", "codemirror/addon/edit/matchbrackets.js",
              "katex/katex.min.css", "katex/katex.js"})
            add("libraries" + path.extension().string(), os::read_file(libraries / path));
        for (const fs::path& path : fs::directory_iterator(libraries / "katex/fonts")) {
            if (path.extension() == ".woff2") add("fonts" / path.filename(), os::read_file(path));
        }
    } catch (const std::runtime_error& error) {
        throw Fault(phrases::needs_libraries, message_of(error));
    }
    add("lesson.css", report::templates::embedded_files().at("style.css"));
    for (const auto& [name, contents] : embedded_files()) add(name, contents);
    return assets;
}

}  // namespace trojka::serve
