#include "trojka/fastio/block_source.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/portable/input_error.hpp"
#include "trojka/portable/scanner.hpp"
#include "trojka/stress/inputs.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::stress {
namespace {

/// Rewrites the numbers with strict spacing. It stops once the text is longer than any valid input,
/// and the validator then refuses the text.
std::string respaced(portable::Source& source) {
    constexpr std::size_t longest = std::size_t{16} << 20;
    portable::Scanner scanner(source);
    std::string text;
    for (std::uint64_t line = 0; text.size() < longest;) {
        const portable::Token token = scanner.next();
        if (token.kind == portable::Token::Kind::end) break;
        if (token.kind == portable::Token::Kind::fault)
            throw InputError(token.position, scanner.fault());
        if (!text.empty()) text += token.position.line == line ? ' ' : '\n';
        text += std::to_string(token.value);
        line = token.position.line;
    }
    return text.empty() ? text : text + "\n";
}

task::Test strict_test(const judge::RunnableTask& task, portable::Source& file) {
    const std::string input = respaced(file);
    portable::TextSource source(input);
    std::ignore = task.validate(source);
    return test_of(input);
}

}  // namespace

Report replay(const judge::TestRunner& runner, const std::string& path) {
    const judge::RunnableTask& task = runner.task();
    fastio::BlockSource file(os::open_input(path), {});
    const task::Test test =
        task.built_in != nullptr ? strict_test(task, file) : task.test_for(judge::whole_text(file));
    Report report{.runs = 1, .largest_size = test.size, .test = test};
    judge::TestRun run = runner.recorded(test);
    if (run.result.outcome != judge::TestOutcome::accepted) report.failing = std::move(run);
    return report;
}

}  // namespace trojka::stress
