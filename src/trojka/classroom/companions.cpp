#include "trojka/classroom/companions.hpp"

#include <map>

#include "trojka/classroom/names.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {
namespace {

/// A header goes with C++. Any other file that is no source gets an executable's toolchain.
const languages::Toolchain& toolchain_of(const std::string& path) {
    const languages::Toolchain* const toolchain = languages::toolchain_for(source_name(path));
    if (toolchain != nullptr) return *toolchain;
    return files::is_header(text::lower_case(path)) ? languages::cpp_toolchain()
                                                    : languages::no_toolchain();
}

std::vector<std::string> identifiers_in(const std::string& text) {
    static const text::Regex gap(R"([^\w\x80-\xff]+)");
    return text::words_of(text::lower_case(gap.replaced(text, " ")));
}

}  // namespace

bool has_main(const HandedFile& file) {
    try {
        return file.size > sandbox::mebibyte ||
               toolchain_of(file.path).main_sign.is_in(file.read());
    } catch (const std::runtime_error&) {
        return true;
    }
}

sandbox::Files companions_of(const HandedFile& source, const HandedFiles& files) {
    const std::string folder = files::folder_of(source.path);
    const languages::Toolchain& toolchain = toolchain_of(source.path);
    std::multimap<std::string, const HandedFile*> by_word;
    for (const HandedFile& file : files) {
        if (file.path == source.path || !file.path.starts_with(folder) || !file.fault.empty() ||
            toolchain_of(file.path).family != toolchain.family ||
            file.size > languages::largest_source)
            continue;
        const bool is_built = kind_of(file.path) == FileKind::source &&
                              toolchain.modules != languages::Modules::imported;
        if (is_built && has_main(file)) continue;
        const bool is_linked = is_built && toolchain.modules == languages::Modules::linked;
        // A Python package goes by its folder's name.
        const std::filesystem::path path = file.path;
        const std::vector<std::string> words =
            identifiers_in(path.stem() == "__init__" ? path.parent_path().filename().string()
                                                     : stem_of(file.path));
        by_word.emplace(is_linked || words.empty() ? "" : words[0], &file);
    }
    sandbox::Files companions;
    std::uint64_t bytes = 0;
    std::vector<std::string> waiting =
        by_word.empty() ? std::vector<std::string>() : identifiers_in(source.read());
    for (waiting.emplace_back(); !waiting.empty();) {
        const auto found = by_word.extract(waiting.back());
        if (!found) {
            waiting.pop_back();
        } else if ((bytes += found.mapped()->size) <= languages::largest_source) {
            std::string& text = companions[source_name(found.mapped()->path).substr(folder.size())];
            text = found.mapped()->read();
            std::ranges::move(identifiers_in(text), std::back_inserter(waiting));
        }
    }
    return companions;
}

}  // namespace trojka::classroom
