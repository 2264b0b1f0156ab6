#include <pugixml.hpp>

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "trojka/formats/reader.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

/// Chooses the best file for each of the two languages.
class StatementChoice {
public:
    /// Of two files in one language, the one with the lower rank wins. A file in a third language
    /// serves only if there is no other.
    void offer(const std::string& path, const std::string& language, std::size_t rank) {
        const bool is_greek = text::is_among(language, "el gr greek");
        const bool is_english = text::is_among(language, "en english");
        const int distance = is_greek || is_english ? 0 : (language.empty() ? 1 : 2);
        const Offer offered{distance, rank, path};
        Offer& best = best_.try_emplace(is_greek ? Language::greek : Language::english, offered)
                          .first->second;
        best = std::min(best, offered);
    }

    [[nodiscard]] task::Translations chosen() const {
        task::Translations paths;
        for (const auto& [language, offered] : best_) paths[language] = std::get<2>(offered);
        return paths;
    }

private:
    using Offer = std::tuple<int, std::size_t, std::string>;
    std::map<Language, Offer> best_;
};

/// Gives the language of a file whose name does not tell it, if its letters do.
std::string language_of(const files::File& file, const std::string& form) {
    if (form == "pdf" || !file.fault.empty() || file.size > files::largest_text) return "";
    const auto begins_a_greek_letter = [](char byte) { return byte == '\xce' || byte == '\xcf'; };
    const auto letters = std::ranges::count_if(file.read(), begins_a_greek_letter);
    return static_cast<std::uint64_t>(letters) > file.size / 10 ? "el" : "";
}

/// Looks for names such as statement.md, problem.el.tex, english.pdf and TASK_en.pdf.
task::Translations statements_by_name(const Package& package) {
    static const text::Regex pattern(
        R"(^(?<folder>(?:problem_)?statements?/|testo/|attachments/|)(?<stem>[^/]+?))"
        R"((?:[._-](?<language>[a-z]{2}|english|greek)(?:-[a-z]{2})?)?\.(?<form>md|tex|html?|pdf|txt)$)");
    // CMS shows its contestants the PDF, and the LaTeX beside it needs a class that it lacks.
    const std::string forms =
        package.facts.format == "cms" ? "pdf md tex html txt" : "md tex html pdf txt";
    const std::string name = text::lower_case(package.facts.name);
    StatementChoice choice;
    for (const std::string& path : package.folder.below("")) {
        const auto match = pattern.search(text::lower_case(path));
        if (!match) continue;
        const std::string& folder = match->groups[0];
        const std::string& stem = match->groups[1];
        const std::string& form = match->groups[3];
        const bool is_attached = folder == "attachments/";
        const bool is_language =
            !folder.empty() && text::is_among(stem, "en el english greek italian");
        // A text with the task's own name could be a test, or the jury's notes.
        const bool is_named =
            text::is_among(stem, "statement problem testo εκφώνηση Εκφώνηση") ||
            (stem == "index" && folder == "statement/" && package.facts.format == "ioi") ||
            (stem == name && (!folder.empty() || form == "pdf" || form == "tex"));
        if ((!is_named && !is_language) || (is_attached && form != "pdf")) continue;
        const std::string& language = is_language ? stem : match->groups[2];
        choice.offer(path,
                     language.empty() ? language_of(package.folder.files.at(path), form) : language,
                     forms.find(form) + (is_attached ? forms.size() : 0));
    }
    return choice.chosen();
}

void find_polygon_statements(Package& package) {
    pugi::xml_document xml;
    xml.load_string(package.folder.text("problem.xml").c_str());
    const pugi::xml_node problem = xml.child("problem");
    const std::string types = "application/x-tex text/html application/pdf";
    StatementChoice choice;
    for (const pugi::xml_node one : problem.child("statements").children("statement")) {
        if (const std::string path = one.attribute("path").value(); package.folder.has(path))
            choice.offer(path, one.attribute("language").value(),
                         types.find(one.attribute("type").value()));
    }
    if (package.statement.empty()) package.statement = choice.chosen();
    for (const pugi::xml_node one : problem.child("files").child("attachments").children("file")) {
        if (const std::string path = one.attribute("path").value(); package.folder.has(path))
            package.attachments.push_back(path);
    }
}

/// Reads a key that is a file, or a file for each language.
void read_translations(const files::Tree& folder, const Yaml& given, task::Translations& paths) {
    if (!given) return;
    paths.clear();
    const auto add = [&](Language language, const Yaml& file) {
        if (!file) return;
        const std::string path = std::filesystem::path(file.text()).lexically_normal();
        if (!folder.has(path)) file.refuse(phrases::no_such_file, file.text());
        paths[language] = path;
    };
    if (!given.is_map()) return add(Language::english, given);
    given.allow_only("en el");
    add(Language::english, given["en"]);
    add(Language::greek, given["el"]);
}

}  // namespace

void find_statements(Package& package, const Yaml& settings) {
    const files::Tree& folder = package.folder;
    if (package.facts.format == "polygon") {
        find_polygon_statements(package);
    } else {
        package.attachments = folder.below(package.facts.format == "cms" ? "att" : "attachments");
        if (package.facts.format == "ioi" && package.attachments.empty())
            package.attachments = folder.below("public");
    }
    if (package.statement.empty()) package.statement = statements_by_name(package);
    read_translations(folder, settings["statement"], package.statement);
    read_translations(folder, settings["hints"], package.hints);
    read_translations(folder, settings["editorial"], package.editorial);
}

}  // namespace trojka::formats
