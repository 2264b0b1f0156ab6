// Writes the task in new_task/. A comment there that begins with "en:" or "el:", and a file with
// ".en" or ".el" in its name, belong to that language alone.
#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/formats/export.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {

std::map<std::string, std::string> embedded_files();

namespace {

formats::Entries new_task(Language language) {
    const std::string code = document::language_code(language);
    const text::Regex own_name("\\." + code + "(?=\\.)");
    const text::Regex other_name(R"(\.(en|el)\.)");
    const text::Regex tags("(?m)^(?<kept> *(#|//) )" + code + ": |^ *(#|//) (en|el): .*\\n");
    formats::Entries entries;
    for (const auto& [path, text] : embedded_files()) {
        if (const std::string name = own_name.replaced(path, ""); !other_name.is_in(name))
            entries[name] = {tags.replaced(text, "${kept}")};
    }
    return entries;
}

Exit write_new_task(const std::string& folder, Language language) {
    namespace fs = std::filesystem;
    if (std::error_code error; fs::exists(folder, error) &&
                               !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        throw UsageError(phrases::not_empty, folder);
    formats::write_folder(new_task(language), folder);
    // A built-in task's name would win over the folder's.
    const bool needs_a_dot = folder.starts_with('-') || formats::built_in_named(folder) != nullptr;
    document::Document document;
    document.paragraph(phrases::wrote_task, text::printable(folder));
    document.paragraph(phrases::check_with);
    document.add(document::Verbatim{shell_word(program_invocation_name) + " selftest " +
                                    shell_word(needs_a_dot ? "./" + folder : folder) +
                                    (language == Language::greek ? " --lang el\n" : "\n")});
    print(document, language);
    return Exit::done;
}

}  // namespace

Command new_command() {
    const auto folder = std::make_shared<std::string>();
    return {"new",
            "Write a small whole task to start your own from",
            "trojka new sums --lang el",
            {{"DIR", "", "A new or empty folder",
              [folder](const std::string& path) { *folder = path; }, true}},
            [folder](Language language) { return write_new_task(*folder, language); }};
}

}  // namespace trojka::cli
