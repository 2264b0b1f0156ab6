// What the checker does under every judge's protocol.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "trojka/portable/programs/files.hpp"
#include "trojka/portable/verdict.hpp"

namespace trojka::portable {

/// Where a judge cannot tell the checker which rule a test has, the answer's file begins with these
/// words and the rule's number, on a line of their own.
inline constexpr std::string_view rule_mark = "trojka-rule ";

/// CMS gives a manager no answer. So a test there begins with these words and the answer's size, on
/// a line of their own, and then has the answer before the input.
inline constexpr std::string_view answer_mark = "trojka-answer ";

struct TestFiles {
    std::string input;
    /// An empty path stands for standard input.
    std::string output;
    std::string answer;
    /// The answer begins after this many bytes.
    std::size_t answer_start = 0;
};

/// One way to judge an output. Most tasks have the same for all tests.
using Rule = std::function<Verdict(const TestFiles&)>;

struct Checker {
    std::vector<Rule> rules;
    Language language;
    /// A quiet checker gives no reason, since a reason can give the right answer away.
    bool quiet;
    /// The arguments that follow the program's name.
    std::vector<std::string> arguments;

    [[nodiscard]] std::string reason(const Verdict& verdict) const {
        return quiet ? "" : verdict.reason.text(language);
    }

    void require_arguments(std::size_t count, const char* usage) const {
        if (arguments.size() < count)
            throw std::runtime_error("usage: checker " + std::string(usage));
    }

    /// Takes the rule's number from the argument at this place, or else from the answer's file.
    [[nodiscard]] Verdict judge(TestFiles files, std::size_t place = SIZE_MAX) const {
        if (rules.size() == 1) return rules[0](files);
        if (place < arguments.size()) return rules.at(std::stoul(arguments[place]))(files);
        const std::string answer = text_of(files.answer);
        if (answer.rfind(rule_mark, 0) != 0) return rules[0](files);
        files.answer_start = answer.find('\n') + 1;
        return rules.at(std::stoul(answer.substr(rule_mark.size())))(files);
    }
};

/// Makes the rule of a checker that computes the score without the jury's answer. It still checks
/// that answer, if one is given, so that a wrong order of arguments cannot hand out full marks.
inline Rule without_the_answer(Verdict (*check)(Source& input, Source& output)) {
    return [check](const TestFiles& files) {
        const auto check_file = [&](std::FILE* output) {
            const OpenFile input_file = open_file(files.input, "rb");
            FileSource input_source(input_file.get());
            FileSource output_source(output);
            return check(input_source, output_source);
        };
        if (!files.answer.empty()) {
            const Verdict jury = check_file(open_file(files.answer, "rb").get());
            if (jury.outcome != Outcome::accepted)
                throw std::runtime_error("the jury's answer is wrong: " + jury.reason.text());
        }
        return check_file(files.output.empty() ? stdin : open_file(files.output, "rb").get());
    };
}

/// Makes the rule for a test that a group only depends on. To pass it in part is enough.
inline Rule as_a_gate(const Rule& rule) {
    return [rule](const TestFiles& files) {
        const Verdict verdict = rule(files);
        return verdict.outcome == Outcome::partial ? accepted(verdict.reason) : verdict;
    };
}

/// Makes the rule for a test that has an output limit of its own.
inline Rule no_longer_than(double bytes, const Rule& rule) {
    return [bytes, rule](const TestFiles& files) {
        const OpenFile named =
            files.output.empty() ? OpenFile(nullptr, nullptr) : open_file(files.output, "rb");
        std::FILE* const output = named ? named.get() : stdin;
        const long size = std::fseek(output, 0, SEEK_END) == 0 ? std::ftell(output) : -1;
        // The flush moves the descriptor back too, for a checker that reads from that.
        if (size < 0 || std::fseek(output, 0, SEEK_SET) != 0 || std::fflush(output) != 0)
            throw std::runtime_error("the output must be a file");
        return static_cast<double>(size) > bytes ? wrong({}) : rule(files);
    };
}

/// Keeps nine decimals of a share, as trojka does.
inline Verdict with_share(double share, Message reason = {}) {
    constexpr int billion = 1'000'000'000;
    if (!(share >= 0 && share <= 1 + 1e-9)) throw std::runtime_error("a score is out of range");
    return scored(Score(static_cast<int>(std::lround(std::min(share, 1.0) * billion)), billion),
                  std::move(reason));
}

}  // namespace trojka::portable
