// What a command prints, and the code that it exits with.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <string_view>

#include "trojka/document/convert.hpp"

namespace trojka::report {

enum class Exit { done = 0, rejected = 1, usage_error = 2, our_fault = 3, unproved = 4 };

/// Writes to standard output. Throws FileError if it cannot.
void print(std::string_view text);

/// Describes standard output, which has no columns unless it is a terminal.
document::Terminal terminal_of_output();

/// Wraps and colours the document if standard output is a terminal, and NO_COLOR allows colour.
void print(const document::Document& document, Language language);

void print_json(const nlohmann::ordered_json& object);

/// Writes one line to standard error, with any control characters escaped.
void print_diagnostic(const Message& line, Language language);

/// Runs a command, and turns any failure into a message and its exit code.
int exit_code_of(Language language, const std::function<Exit()>& command);

}  // namespace trojka::report
