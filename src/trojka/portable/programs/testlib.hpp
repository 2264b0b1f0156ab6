// A checker that speaks as testlib's do. Its points are the fraction of the test, from 0 to 1.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "trojka/portable/programs/checker.hpp"

namespace trojka::portable {

/// The result file that a host asks for with -appes.
inline std::string xml_result(const Verdict& verdict, const std::string& message) {
    std::string outcome = verdict.outcome == Outcome::accepted ? "accepted" : "wrong-answer";
    if (verdict.outcome == Outcome::partial) {
        outcome = "points\" points = \"" + decimal_text(verdict.score);
    }
    std::string text =
        R"(<?xml version="1.0" encoding="utf-8"?><result outcome = ")" + outcome + "\">";
    for (const char byte : message) {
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
    const Verdict verdict = checker.judge(paths[0], open_file(paths[1], "rb").get(), paths[2]);

    const bool partial = verdict.outcome == Outcome::partial;
    const std::string message =
        (partial ? decimal_text(verdict.score) + " " : "") + verdict.reason.text(checker.language);
    if (!paths[3].empty()) {
        put(open_file(paths[3], "wb").get(),
            paths[4].empty() ? message : xml_result(verdict, message));
    }
    const auto conclude = [&](const char* word, int code) {
        put(stderr, word + message + "\n");
        return code;
    };
    if (partial) return conclude("points ", 7);
    return verdict.outcome == Outcome::accepted ? conclude("ok ", 0) : conclude("wrong answer ", 1);
}

}  // namespace trojka::portable
