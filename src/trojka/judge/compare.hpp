// Compares an output with the answer, as the judges' built-in checkers do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "trojka/document/document.hpp"
#include "trojka/portable/verdict.hpp"
#include "trojka/task/comparison.hpp"

namespace trojka::judge {

/// A verdict, with the test's points if the checker gives points and not a share of them.
struct Ruling {
    Verdict verdict;
    std::optional<double> points{};
    /// Whether the checker wrote its reason for the judges alone.
    bool is_for_judges = false;
};

/// Makes the verdict on an output that earns this share of the test. Throws TaskFault unless the
/// share is from 0 to 1.
Verdict verdict_of(double share, Message reason);

Verdict compare(const task::Words& words, std::string_view output, std::string_view answer);
Verdict compare(const task::Floats& floats, const std::string& output, const std::string& answer);
Verdict compare(task::Form form, const std::string& output, const std::string& answer);
Verdict compare(task::LineCount count, const std::string& output, const std::string& answer);
Verdict compare(const task::LineWeights& lines, const std::string& output,
                const std::string& answer);

/// Splits at every CR and LF, as DMOJ does.
std::vector<std::string> dmoj_lines(const std::string& text, bool keeps_empty = false);

/// Shows the lines around the first one that differs, side by side, or else the answer's first.
document::Table comparison_table(const std::string& answer,
                                 const std::optional<std::string>& output);

}  // namespace trojka::judge
