#include "trojka/statement/statement.hpp"

#include <algorithm>
#include <filesystem>

#include "trojka/document/convert.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/statement/converters.hpp"
#include "trojka/statement/phrases.hpp"
#include "trojka/statement/pictures.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/statement/samples.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

std::string ending_of(const std::string& path) {
    return text::lower_case(std::filesystem::path(path).extension());
}

Node offer(const std::string& name) {
    Node link = element("a", name);
    link.attributes["download"] = name;
    return link;
}

/// Reads one text of a task into `result`.
struct Typesetter {
    void read(const task::Translations& paths, const Phrase& name) {
        if (paths.empty()) task::refuse_for_want_of(name);
        path = paths.contains(language) ? paths.at(language) : paths.begin()->second;
        try {
            ending_of(path) == ".tex" ? read_latex_or_another_form() : read_form();
        } catch (const UsageError& error) {
            throw UsageError(phrases::in_file, path, error.message());
        }
        take_title();
        walk(result.blocks, [&](Node& node) { settle_link(node); });
        if (medium == Medium::handout) add_mathml();
        for (Message& problem : result.problems) problem = Message(phrases::in_file, path, problem);
    }

    void read_form() {
        const std::string ending = ending_of(path);
        if (ending == ".pdf") return read_pdf();
        const std::string source = source_of(task.folder, path);
        if (!text::is_utf8(task.folder.text(path))) result.problems.emplace_back(phrases::not_utf8);
        if (ending == ".tex") {
            Latex latex = read_latex(task, path, language);
            result.blocks = std::move(latex.blocks);
            result.problems.insert(result.problems.end(), latex.problems.begin(),
                                   latex.problems.end());
            has_own_samples = latex.has_samples;
        } else if (ending == ".html" || ending == ".htm") {
            result.blocks = read_html(source);
        } else if (ending == ".md" || ending == ".markdown") {
            result.blocks = read_markdown(with_places_marked(source));
        } else {
            static const text::Regex comment(R"((?s)<!--.*?(-->|\z))");
            result.blocks = {{"pre", text::with_last_line_ended(comment.replaced(source, ""))}};
        }
        gather_pictures(result, task, path, language);
    }

    /// The other forms are files of the same name. The last resort is the source itself.
    void read_latex_or_another_form() {
        try {
            return read_form();
        } catch (const Error& error) {
            const std::string stem = "/" + std::filesystem::path(path).replace_extension().string();
            const std::string other = find_file(task.folder, "", stem, ".md .html .pdf");
            const bool has_other = "/" + other != stem && !other.empty();
            result.problems.emplace_back(has_other ? phrases::other_form : phrases::shown_as_source,
                                         error.message(), path);
            if (has_other) {
                path = other;
                return read_form();
            }
        }
        static const text::Regex joint(R"((?m)(?<![\\ ]) *+%$)");
        const std::string source = without_tex_comments(source_of(task.folder, path));
        result.blocks = {{"pre", text::with_last_line_ended(joint.replaced(source, ""))}};
    }

    void read_pdf() {
        const std::string name = text::printable(files::name_of(path));
        const std::string pdf = task.folder.text(path);
        if (pdf.substr(0, 1024).find("%PDF") == std::string::npos)
            throw UsageError(phrases::not_pdf);
        result.attachments[name] = task.folder.at(path);
        Node viewer{"object"};
        viewer.attributes["data"] = name;
        try {
            if (medium == Medium::text) result.blocks = paragraphs_of_pdf(pdf);
            if (medium != Medium::text) viewer.children = pictures_of_pdf(pdf);
        } catch (const Error& error) {
            // The browser's viewer then shows the file, so a lesson loses nothing.
            if (medium != Medium::lesson) result.problems.push_back(error.message());
        }
        if (medium != Medium::text) result.blocks.push_back(std::move(viewer));
        if (medium == Medium::judge) return;
        Node line = element("p", Message(phrases::as_a_file).text(language) + " ");
        line.children.push_back(offer(name));
        result.blocks.insert(result.blocks.begin(), std::move(line));
    }

    [[nodiscard]] Nodes paragraphs_of_pdf(const std::string& pdf) const {
        // A long line was broken by the page's margin, and a short one by its writer.
        constexpr std::size_t full_line = 70;
        Nodes runs;
        for (const std::string& line : lines_of(text_of_pdf(task, pdf))) {
            runs.push_back({"", line + " "});
            if (text::width_of(text::trimmed(line)) < full_line)
                runs.push_back({text::trimmed(line).empty() ? "p" : "br"});
        }
        return as_blocks(std::move(runs));
    }

