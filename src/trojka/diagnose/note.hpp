#pragma once

#include <string>
#include <vector>

#include "trojka/portable/message.hpp"

namespace trojka::diagnose {

enum class Kind {
    crash,
    warning,
    overflow,
    file_io,
    extra_output,
    portability,
    source,
    memory,
    slow,
    pattern,
    suspect
};

/// A cause of lost points, with its remedy.
struct Note {
    Kind kind;
    /// The line of the student's source, from 1, or 0 if the cause has no line.
    std::size_t line = 0;
    Message message;
    /// The message without any value from a run, for a student who may not see the test.
    Message fixed_words{};
};

using Notes = std::vector<Note>;

}  // namespace trojka::diagnose
