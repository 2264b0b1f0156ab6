// Shows what `judge` or `stress` found, on standard output and on a page.
#pragma once

#include <nlohmann/json.hpp>

#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/stress/stress.hpp"

namespace trojka::cli {

struct Findings {
    /// This is printed before the diagnosis starts.
    document::Document document;
    /// This is printed after the notes.
    document::Document next_step;
    nlohmann::ordered_json json;
    std::function<report::Diagnosed()> diagnose;
    std::function<void(portable::Sink&, const report::Diagnosed&)> write_page;
};

/// A test and its subtask, which is 0 for a sample.
using ChosenTest = std::pair<const task::Test*, std::size_t>;

std::vector<ChosenTest> samples_of(const task::Task& task);

/// Runs each test, and shows it whole. The observer gets each run first, and may reword it.
document::Document run_tests(
    const judge::TestRunner& runner, const task::Task& task, const std::vector<ChosenTest>& tests,
    diagnose::SmallestFailures& failures,
    const std::function<void(const ChosenTest&, judge::TestRun&)>& observe);

/// Shows the failing input that `stress` found, or says that it found none.
document::Document stress_document(const task::Task& task, const stress::Report& report,
                                   bool is_replay);

/// A failure to write one copy of the findings does not lose the other.
void present(Findings findings, bool prints, bool as_json, OptionalOutput& html, Language language);

}  // namespace trojka::cli
