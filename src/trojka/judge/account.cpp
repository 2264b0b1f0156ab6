#include "trojka/judge/account.hpp"

#include "trojka/judge/phrases.hpp"
#include "trojka/task/phrases.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

void add_excerpt(document::Document& document, std::string_view text) {
    constexpr std::size_t max_lines = 12;
    constexpr std::size_t longest_line = 400;
    if (text.empty()) return document.paragraph(phrases::nothing_printed);
    const std::size_t bytes = text.size();
    std::string shown;
    bool cut = false;
    for (std::size_t lines = 0; lines < max_lines && !text.empty(); ++lines) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        const bool too_long = line.size() > longest_line;
        shown += too_long ? text::printable(line.substr(0, longest_line / 4)) + "..."
                          : text::printable(line);
        shown += '\n';
        cut = cut || too_long;
    }
    document.add(document::Verbatim{shown});
    if (cut || !text.empty()) document.paragraph(phrases::cut_short, bytes);
}

}  // namespace

document::Document account_of(const task::Task& task, std::string_view input,
                              const TestRun& attempt) {
    document::Document document;
    document.heading(task::phrases::input);
    add_excerpt(document, input);
    document.heading(phrases::programs_output);
    add_excerpt(document, attempt.output);
    document.heading(phrases::explanation);

    const bool checked = was_checked(attempt.result.outcome);
    if (!checked) document.paragraph(task::phrases::verdict, attempt.result.message);
    portable::TextSource input_source(input);
    portable::TextSource output_source(attempt.output);
    document.add(task.explain(input_source, checked ? &output_source : nullptr, {}));
    return document;
}

}  // namespace trojka::judge
