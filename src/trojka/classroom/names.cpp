#include "trojka/classroom/names.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "trojka/languages/toolchain.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::classroom {
namespace {

/// Whether a word may begin or end here: beside what is not a letter, or as in camelCase, but not
/// within a number.
bool is_word_edge(const std::string& text, std::size_t at) {
    if (at == 0 || at == text.size()) return true;
    const auto before = static_cast<unsigned char>(text[at - 1]);
    const auto after = static_cast<unsigned char>(text[at]);
    if (std::isdigit(before) != 0 && std::isdigit(after) != 0) return false;
    return std::isalpha(before) == 0 || std::isalpha(after) == 0 ||
           (std::islower(before) != 0 && std::isupper(after) != 0);
}

std::size_t find_word(const std::string& text, const std::string& word) {
    const std::string lower = text::lower_case(text);
    std::size_t at = lower.find(word);
    while (at != std::string::npos &&
           !(is_word_edge(text, at) && is_word_edge(text, at + word.size())))
        at = lower.find(word, at + 1);
    return at;
}

std::vector<std::string> spellings_of(const task::Task& task) {
    std::vector<std::string> words = task.facts.other_names;
    words.push_back(task.facts.name);
    return words;
}

}  // namespace

FileKind kind_of(const std::string& path) {
    using Extensions = std::set<std::string>;
    static const Extensions archives{".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".jar"};
    static const Extensions languages{".cs", ".js", ".ts",  ".kt",  ".rs",  ".go",  ".rb",   ".php",
                                      ".hs", ".vb", ".glo", ".psc", ".sb3", ".pyw", ".ipynb"};
    static const Extensions documents{".doc", ".docx", ".odt", ".rtf", ".pdf"};
    const std::string extension = text::lower_case(std::filesystem::path(path).extension());
    if (languages::toolchain_for(source_name(path)) != nullptr) return FileKind::source;
    if (extension == ".zip") return FileKind::zip;
    if (archives.contains(extension)) return FileKind::other_archive;
    if (languages.contains(extension)) return FileKind::other_language;
    return documents.contains(extension) ? FileKind::document : FileKind::other;
}

std::string source_name(const std::string& path) {
    if (!text::lower_case(path).ends_with(".txt")) return path;
    const std::string inner = path.substr(0, path.rfind('.'));
    return languages::toolchain_for(inner) == nullptr ? path : inner;
}

std::string stem_of(const std::string& path) {
    const std::filesystem::path stem = std::filesystem::path(source_name(path)).stem();
    return stem.extension() == ".tar" ? stem.stem() : stem;
}

std::vector<std::size_t> tasks_named_in(const Tasks& tasks, const std::string& text) {
    const std::string plain = text::folded(text);
    std::map<std::size_t, std::string> held;
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        for (const std::string& word : spellings_of(*tasks[task])) {
            if (find_word(text, word) != std::string::npos ||
                find_word(plain, text::folded(word)) != std::string::npos)
                held[task] = text::folded(word);
        }
    }
    std::vector<std::size_t> named;
    for (const auto& [task, word] : held) {
        const auto is_longer = [&part = word](const auto& other) {
            return other.second != part && other.second.find(part) != std::string::npos;
        };
        if (std::ranges::none_of(held, is_longer)) named.push_back(task);
    }
    return named;
}

std::string without_task_names(const Tasks& tasks, std::string text) {
    constexpr const char* marks = " _-.";
    for (const std::size_t task : tasks_named_in(tasks, text)) {
        for (const std::string& word : spellings_of(*tasks[task])) {
            if (const std::size_t at = find_word(text, word); at != std::string::npos)
                text.erase(at, word.size());
        }
    }
    text.erase(text.find_last_not_of(marks) + 1);
    return text.erase(0, text.find_first_not_of(marks));
}

std::string personal_part(const Tasks& tasks, const std::string& name) {
    // These words are folded, so they have no accents and no final sigma.
    static constexpr const char* words_for_work =
        "src source sources bin obj build debug release include lib app main java cpp python code "
        "program project solution solutions answer test tests old new final copy backup draft "
        "version other helper helpers util utils lab hw homework assignment exercise ex task "
        "problem part week ask askisi askhsh ergasia lysi lisi submission submissions submitted "
        "late feedback files of ασκηση εργασια λυση θεμα αντιγραφο τελικο προγραμμα εργαστηριο";
    static const text::Regex no_word(R"([^a-z0-9\x80-\xff]+|(?<!\d)v?\d{1,2}(?!\d))");
    std::vector<std::string> words =
        text::words_of(no_word.replaced(text::folded(without_task_names(tasks, name)), " "));
    static const text::Regex no_letters(R"([^a-zA-Z\x80-\xff]+\z)");
    if (no_letters.match(name) && tasks_named_in(tasks, name).empty()) return name;
    std::erase_if(words,
                  [](const std::string& word) { return text::is_among(word, words_for_work); });
    return words.empty() ? "" : text::folded(without_task_names(tasks, name));
}

}  // namespace trojka::classroom
