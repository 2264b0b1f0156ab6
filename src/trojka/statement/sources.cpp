// Finds and reads the files of a statement. They all come from the task's own tree.
#include <filesystem>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/pictures.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

void add_named_files(const files::Tree& folder, const std::string& statement,
                     const std::string& path, std::set<std::string>& paths) {
    constexpr std::size_t most = 2000;
    static const text::Regex is_text(R"((?i)\.(md|tex|sty|html?)$)");
    static const text::Regex reference(
        R"re((?|\]\(<?([^\s()<>]++)|\]:[ \t]*+(\S++)|(?i:src)=["']?([^"'<>\s]++))re"
        R"re(|\{([^{}\n]++)\}))re");
    if (paths.size() > most || !paths.insert(path).second || !is_text.is_in(path)) return;
    const bool is_tex = path.ends_with(".tex") || path.ends_with(".sty");
    const std::string source = source_of(folder, path);
    for (const text::Match& match :
         reference.search_all(is_tex ? without_tex_comments(source) : source, SIZE_MAX)) {
        const std::string name = percent_decoded(match.groups[0]);
        const std::string found = find_file(
            folder, statement, name, picture_endings + std::string(is_tex ? " .tex .sty" : ""));
        // Braces hold more than file names, so LaTeX reaches only pictures and its own folder.
        const bool is_own = is_tex && files::folder_of(found) == files::folder_of(statement) &&
                            (!files::folder_of(found).empty() || is_text.is_in(found));
        const std::string ending = text::lower_case(std::filesystem::path(found).extension());
        if (!found.empty() && (is_own || text::is_among(ending, picture_endings)))
            add_named_files(folder, statement, found, paths);
    }
}

}  // namespace

std::string without_controls(const std::string& bytes) {
    // The last two characters are the marks that hold the places of formulas.
    static const text::Regex control(
        R"([\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]|\xee\x80[\x80\x81])");
    return control.replaced(text::valid_utf8(bytes), "");
}

std::string source_of(const files::Tree& folder, const std::string& path) {
    if (folder.at(path).size > largest_source)
        throw UsageError(phrases::too_large, largest_source >> 20U);
    const std::string source = text::as_typed(folder.text(path));
    if (source.find('\0') != std::string::npos) throw UsageError(phrases::not_text);
    return without_controls(source);
}

std::string find_file(const files::Tree& folder, const std::string& statement,
                      const std::string& name, const std::string& endings) {
    std::vector<std::string> choices = text::words_of(endings);
    choices.insert(choices.begin(), "");
    const bool is_from_root = name.starts_with('/');
    for (const std::string& start :
         {is_from_root ? "." : files::folder_of(statement), std::string("./")}) {
        const std::string stem = std::filesystem::path(start + name).lexically_normal();
        for (const std::string& ending : choices) {
            if (folder.has(stem + ending)) return stem + ending;
        }
    }
    return "";
}

std::vector<std::string> files_of(const task::Task& task) {
    std::set<std::string> paths;
    for (const auto& [language, path] : task.statement)
        add_named_files(task.folder, path, path, paths);
    paths.insert(task.attachments.begin(), task.attachments.end());
    std::erase_if(paths,
                  [&](const auto& path) { return !task.folder.files.at(path).fault.empty(); });
    return {paths.begin(), paths.end()};
}

}  // namespace trojka::statement
