#include "trojka/formats/protocols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "trojka/formats/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/task/task.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

/// Reads the first word as a number.
double score_in(const Tool& checker, const sandbox::Run& run, const std::string& text) {
    const std::vector<std::string> words = text::words_of(text.substr(0, 200));
    const std::optional<double> score = words.empty() ? std::nullopt : text::number_in(words[0]);
    if (!score) checker.fail(run, "its score is not a number");
    return *score;
}

void require_within(double score, double most) {
    if (!(score >= 0 && score <= most + 1e-9))
        throw task::TaskFault("it gave the score " + text::decimal(score) +
                              ", which is not from 0 to " + text::decimal(most));
}

task::Ruling ruling_in(const ScoreRange& range, double score, const std::string& reason) {
    require_within(score, range.most);
    task::Ruling ruling =
        passed_with(range.rescaled ? range.rescaled(score) : score, range.worth, reason);
    ruling.points = range.is_share ? std::nullopt : std::optional(score);
    return ruling;
}

}  // namespace

sandbox::Run run_checker(const Tool& checker, std::vector<std::string> arguments,
                         const std::string& input, const std::string& output,
                         const std::string& answer) {
    sandbox::Run run =
        checker.run({.arguments = std::move(arguments),
                     .files = {{"input", input}, {"output", output}, {"answer", answer}}});
    if (checker.has_crashed(run)) checker.fail(run);
    return run;
}

task::Ruling ruling_of(double share, const std::string& reason) {
    constexpr int billion = 1'000'000'000;
    require_within(share, 1);
    const std::string line = text::first_line(reason);
    return {portable::scored(
        Score(static_cast<int>(std::lround(std::min(share, 1.0) * billion)), billion),
        line.empty() ? Message(phrases::checker_is_silent) : Message(phrases::checker_says, line))};
}

task::Ruling passed_with(double points, double worth, const std::string& reason) {
    task::Ruling ruling = ruling_of(worth > 0 ? std::min(points / worth, 1.0) : 1, reason);
    if (ruling.verdict.outcome == Outcome::wrong) ruling.verdict.outcome = Outcome::partial;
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
            return ruling_of(score_in(checker, run, run.output), reason);
        };
}

task::Checker testlib_checker(const Tool& checker, const std::vector<std::string>& flags,
                              const std::optional<ScoreRange>& range) {
    std::vector<std::string> arguments{"input", "output", "answer"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return [=](const std::string& input, const std::string& output, const task::Text& answer) {
        static const text::Regex partly(R"((?m)^partially correct \(\d+\))");
        const sandbox::Run run = run_checker(checker, arguments, input, output, answer());
        // testlib exits with the number in _pc(N), and each judge gives that number its own worth.
        if (partly.is_in(run.errors))
            throw UsageError("trojka does not support testlib's _pc; the checker can use quitp");
        // These codes are for a wrong answer, a bad format, a surplus and an early end.
        constexpr std::array rejections{1, 2, 4, 8};
        const int code = run.usage.exit_code;
        if (code == 0 || std::ranges::count(rejections, code) > 0)
            return ruling_of(code == 0 ? 1 : 0, run.errors);
        if (code != 7) checker.fail(run);
        if (!range) checker.fail(run, "it gave a score where the task allows none");
        static const text::Regex points(R"((?ms)(.*?^points )?(?<rest>.*))");
        return ruling_in(*range,
                         score_in(checker, run, points.match(run.errors, "rest").value_or("")),
                         run.errors);
    };
}

task::Checker kattis_checker(const Tool& checker, const std::vector<std::string>& flags,
                             const std::optional<ScoreRange>& range) {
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
        const std::string for_team = text::first_line(run.files["feedback/teammessage.txt"]);
        const std::string reason = for_team + "\n" + run.files["feedback/judgemessage.txt"];
        const auto score = run.files.extract("feedback/score.txt");
        const auto share = run.files.extract("feedback/score_multiplier.txt");
        task::Ruling ruling = ruling_of(code == 42 ? 1 : 0, reason);
        if (score || share) {
            if (code == 43 || !range || (score && share))
                checker.fail(run, "it gave a score where the task allows none");
            ruling = ruling_in(*range,
                               score ? score_in(checker, run, score.mapped())
                                     : range->worth * score_in(checker, run, share.mapped()),
                               reason);
        } else if (code == 42 && range && range->is_required) {
            checker.fail(run, "it accepted an output, and wrote no score.txt");
        }
        ruling.is_for_judges = for_team.empty();
        return ruling;
    };
}

task::Validator exit_code_validator(const Tool& validator, const std::vector<std::string>& flags,
                                    const std::vector<int>& valid) {
    return [=](const std::string& input) -> std::optional<std::string> {
        const sandbox::Run run = validator.run({flags, input});
        if (run.usage.signal == 0 && std::ranges::count(valid, run.usage.exit_code) > 0)
            return std::nullopt;
        return text::first_line(complaint_of(run) + "\nexit code " +
                                std::to_string(run.usage.exit_code));
    };
}

}  // namespace trojka::formats
