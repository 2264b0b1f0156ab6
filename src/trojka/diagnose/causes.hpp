// The places to look for a cause. diagnose.cpp puts them in order.
#pragma once

#include "trojka/diagnose/diagnose.hpp"
#include "trojka/diagnose/source.hpp"

namespace trojka::diagnose {

/// Reads the messages of a compiler that refused the source.
Notes compile_error_notes(const Subject& subject, const Source& source);

/// Finds by experiment whether the program reads or writes a file that the judge does not use.
std::optional<Note> file_note(const Subject& subject, const Source& source,
                              const FailedTest& failed);

/// Finds what works only on Windows or with an old compiler.
Notes portability_notes(const Subject& subject, const Source& source, const FailedTest& failed);

/// Finds a prompt, debugging text or a number that wrapped around, in the output.
std::optional<Note> output_note(const Subject& subject, const Source& source,
                                const FailedTest& failed);

/// Reads the trace of an exception in Python or Java.
std::optional<Note> exception_note(const Source& source, const judge::TestRun& run);

/// Builds C, C++ or Pascal with run-time checks. It gives nothing if that fails.
std::optional<languages::Program> checked_build(const Subject& subject, const Source& source);

/// Runs the checked build, and reads what its checks report.
std::optional<Note> check_note(const Subject& subject, const Source& source,
                               const languages::Program& checked, const FailedTest& failed);

/// Gives those of the C or C++ compiler's warnings that are seldom false alarms.
Notes warning_notes(const Subject& subject, const Source& source, const FailedTest& failed);

/// Gives the line of the first array in C or C++ that is larger than this, or 0.
std::size_t line_of_large_array(const Subject& subject, const Source& source, std::uint64_t bytes);

/// Finds global arrays that pass the memory limit.
std::optional<Note> memory_note(const Subject& subject, const Source& source,
                                const FailedTest& failed);

/// Says how the time grows, or that the program does not end even on a tiny input.
std::optional<Note> slow_note(const Subject& subject, const Source& source,
                              const std::optional<languages::Program>& checked,
                              const FailedTest& failed);

/// Whether the task's checker gives the output full marks on the test.
bool is_right(const task::Task& task, const FailedTest& failed, const std::string& output);

}  // namespace trojka::diagnose
