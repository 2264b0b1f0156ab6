// Drives tasks with strings.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "trojka/core/document.hpp"
#include "trojka/core/task.hpp"
#include "trojka/io/streams.hpp"

namespace trojka {

inline std::ostream& operator<<(std::ostream& stream, Score score) {
    return stream << score.numerator() << '/' << score.denominator();
}

namespace testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using detail::StringSink;
using detail::text_source;

/// Every engine of this machine, alone and with threads, with blocks of this size.
std::vector<detail::Engine> engines_with_blocks(std::size_t block_bytes);

std::string describe(const detail::Engine& engine);

/// The answer, or the text of the InputError.
std::string solve_text(const detail::Task& task, std::string_view input,
                       const detail::Options& options = {});

Verdict check_text(const detail::Task& task, std::string_view input, std::string_view output,
                   const detail::Options& options = {});

/// Explains the right answer if there is no output.
detail::Document explain_text(const detail::Task& task, std::string_view input,
                              std::optional<std::string_view> output = {},
                              const detail::Options& options = {});

/// As a terminal shows it, with each run of spaces made one.
std::string squeezed_text(const detail::Document& document);

/// The subtasks, such as "1 3\n", or the text of the InputError.
std::string validate_text(const detail::Task& task, std::string_view input);

template <class Values>
std::string line_of(const Values& values) {
    std::string line;
    for (const auto value : values) line += (line.empty() ? "" : " ") + std::to_string(value);
    return line + "\n";
}

std::string replace_all(std::string_view text, char from, std::string_view to);

/// The text as editors and web pages leave it. All of these mean the same to a tolerant reader.
std::vector<std::string> saved_forms(const std::string& text);

/// As PowerShell's > writes ASCII text.
std::string utf16(std::string_view text);

/// Outputs with no right line in any task.
std::vector<std::string> junk_outputs();

}  // namespace testing
}  // namespace trojka
