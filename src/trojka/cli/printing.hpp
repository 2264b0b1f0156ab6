// Prints what a command has to say, apart from a solver's answer.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "trojka/cli/command.hpp"
#include "trojka/document/document.hpp"
#include "trojka/portable/input_error.hpp"

namespace trojka::cli {

/// Writes to standard output. Throws FileError if it cannot.
void print(std::string_view text);

/// Wraps and colours the document if standard output is a terminal, and NO_COLOR allows colour.
void print(const document::Document& document, Language language);

void print_json(const nlohmann::ordered_json& object);

/// Writes one line to standard error, with any control characters escaped.
void print_diagnostic(std::string_view line);

/// Runs `work`, and turns a fault that it finds in the input at `path` into UsageError.
void with_input_errors(const std::string& path, Language language,
                       const std::function<void()>& work);

/// Takes every step, and then throws the last failure if there was one. A failure to write one copy
/// of a result therefore does not lose the others.
void try_each(const std::vector<std::function<void()>>& steps);

}  // namespace trojka::cli
