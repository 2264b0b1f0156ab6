// A checker with testlib's protocol. Its points are the fraction of the test, from 0 to 1.
#pragma once

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <string>
#include <vector>

#include "trojka/portable/phrases.hpp"
#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

struct TestlibResult {
    int exit_code;
    /// The words that begin the line on standard error.
    const char* lead;
    /// The value of the result file's `outcome` attribute.
    std::string outcome;
    std::string message;
};

inline TestlibResult testlib_format_error(std::string message) {
    return {2, "wrong output format ", "presentation-error", std::move(message)};
}

/// testlib's readers call these faults a wrong format, and a number out of range a wrong answer.
/// Both earn nothing.
inline bool tells_of_a_wrong_format(const Message& reason) {
    for (const Phrase* fault : {&phrases::not_a_number, &phrases::too_large, &phrases::missing,
                                &phrases::surplus, &phrases::empty_output, &phrases::too_long}) {
        if (reason.phrase() == fault) return true;
    }
    return std::any_of(reason.arguments().begin(), reason.arguments().end(),
                       tells_of_a_wrong_format);
}

inline TestlibResult testlib_result(const Checker& checker) {
    const std::vector<std::string>& paths = checker.arguments;
    open_file(paths[0], "rb");  // a missing input is the host's fault, whatever the output
    if (!std::ifstream(paths[1])) return testlib_format_error("Output file not found");
    const Verdict verdict = checker.judge({paths[0], paths[1], paths[2]});
    const std::string reason = checker.reason(verdict);
    if (verdict.outcome == Outcome::accepted) return {0, "ok ", "accepted", reason};
    if (verdict.outcome == Outcome::partial) {
        const std::string points = decimal_text(verdict.score);
        return {7, "points ", "points\" points = \"" + points, points + " " + reason};
    }
    if (tells_of_a_wrong_format(verdict.reason)) return testlib_format_error(reason);
    return {1, "wrong answer ", "wrong-answer", reason};
}

/// Writes the result file that a host asks for with -appes.
inline std::string xml_of(const TestlibResult& result) {
    std::string text =
        R"(<?xml version="1.0" encoding="utf-8"?><result outcome = ")" + result.outcome + "\">";
    for (const char byte : result.message) {
        const bool special = byte == '<' || byte == '>' || byte == '&';
        text += special ? "&#" + std::to_string(byte) + ";" : std::string(1, byte);
    }
    return text + "</result>\n";
}

inline int run_testlib_checker(Checker checker) {
    std::vector<std::string>& paths = checker.arguments;
    for (auto word = paths.begin(); word != paths.end();) {
        const bool named = (*word == "--testset" || *word == "--group") && word + 1 != paths.end();
        word = named ? paths.erase(word, word + 2) : word + 1;
    }
    checker.require_arguments(2, "INPUT OUTPUT [ANSWER [RESULT [-appes]]]");
    paths.resize(5);

    TestlibResult result{3, "FAIL ", "fail", ""};
    try {
        result = testlib_result(checker);
    } catch (const std::exception& error) {
        result.message = error.what();
    }
    if (!paths[3].empty())
        put(open_file(paths[3], "wb").get(), paths[4].empty() ? result.message : xml_of(result));
    put(stderr, result.lead + result.message + "\n");
    return result.exit_code;
}

}  // namespace trojka::portable
