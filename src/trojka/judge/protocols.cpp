#include "trojka/judge/protocols.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "trojka/judge/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

using Protocol = task::Checker::Protocol;

Ruling ruling_of(double share, const std::string& reason) {
    const std::string line = text::first_line(reason);
    return {verdict_of(share, line.empty() ? Message(phrases::checker_is_silent)
                                           : Message(phrases::checker_says, line))};
}

/// Makes the ruling on an output that passes, and earns this much of a test's worth.
Ruling passed_with(double points, double worth, const std::string& reason) {
    Ruling ruling = ruling_of(worth > 0 ? std::min(points / worth, 1.0) : 1, reason);
    if (ruling.verdict.outcome == Outcome::wrong) ruling.verdict.outcome = Outcome::partial;
    return ruling;
}

/// One call of a checker.
struct CheckerCall {
    const TaskProgram& program;
    const task::Checker& checker;
    const Texts& texts;
    const task::Scorer& scorer;
    /// If this run is given, the program is not run again.
    const sandbox::Run* ended = nullptr;

    [[nodiscard]] sandbox::Run run_with(TaskProgram::Call call) const {
        return ended != nullptr ? *ended : program.run(std::move(call));
    }

    [[nodiscard]] std::vector<std::string> arguments_after(std::vector<std::string> first) const {
        first.insert(first.end(), checker.arguments.begin(), checker.arguments.end());
        return first;
    }

    /// Runs the checker with the files "input", "output" and "answer" in its folder.
    [[nodiscard]] sandbox::Run run_on_files(std::vector<std::string> first_arguments) const {
        sandbox::Run run = run_with(
            {.arguments = arguments_after(std::move(first_arguments)),
             .files = {
                 {"input", texts.input}, {"output", texts.output}, {"answer", texts.answer}}});
        if (program.has_crashed(run)) program.fail(run);
        return run;
    }

    /// Reads the first word as a number.
    [[nodiscard]] double score_in(const sandbox::Run& run, const std::string& text) const {
        const std::vector<std::string> words = text::words_of(text.substr(0, 200));
        const std::optional<double> score =
            words.empty() ? std::nullopt : text::number_in(words[0]);
        if (!score) program.fail(run, Message(phrases::score_not_a_number));
        return *score;
    }

    [[nodiscard]] Ruling ruling_in(const task::ScoreRange& range, double score,
                                   const std::string& reason) const {
        if (!(score >= 0 && score <= range.most + 1e-9))
            throw task::TaskFault(
                checker.program.role,
                Message(phrases::score_out_of_range, text::number(text::decimal(score)),
                        text::number(text::decimal(range.most))));
        const std::vector<task::Grade> alike(range.scored_tests, {"AC", score});
        Ruling ruling = passed_with(alike.empty() ? score : scorer(range.scorer_flags, alike).score,
                                    range.worth, reason);
        if (!range.is_share) ruling.points = score;
        return ruling;
    }

    [[nodiscard]] Ruling cms() const {
        const sandbox::Run run = run_on_files({"input", "answer", "output"});
        if (!run.usage.succeeded()) program.fail(run);
        // COCI's checkers put the reason on a second line.
        std::string reason =
            run.errors + run.output.substr(std::min(run.output.find('\n'), run.output.size()));
        if (reason.starts_with("translate:")) reason.erase(0, reason.find(':') + 1);
        return ruling_of(score_in(run, run.output), reason);
    }

    [[nodiscard]] Ruling testlib() const {
        static const text::Regex partly(R"((?m)^partially correct \(\d+\))");
        static const text::Regex points(R"((?ms)(.*?^points )?(?<rest>.*))");
        const sandbox::Run run = run_on_files({"input", "output", "answer"});
        // testlib exits with the number in _pc(N), and each judge gives that number its own worth.
        if (partly.is_in(run.errors)) throw UsageError(phrases::no_pc);
        // These codes are for a wrong answer, a bad format, a surplus and an early end.
        constexpr std::array rejections{1, 2, 4, 8};
        const int code = run.usage.exit_code;
        if (code == 0 || std::ranges::count(rejections, code) > 0)
            return ruling_of(code == 0 ? 1 : 0, run.errors);
        if (code != 7) program.fail(run);
        if (!checker.range) program.fail(run, Message(phrases::unwanted_score));
        return ruling_in(*checker.range,
                         score_in(run, points.match(run.errors, "rest").value_or("")), run.errors);
    }

    [[nodiscard]] Ruling kattis() const {
        sandbox::Run run =
            run_with({arguments_after({"input", "answer", "feedback/"}),
                      texts.output,
                      {{"input", texts.input}, {"answer", texts.answer}, {"feedback/.keep", ""}},
                      ".txt"});
        const int code = run.usage.exit_code;
        if (code != 42 && code != 43) program.fail(run);
        const std::string for_team = text::first_line(run.files["feedback/teammessage.txt"]);
        const std::string reason = for_team + "\n" + run.files["feedback/judgemessage.txt"];
        const auto score = run.files.extract("feedback/score.txt");
        const auto share = run.files.extract("feedback/score_multiplier.txt");
        const std::optional<task::ScoreRange>& range = checker.range;
        Ruling ruling = ruling_of(code == 42 ? 1 : 0, reason);
        if (score || share) {
            if (code == 43 || !range || (score && share))
                program.fail(run, Message(phrases::unwanted_score));
            ruling = ruling_in(*range,
                               score ? score_in(run, score.mapped())
                                     : range->worth * score_in(run, share.mapped()),
                               reason);
        } else if (code == 42 && range && range->is_required) {
            program.fail(run, Message(phrases::no_score));
        }
        ruling.is_for_judges = for_team.empty();
        return ruling;
    }

