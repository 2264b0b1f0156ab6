// Drives tasks with strings.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <deque>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/document/document.hpp"
#include "trojka/fastio/streams.hpp"
#include "trojka/judge/runnable_task.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka {

inline std::ostream& operator<<(std::ostream& stream, Score score) {
    return stream << score.numerator() << '/' << score.denominator();
}

namespace testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

using fastio::text_source;
using portable::StringSink;

const std::deque<judge::RunnableTask>& built_in_tasks();
const judge::RunnableTask& task_named(std::string_view name);

/// Gives every engine of this machine, alone and with threads, with blocks of this size.
std::vector<fastio::Engine> engines_with_blocks(std::size_t block_bytes);

std::string describe(const fastio::Engine& engine);

/// Gives the answer, or the text of the InputError.
std::string solve_text(const judge::RunnableTask& task, std::string_view input,
                       const task::Options& options = {});

Verdict check_text(const judge::RunnableTask& task, std::string_view input, std::string_view output,
                   const task::Options& options = {});

/// Explains the right answer if there is no output.
document::Document explain_text(const judge::RunnableTask& task, std::string_view input,
                                std::optional<std::string_view> output = {},
                                const task::Options& options = {});

/// Writes the document as a terminal shows it, with each run of spaces made one.
std::string squeezed_text(const document::Document& document);

/// Gives the subtasks, such as "1 3\n", or the text of the InputError.
std::string validate_text(const judge::RunnableTask& task, std::string_view input);

/// Matches what validate_text gives for a valid input.
inline auto lists_subtasks() { return ::testing::MatchesRegex("[0-9]( [0-9])*\n"); }

template <class Values>
std::string line_of(const Values& values) {
    std::string line;
    for (const auto value : values) line += (line.empty() ? "" : " ") + std::to_string(value);
    return line + "\n";
}

std::string replace_all(std::string_view text, char from, std::string_view to);

/// The text as editors and web pages leave it. All of these mean the same to a tolerant reader.
std::vector<std::string> saved_forms(const std::string& text);

/// Encodes ASCII text as PowerShell's > writes it.
std::string utf16(std::string_view text);

/// Outputs with no right line in any task.
std::vector<std::string> junk_outputs();

}  // namespace testing
}  // namespace trojka