    Nodes pictures_of_pdf(const std::string& pdf) {
        constexpr std::size_t most_pages = 20;
        std::vector<std::string> pages = pages_of_pdf(task, pdf, most_pages + 1);
        if (pages.size() > most_pages) throw UsageError(phrases::many_pages, most_pages);
        Nodes blocks(pages.size(), {"p"});
        for (std::size_t page = 0; page < pages.size(); ++page) {
            const std::string name = "page-" + std::to_string(page + 1);
            Node& picture = blocks[page].children.emplace_back(Node{"img"});
            picture.attributes["src"] = add_picture(result, name, std::move(pages[page]));
            picture.attributes["width"] = "100%";
        }
        return blocks;
    }

    /// Two comments mark where the samples go, and a built-in task's picture of the first one.
    std::string with_places_marked(const std::string& markdown) {
        static const text::Regex place("(?m)^<!-- (samples|picture) -->$");
        return replace_each(place, markdown, [&](const text::Match& match, const std::string&) {
            if (match.groups[0] == "samples") return std::string("\n{{remainingsamples}}\n");
            if (task.built_in == nullptr) return std::string();
            const std::string input = task.input(task.samples.at(0));
            const std::string answer = task.answer(task.samples.at(0));
            portable::TextSource input_source(input);
            portable::TextSource answer_source(answer);
            const document::Document explanation =
                task.built_in->explain(input_source, &answer_source, {});
            const document::Picture& picture = *explanation.first<document::Picture>();
            const std::string name =
                "sample-1." + std::string(document::language_code(language)) + ".svg";
            result.pictures[name] = document::svg_of(picture, language);
            return "![" + document::caption_of(picture, language) + "](" + name + ")";
        });
    }

    /// A first heading above all the others is the title. The others then start at the second
    /// level.
    void take_title() {
        Nodes& blocks = result.blocks;
        const auto count = [&](const char* tag) {
            return std::ranges::count(blocks, tag, &Node::tag);
        };
        result.title = task.facts.title;
        if (!blocks.empty() && blocks[0].tag == "h1") {
            const std::string words = text::first_line(words_in(blocks[0].children));
            if (count("h1") == 1 || words == result.title) {
                result.title =
                    words.empty() ? result.title : text::trimmed(words_in(blocks[0].children));
                blocks.erase(blocks.begin());
            }
        }
        const std::string top = count("h1") > 0 ? "h1" : (count("h2") > 0 ? "h2" : "h3");
        walk(blocks, [&](Node& node) {
            if (text::is_among(node.tag, "h1 h2 h3")) node.tag = node.tag <= top ? "h2" : "h3";
        });
    }

    /// A link leads to the web or to an attachment. Any other keeps only its words.
    void settle_link(Node& link) const {
        static const text::Regex web(R"((?i)^https?://[^\s"<>\\]+\z)");
        const std::string address = link["href"];
        if (address.empty() || web.is_in(address)) return;
        link.attributes.clear();
        const std::string name = files::name_of(percent_decoded(address));
        if (result.attachments.contains(name)) link.attributes["download"] = name;
    }

    void add_mathml() {
        std::vector<Node*> nodes;
        std::vector<std::pair<std::string, bool>> formulas;
        walk(result.blocks, [&](Node& node) {
            if (node["rough"].empty()) return;
            nodes.push_back(&node);
            formulas.emplace_back(node.text, !node["display"].empty());
        });
        if (nodes.empty()) return;
        try {
            for (auto node = nodes.begin(); const std::string& markup : mathml_of(task, formulas))
                (*node++)->attributes["mathml"] = markup;
        } catch (const Error& error) {
            result.problems.emplace_back(phrases::plain_formulas, error.message());
        }
    }

    const judge::RunnableTask& task;
    Language language;
    Medium medium;
    Statement result{};
    std::string path{};
    bool has_own_samples = false;
};

