// Judges submissions, and keeps each result in the cache as soon as it is known.
//
// A result's key holds all that could change it: the source and its name, the task's files, the
// options, the language's programs, and trojka's own file. A fault is an exception, and so is never
// kept.
#pragma once

#include <atomic>

#include "trojka/classroom/result.hpp"
#include "trojka/diagnose/diagnose.hpp"

namespace trojka::classroom {

/// Threads may share an examiner.
struct Examiner {
    const sandbox::Sandbox& sandbox;
    const languages::Compiler& compiler;
    judge::Settings settings;
    /// Whether earlier results are passed over.
    bool is_fresh = false;
    /// Whether help includes notes on the cause.
    bool diagnoses = true;
    /// Whether help looks at no other test while a sample fails, since students may see only those.
    bool prefers_samples = false;
    /// Counts the judgements that came from the cache.
    mutable std::atomic<std::size_t> reused = 0;

    /// Throws MachineFault or TaskFault.
    [[nodiscard]] Result judge(const task::Task& task, std::string path, std::string source,
                               sandbox::Files companions = {}) const;

    /// Runs the smallest failing tests again, and looks for the cause. A fault leaves some help
    /// out.
    [[nodiscard]] Help help(const task::Task& task, const Result& result) const;
};

}  // namespace trojka::classroom
