#include "trojka/packages/protocols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "trojka/packages/phrases.hpp"
#include "trojka/packages/yaml.hpp"
#include "trojka/task/task.hpp"
#include "trojka/text/format.hpp"

namespace trojka::packages {
namespace {

/// Reads the word at this place, counted from 0, as a number.
double score_in(const Tool& checker, const sandbox::Run& run, const std::string& text,
                std::size_t place) {
    const std::vector<std::string> words = words_of(text.substr(0, 200));
    const std::optional<double> score =
        place < words.size() ? number_in(words[place]) : std::nullopt;
    if (!score) checker.fail(run, "its score is not a number");
    return *score;
}

void require_within(double score, double most) {
    if (!(score >= 0 && score <= most + 1e-9))
        throw task::TaskFault("it gave the score " + text::decimal(score) +
                              ", which is not from 0 to " + text::decimal(most));
}

}  // namespace

sandbox::Run run_checker(const Tool& checker, std::vector<std::string> arguments,
                         const std::string& input, const std::string& output,
                         const std::string& answer) {
    sandbox::Run run =
        checker.run({.arguments = std::move(arguments),
                     .files = {{"input", input}, {"output", output}, {"answer", answer}}});
    // Python and Java exit with 1 after an exception, and several protocols take 1 for "wrong".
    if (run.usage.signal != 0 || run.errors.starts_with("Traceback") ||
        run.errors.starts_with("Exception in thread"))
        checker.fail(run);
    return run;
}

task::Ruling ruling_of(double share, const std::string& reason) {
    constexpr int billion = 1'000'000'000;
    require_within(share, 1);
    const std::string line = first_line(reason);
    return {portable::scored(
        Score(static_cast<int>(std::lround(std::min(share, 1.0) * billion)), billion),
        line.empty() ? Message(phrases::checker_is_silent) : Message(phrases::checker_says, line))};
}

task::Ruling passed_with(double points, double worth, const std::string& reason) {
    task::Ruling ruling = ruling_of(worth > 0 ? std::min(points / worth, 1.0) : 1, reason);
    if (ruling.verdict.outcome == Outcome::wrong) ruling.verdict.outcome = Outcome::partial;
    ruling.points = points;
    return ruling;
}

task::Checker cms_checker(const Tool& checker) {
    return
        [checker](const std::string& input, const std::string& output, const task::Text& answer) {
            const sandbox::Run run =
                run_checker(checker, {"input", "answer", "output"}, input, output, answer());
            if (!run.usage.succeeded()) checker.fail(run);
            // COCI's checkers put the reason on a second line.
            std::string reason =
                run.errors + run.output.substr(std::min(run.output.find('\n'), run.output.size()));
            if (reason.starts_with("translate:")) reason.erase(0, reason.find(':') + 1);
            return ruling_of(score_in(checker, run, run.output, 0), reason);
        };
}

task::Checker testlib_checker(const Tool& checker, double full_points) {
    return [checker, full_points](const std::string& input, const std::string& output,
                                  const task::Text& answer) {
        const sandbox::Run run =
            run_checker(checker, {"input", "output", "answer"}, input, output, answer());
        // These codes are for a wrong answer, a bad format, a surplus and an early end.
        constexpr std::array rejections{1, 2, 4, 8};
        const int code = run.usage.exit_code;
        if (code == 0 || std::ranges::count(rejections, code) > 0)
            return ruling_of(code == 0 ? 1 : 0, run.errors);
        if (code != 7) checker.fail(run);
        const double points =
            score_in(checker, run, run.errors, run.errors.starts_with("points") ? 1 : 0);
        require_within(points, full_points);
        return task::Ruling{passed_with(points, full_points, run.errors).verdict};
    };
}

task::Checker kattis_checker(const Tool& checker, const std::vector<std::string>& flags,
                             std::optional<ScoreRange> range) {
    std::vector<std::string> arguments{"input", "answer", "feedback/"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return [=](const std::string& input, const std::string& output, const task::Text& answer) {
        sandbox::Run run =
            checker.run({arguments,
                         output,
                         {{"input", input}, {"answer", answer()}, {"feedback/.keep", ""}},
                         ".txt"});
        const int code = run.usage.exit_code;
        if (code != 42 && code != 43) checker.fail(run);
        const std::string reason =
            run.files["feedback/teammessage.txt"] + "\n" + run.files["feedback/judgemessage.txt"];
        const auto score = run.files.extract("feedback/score.txt");
        const auto share = run.files.extract("feedback/score_multiplier.txt");
        if (!score && !share) return ruling_of(code == 42 ? 1 : 0, reason);
        if (code == 43 || !range) checker.fail(run, "it gave a score where the task allows none");
        const double points = score ? score_in(checker, run, score.mapped(), 0)
                                    : range->worth * score_in(checker, run, share.mapped(), 0);
        require_within(points, range->most);
        return passed_with(points, range->worth, reason);
    };
}

task::Validator exit_code_validator(const Tool& validator, const std::vector<std::string>& flags,
                                    const std::vector<int>& valid) {
    return [=](const std::string& input) -> std::optional<std::string> {
        const sandbox::Run run = validator.run({flags, input});
        if (run.usage.signal == 0 && std::ranges::count(valid, run.usage.exit_code) > 0)
            return std::nullopt;
        const std::string said =
            run.errors + "\n" + run.output + "\nexit code " + std::to_string(run.usage.exit_code);
        return first_line(said.starts_with("Traceback")
                              ? said.substr(said.rfind('\n', run.errors.size() - 2))
                              : said);
    };
}

}  // namespace trojka::packages
