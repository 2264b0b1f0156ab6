#include "trojka/statement/samples.hpp"

#include <algorithm>
#include <sstream>

#include "trojka/statement/phrases.hpp"
#include "trojka/statement/readers.hpp"
#include "trojka/text/words.hpp"

namespace trojka::statement {
namespace {

struct Sample {
    std::string input;
    std::string answer;
};

std::string shortened(const std::string& bytes) {
    constexpr std::size_t longest = 16 << 10;
    const std::string lines = without_controls(bytes.substr(0, longest));
    return text::with_last_line_ended(bytes.size() > longest ? lines + "\n…" : lines);
}

Sample sample_of(const judge::RunnableTask& task, const task::Test& test) {
    // A Kattis package may show something else than the file that it judges.
    const auto shown = [&](const task::Text& given) -> std::optional<std::string> {
        const auto* const stored = std::get_if<task::StoredText>(&given.source);
        if (stored == nullptr || !task.folder.has(stored->path + ".statement")) return std::nullopt;
        return task.folder.text(stored->path + ".statement");
    };
    Sample sample;
    sample.input = shortened(shown(test.input) ? *shown(test.input) : task.input(test));
    sample.answer = shortened(shown(test.answer) ? *shown(test.answer) : task.answer(test));
    return sample;
}

std::string spaced(const std::string& lines) {
    static const text::Regex spaces("(?:\\s|\u00a0)++");
    return spaces.replaced(" " + lines + " ", " ");
}

/// Whether the input and the answer fill two boxes in a row, or follow each other in one.
bool is_shown(const Sample& sample, const std::vector<std::string>& boxes) {
    constexpr std::size_t too_short_to_tell = 6;
    const std::string input = spaced(sample.input);
    const std::string answer = spaced(sample.answer);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        if (box > 0 && boxes[box - 1] == input && boxes[box] == answer) return true;
        const std::size_t start = boxes[box].find(input);
        if (input.size() > too_short_to_tell && start != std::string::npos &&
            boxes[box].find(answer, start + input.size() - 1) != std::string::npos)
            return true;
    }
    return false;
}

/// Kattis's .interaction file has the judge's lines after <, and the program's after >.
Node dialogue_in(const std::string& file, Language language) {
    Node table{"table"};
    const auto add = [&](const char* tag, const std::string& read, const std::string& written) {
        table.children.push_back({"tr"});
        table.children.back().children = {element(tag, read), element(tag, written)};
    };
    add("th", Message(phrases::program_reads).text(language),
        Message(phrases::program_writes).text(language));
    std::istringstream lines(shortened(file));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('<')) add("td", line.substr(1), "");
        if (line.starts_with('>')) add("td", "", line.substr(1));
    }
    return table;
}

std::vector<std::string> dialogues_of(const task::Task& task) {
    std::vector<std::string> paths = task.folder.inside("data/sample");
    std::erase_if(paths, [](const std::string& path) { return !path.ends_with(".interaction"); });
    return paths;
}

/// An interactor's input is not what a program reads, and neither is that of the jury's grader at
/// IOI or on Polygon. Their statements give the examples in their own words.
std::size_t count_to_show(const task::Task& task) {
    if (task.is_interactive()) return dialogues_of(task).size();
    return task.grader && text::is_among(task.facts.format, "ioi polygon") ? 0
                                                                           : task.samples.size();
}

/// Gives nothing for a sample that the boxes already show. The first sample's number is 1.
Nodes sample_blocks(const judge::RunnableTask& task, std::size_t number, Language language,
                    const std::vector<std::string>& boxes) {
    Nodes blocks;
    const auto add = [&](const Phrase& heading, Node body) {
        blocks.push_back(element("h2", Message(heading, number).text(language)));
        blocks.push_back(std::move(body));
    };
    if (task.is_interactive()) {
        add(phrases::sample_dialogue,
            dialogue_in(task.folder.text(dialogues_of(task)[number - 1]), language));
    } else if (const Sample sample = sample_of(task, task.samples[number - 1]);
               !is_shown(sample, boxes)) {
        add(phrases::sample_input, {"pre", sample.input});
        add(phrases::sample_output, {"pre", sample.answer});
    }
    return blocks;
}

}  // namespace

void place_samples(Statement& statement, const judge::RunnableTask& task, Language language,
                   bool wanted) {
    std::vector<std::string> boxes;
    walk(statement.blocks, [&](const Node& node) {
        if (node.tag == "pre" || node.tag == "td") boxes.push_back(spaced(words_in({node})));
    });
    Nodes blocks;
    const std::size_t shown = wanted ? count_to_show(task) : 0;
    std::size_t placed = 0;
    const auto place_up_to = [&](std::size_t count, bool is_asked_for) {
        while (placed < std::min(count, shown)) {
            try {
                append(blocks, sample_blocks(task, ++placed, language,
                                             is_asked_for ? std::vector<std::string>() : boxes));
            } catch (const Error& error) {
                statement.problems.emplace_back(phrases::lost_sample, placed, error.message());
            }
        }
    };
    for (Node& block : statement.blocks) {
        const std::string words = block.tag == "p" ? words_in(block.children) : "";
        if (words == "{{nextsample}}" || words == "{{remainingsamples}}") {
            place_up_to(words == "{{nextsample}}" ? placed + 1 : SIZE_MAX, true);
        } else {
            blocks.push_back(std::move(block));
        }
    }
    place_up_to(SIZE_MAX, false);
    statement.blocks = std::move(blocks);
}

}  // namespace trojka::statement
