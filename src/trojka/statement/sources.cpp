// Finds and reads the files of a statement. They all come from the task's own tree.
#include <filesystem>

#include "trojka/files/paths.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {

std::string without_controls(const std::string& bytes) {
    static const text::Regex control(R"([\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f])");
    return control.replaced(text::valid_utf8(bytes), "");
}

std::string without_mark_entities(const std::string& source) {
    // Gumbo lets a long number wrap around.
    static const text::Regex entity(
        R"((?i)&#(?:x0*+(?:e00[01]|[\da-f]{7,}+)|0*+(?:5734[45]|\d{8,}+));?)");
    return entity.replaced(source, "\ufffd");
}

std::string source_of(const files::Tree& folder, const std::string& path) {
    if (folder.at(path).size > largest_source)
        throw UsageError(phrases::too_large, largest_source >> 20U);
    const std::string source = text::as_typed(folder.text(path));
    if (source.find('\0') != std::string::npos) throw UsageError(phrases::not_text);
    static const text::Regex mark("\ue000|\ue001");
    return mark.replaced(without_controls(source), "");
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

}  // namespace trojka::statement
