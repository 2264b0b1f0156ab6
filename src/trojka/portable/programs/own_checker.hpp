// Calls a task's own checker in the protocol that it was written for, as judge/protocols.cpp does.
// own_program.py is the same for a checker in Python.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "trojka/portable/programs/comparisons.hpp"
#include "trojka/portable/programs/enclosure.hpp"

namespace trojka::portable {

struct OwnChecker {
    std::string protocol;
    /// The words input, output and answer stand for those files.
    std::vector<std::string> files;
    std::vector<std::string> flags;
    /// A test that gets this score is right.
    double worth;
    /// A higher score is a fault.
    double most;
    bool needs_a_score;
    /// Whether the reason may be one that the checker wrote for the jury alone.
    bool tells_all;

    Verdict operator()(const TestFiles& test) const {
        Enclosure& run = enclosure();
        if (run.stage == Enclosure::Stage::waiting) run_enclosed(prepared_arguments(test));
        if (protocol == "kattis") return kattis(run);
        const std::string& output = run.written["stdout"];
        const std::string& errors = run.written["stderr"];
        const int code = run.exit_code;
        if (protocol == "cms") {
            require(code == 0);
            // COCI's checkers put the reason on a second line.
            const std::string reason = errors + after(output, "\n");
            return with_share(first_number(output),
                              line_of(reason.rfind("translate:", 0) == 0 ? "" : reason));
        }
        if (protocol != "testlib") return dmoj(code, output, errors);
        const Message reason = line_of(tells_all ? errors : "");
        require(after("\n" + errors, "\npartially correct (").empty());
        if (code == 7) {
            const std::string points = after("\n" + errors, "\npoints ");
            return passed_with(first_number(points.empty() ? errors : points), reason);
        }
        require(code <= 2 || code == 4 || code == 8);
        return with_share(code == 0 ? 1 : 0, reason);
    }

    [[nodiscard]] std::vector<std::string> prepared_arguments(const TestFiles& test) const {
        std::map<std::string, std::string> paths{
            {"input", test.input}, {"output", test.output}, {"answer", test.answer}};
        if (enclosure().to_student >= 0) {
            paths["output"] = "/dev/null";
            // DMOJ's interactors need not flush.
            if (protocol.rfind("dmoj", 0) == 0) {
                static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
                std::cout << std::unitbuf;
            }
        } else if (!test.output.empty() && protocol == "kattis") {
            require(dup2(open(test.output.c_str(), O_RDONLY), 0) == 0);
        } else if (FileSource output(stdin); test.output.empty() && protocol != "kattis") {
            paths["output"] = enclosure().copy_of(text_of(output));
        }
        if (test.answer_start > 0)
            paths["answer"] = enclosure().copy_of(text_of(test.answer).substr(test.answer_start));
        std::vector<std::string> arguments = files;
        for (std::string& word : arguments) word = paths.count(word) > 0 ? paths[word] : word;
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return arguments;
    }

    [[nodiscard]] Verdict kattis(Enclosure& run) const {
        const bool has_score = run.written.count("score.txt") > 0;
        const bool has_share = run.written.count("score_multiplier.txt") > 0;
        const Message reason = line_of(run.written["teammessage.txt"] + "\n" +
                                       (tells_all ? run.written["judgemessage.txt"] : ""));
        if (run.exit_code == 43 && !has_score && !has_share) return wrong(reason);
        require(run.exit_code == 42 && (has_score != has_share || (!has_score && !needs_a_score)));
        if (has_score) return passed_with(first_number(run.written["score.txt"]), reason);
        if (!has_share) return accepted(reason);
        return passed_with(worth * first_number(run.written["score_multiplier.txt"]), reason);
    }

    [[nodiscard]] Verdict dmoj(int code, const std::string& output,
                               const std::string& errors) const {
        for (std::size_t at = 0, length = 0; at < output.size(); at += length) {
            length = first_character(std::string_view(output).substr(at)).length;
            if (length == 0) return wrong({});
        }
        const bool is_coci = protocol == "dmoj_coci";
        const bool is_testlib = is_coci || protocol == "dmoj_testlib";
        if (is_testlib && code == 7) {
            std::string score = after("\n" + errors, is_coci ? "\npartial " : "\npoints ");
            const double whole = is_coci ? first_number(after(score, "/")) : 1;
            return passed_with(first_number(score.substr(0, score.find('/'))) / whole,
                               line_of(output));
        }
        require(code <= (is_testlib ? 2 : 1));
        if (protocol != "dmoj_peg") return with_share(code == 0 ? 1 : 0, line_of(output));
        double above = 0;
        const std::string lines = SameWords::with_plain_lines(output);
        for (const std::string_view line : split(lines, "\n", true)) {
            const double number = split(line, blanks).size() == 1 ? first_number(line) : 0;
            if (number != 0 && above / number > 0) return with_share(above / number);
            above = number;
        }
        return with_share(code == 0 ? 1 : 0);
    }

    /// An output with a score has passed, even if the score is 0.
    [[nodiscard]] Verdict passed_with(double score, const Message& reason) const {
        require(score >= 0 && score <= most + 1e-9);
        Verdict verdict = with_share(worth > 0 ? std::min(score / worth, 1.0) : 1, reason);
        if (verdict.outcome == Outcome::wrong) verdict.outcome = Outcome::partial;
        return verdict;
    }

    static void require(bool is_kept) {
        if (is_kept) return;
        throw std::runtime_error("the task's checker broke its protocol, with exit code " +
                                 std::to_string(enclosure().exit_code) + ": " +
                                 line_of(enclosure().written["stderr"]).text());
    }

    static std::string after(const std::string& text, const std::string& mark) {
        const std::size_t at = text.find(mark);
        return at == std::string::npos ? "" : text.substr(at + mark.size());
    }

    static double first_number(std::string_view text) {
        const Pieces words = split(text, blanks);
        return words.empty() ? NAN : number_in(words[0]);
    }

    /// Keeps the start of the first line, and of that only the characters that every judge takes.
    static Message line_of(const std::string& text) {
        const Pieces lines = split(text, "\r\n");
        std::string line;
        for (auto rest = lines.empty() ? "" : lines[0].substr(0, 200); !rest.empty();) {
            const auto [code, length] = first_character(rest);
            const bool is_plain = is_printable(code) && (code < 0x7f || code > 0xbf);
            line += is_plain ? rest.substr(0, length) : "?";
            rest.remove_prefix(std::max<std::size_t>(length, 1));
        }
        return Message(line);
    }
};

}  // namespace trojka::portable
