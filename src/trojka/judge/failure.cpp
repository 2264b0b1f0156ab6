#include "trojka/judge/failure.hpp"

#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

Excerpt excerpt_of(std::string_view text) {
    constexpr std::size_t max_lines = 12;
    constexpr std::size_t longest_line = 400;
    Excerpt excerpt{"", text.size()};
    for (std::size_t lines = 0; lines < max_lines && !text.empty(); ++lines) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.ends_with('\r')) line.remove_suffix(1);
        const bool fits = line.size() <= longest_line;
        excerpt.lines += fits ? text::printable(line) + "\n"
                              : text::printable(line.substr(0, longest_line / 4)) + "...\n";
        excerpt.is_whole = excerpt.is_whole && fits;
    }
    excerpt.is_whole = excerpt.is_whole && text.empty();
    return excerpt;
}

}  // namespace

Failure failure_of(const task::Task& task, const task::Test& test, const TestRun& run) {
    Failure failure{run.result, excerpt_of(run.input), excerpt_of(run.output),
                    excerpt_of(test.answer()), excerpt_of(run.errors)};
    // A walk through the right answer would say nothing about a crash or a time-out, and a package
    // can only compare the two outputs, which are shown anyway.
    if (!task.explain || test.check || !was_checked(run.result.outcome)) return failure;
    portable::TextSource input(run.input);
    portable::TextSource output(run.output);
    failure.explanation = task.explain(input, &output);
    return failure;
}

}  // namespace trojka::judge
