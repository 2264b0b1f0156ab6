// Compiles and runs small programs as the judge does.
#pragma once

#include <string>
#include <string_view>

#include "trojka/judge/judge.hpp"

namespace trojka::testing {

const sandbox::Sandbox& shared_sandbox();

/// Makes an empty cache whose precompiled headers are those of all tests, since they are slow to
/// make.
languages::Cache cache_with_shared_headers(const std::filesystem::path& folder);

/// The compiler's cache lasts for this run of the tests.
const languages::Compiler& shared_compiler();

/// Makes a test for a built-in task.
inline task::Test test_with(const std::string& input) { return task::built_in_test({input}, 0); }

/// Gives the path of an example, as in submission_path("hop", "right.cpp").
std::string submission_path(std::string_view task, std::string_view name);

/// Gives the path of a file below tests/cases.
std::string case_path(const std::string& file);

/// A case solves Hop, unless its name begins with another task's.
const judge::RunnableTask& task_of_case(std::string_view file);

/// The file's name chooses the language. Throws if the source does not compile.
languages::Program compiled(std::string_view file_name, std::string source);

/// A C program with the usual headers, which ends itself after half a minute. It may call
/// fill(MIB) to use memory.
std::string c_program(std::string_view body, std::string_view globals = "");

/// Whether some process has this among its arguments.
bool is_running(std::string_view argument);

/// Gives a number of seconds for `sleep` that no other process has among its arguments.
std::string unique_sleep();

}  // namespace trojka::testing