    /// Reads a bridged checker's exit code 7, which stands for part of the points.
    [[nodiscard]] Ruling dmoj_partial(const sandbox::Run& run) const {
        static const text::Regex points(R"((?ms).*?^points (?P<part>\d+)$)");
        static const text::Regex fraction(
            R"((?ms).*?^partial (?P<part>\d+)/(?P<whole>\d*[1-9]\d*)$)");
        const text::Regex& pattern = checker.protocol == Protocol::dmoj_coci ? fraction : points;
        const auto number = [&](const char* name) {
            return text::number_in(pattern.match(run.errors, name).value_or(""));
        };
        const std::optional<double> part = number("part");
        const double whole = number("whole").value_or(checker.range.value().worth);
        if (!part || *part > whole) program.fail(run, Message(phrases::bad_partial_score));
        return passed_with(*part, whole, run.output);
    }

    /// PEG's checkers print a score and its maximum on two lines.
    static Ruling dmoj_peg(const sandbox::Run& run) {
        double above = 0;
        for (const std::string& line : dmoj_lines(text::with_unix_lines(run.output), true)) {
            const double number = text::number_in(text::trimmed(line)).value_or(0);
            if (number != 0 && above / number > 0) return ruling_of(above / number, "");
            above = number;
        }
        return ruling_of(run.usage.exit_code == 0 ? 1 : 0, "");
    }

    [[nodiscard]] Ruling dmoj_bridged() const {
        const sandbox::Run run = run_on_files({});
        // The judge fails a case whose checker prints what is not UTF-8.
        if (!text::is_utf8(run.output)) return ruling_of(0, run.output);
        const int code = run.usage.exit_code;
        const bool is_testlib =
            checker.protocol == Protocol::dmoj_testlib || checker.protocol == Protocol::dmoj_coci;
        if (is_testlib && code == 7) return dmoj_partial(run);
        if (code > (is_testlib ? 2 : 1)) program.fail(run);
        if (checker.protocol == Protocol::dmoj_peg) return dmoj_peg(run);
        return ruling_of(code == 0 ? 1 : 0, run.output + "\n" + run.errors);
    }

    /// dmoj/main.py calls the module, and says what its arguments and its output are.
    [[nodiscard]] Ruling dmoj_module() const {
        // A case of no points is asked about as one of a point, so that its share can be told.
        const double points = checker.range.value().worth;
        const double worth = points > 0 ? points : 1;
        const sandbox::Run run = run_on_files({text::decimal(worth)});
        const std::vector<std::string> said = text::words_of(text::first_line(run.output));
        if (!run.usage.succeeded() || said.size() != 2) program.fail(run);
        Ruling ruling = ruling_of(text::number_in(said[1]).value_or(-1) / worth,
                                  run.output.substr(run.output.find('\n') + 1));
        if (said[0] == "0") ruling.verdict.outcome = Outcome::wrong;
        if (said[0] == "1" && ruling.verdict.outcome == Outcome::wrong)
            ruling.verdict.outcome = Outcome::partial;
        return ruling;
    }

    [[nodiscard]] Ruling ruling() const {
        switch (checker.protocol) {
            case Protocol::cms: return cms();
            case Protocol::testlib: return testlib();
            case Protocol::kattis: return kattis();
            case Protocol::dmoj_module: return dmoj_module();
            default: return dmoj_bridged();
        }
    }
};

}  // namespace

Ruling run_checker(const TaskProgram& program, const task::Checker& checker, const Texts& texts,
                   const task::Scorer& scorer) {
    return CheckerCall{program, checker, texts, scorer}.ruling();
}

Ruling ruling_of_a_run(const TaskProgram& program, const task::Checker& checker,
                       const sandbox::Run& run, const task::Scorer& scorer) {
    const std::string none;
    Ruling ruling = CheckerCall{program, checker, {none, none, none}, scorer, &run}.ruling();
    Message& reason = ruling.verdict.reason;
    reason = Message::of_parts(
        reason.arguments().empty() ? phrases::interactor_is_silent : phrases::interactor_says,
        reason.arguments());
    return ruling;
}

task::Grade run_scorer(const TaskProgram& program, const std::vector<std::string>& flags,
                       const std::vector<task::Grade>& grades) {
    std::string lines;
    for (const auto& [verdict, score] : grades)
        lines += verdict + " " + text::decimal(score) + "\n";
    const sandbox::Run run = program.run({flags, lines});
    const std::vector<std::string> words = text::words_of(run.output);
    if (!run.usage.succeeded()) program.fail(run);
    const std::optional<double> score =
        words.size() == 2 ? text::number_in(words[1]) : std::nullopt;
    if (!score || !text::is_among(words[0], "AC WA TLE RTE MLE OLE"))
        program.fail(run, Message(phrases::no_grade));
    return {words[0], *score};
}

}  // namespace trojka::judge