/// Gives the links to the task's attachments.
Node attach_files(Statement& statement, const task::Task& task) {
    Node links{"p"};
    for (const std::string& path : task.attachments) {
        const files::File& file = task.folder.files.at(path);
        if (!file.fault.empty()) {
            statement.problems.emplace_back(phrases::in_file, path, file.fault);
            continue;
        }
        std::string name = text::printable(files::name_of(path));
        if (statement.attachments.contains(name)) name = text::printable(path);
        std::ranges::replace(name, '/', '-');
        statement.attachments[name] = file;
        if (!links.children.empty()) links.children.push_back({"", ", "});
        links.children.push_back(offer(name));
    }
    return links;
}

Node limits_of(const task::Facts& facts, const Options& options, Language language) {
    const auto is_stated = [&](const char* key) {
        return std::ranges::count(facts.assumed, key, &task::Assumption::key) == 0;
    };
    std::string words;
    const auto add = [&](const Phrase& phrase, const Message& value) {
        words += (words.empty() ? "" : " ") + Message(phrase, value).text(language);
    };
    const double seconds = options.seconds.value_or(is_stated("seconds") ? facts.seconds : 0);
    if (seconds > 0) add(phrases::time_limit, text::number(text::decimal(seconds)));
    if (options.memory_mib || is_stated("memory_mib"))
        add(phrases::memory_limit, Message(options.memory_mib.value_or(facts.memory_mib)));
    if (!facts.files.input.empty()) add(phrases::input_file, Message(facts.files.input));
    if (!facts.files.output.empty()) add(phrases::output_file, Message(facts.files.output));
    Node limits = element("p", words);
    limits.attributes["class"] = "limits";
    return limits;
}

/// A picture or a displayed formula belongs to the hint before it, as a list or a table does.
bool begins_a_hint(const Node& block) {
    if (block.tag != "p") return block.tag == "h2" || block.tag == "h3";
    return std::ranges::any_of(block.children, [](const Node& part) {
        return part.tag != "img" && part["display"].empty() &&
               !text::trimmed(words_in({part})).empty();
    });
}

}  // namespace

Statement statement_of(const judge::RunnableTask& task, Language language, const Options& options) {
    Statement attached;
    Node links = attach_files(attached, task);
    Typesetter typesetter{task, language, options.medium};
    Statement& result = typesetter.result;
    result.attachments = attached.attachments;
    typesetter.read(task.statement, task::phrases::a_statement);
    result.problems.insert(result.problems.end(), attached.problems.begin(),
                           attached.problems.end());
    place_samples(result, task, language, options.with_samples && !typesetter.has_own_samples);
    // A built-in task's statement has its limits in its own words.
    if (options.medium == Medium::judge || task.built_in != nullptr) return result;
    if (Node limits = limits_of(task.facts, options, language); !limits.children[0].text.empty())
        result.blocks.insert(result.blocks.begin(), std::move(limits));
    if (!links.children.empty()) {
        result.blocks.push_back(element("h2", Message(phrases::attachments).text(language)));
        result.blocks.push_back(std::move(links));
    }
    return result;
}

Statement editorial_of(const judge::RunnableTask& task, Language language, Medium medium) {
    Typesetter typesetter{task, language, medium};
    typesetter.read(task.editorial, task::phrases::an_editorial);
    return typesetter.result;
}

std::vector<Statement> hints_of(const judge::RunnableTask& task, Language language, Medium medium) {
    Typesetter typesetter{task, language, medium};
    typesetter.read(task.hints, task::phrases::hints);
    Statement& all = typesetter.result;
    if (all.blocks.size() == 1 && all.blocks[0].tag == "pre") {
        // Plain text has its paragraphs between empty lines.
        Nodes runs;
        for (const std::string& line : lines_of(all.blocks[0].text))
            runs.push_back({text::trimmed(line).empty() ? "p" : "", line + " "});
        all.blocks = as_blocks(std::move(runs));
    }
    std::vector<Statement> hints;
    for (const Node& block : all.blocks) {
        if (hints.empty() ||
            (begins_a_hint(block) && !hints.back().blocks.back().tag.starts_with('h')))
            hints.push_back({all.title, {}, {}, all.attachments, std::exchange(all.problems, {})});
        hints.back().blocks.push_back(block);
    }
    for (Statement& hint : hints) {
        walk(hint.blocks, [&](const Node& node) {
            if (node.tag == "img") hint.pictures[node["src"]] = all.pictures.at(node["src"]);
        });
    }
    return hints;
}

}  // namespace trojka::statement
