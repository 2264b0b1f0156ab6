// Runs an interactor and a student's programs at once, each in a sandbox of its own.
//
// They are joined by pipes or FIFOs, and share nothing else. Nothing stands between them, unless
// the dialogue is recorded. Waiting for the other side counts against no limit, and a deadlock ends
// within about half a second.
#pragma once

#include <functional>

#include "trojka/sandbox/sandbox.hpp"
#include "trojka/sandbox/wire.hpp"

namespace trojka::sandbox {

enum class Joint {
    /// Two pipes are the standard streams of both sides.
    pipes,
    /// The same, as Kattis holds them: a side sees the end of its input only once the other has
    /// ended, and no write fails. So the first to end did not merely react to the other's end.
    held_pipes,
    /// Each student has two FIFOs, which may be used in either direction. `fifo_path` names them
    /// all for the interactor: first the one from a student, and then the one to it. A student has
    /// its own two the other way round.
    fifos,
    /// The same, but a student's are its standard streams.
    fifos_as_streams
};

struct Party {
    Job job;
    IdleSupervisors& supervisors;
};

struct Talk {
    Party interactor;
    /// This is the interactor's standard input, if it talks through FIFOs.
    std::string_view input;
    /// There may be several only with FIFOs, and at most `max_processes`.
    std::vector<Party> students{};
    Joint joint = Joint::pipes;
    /// If the interactor ends first, and this function says so, the students are stopped.
    std::function<bool(const Usage&)> settles_it{};
    /// Recording makes each exchange a few times slower.
    bool is_recorded = false;
};

struct Conversation {
    Run interactor{};
    std::vector<Run> students{};
    bool interactor_ended_first = false;
    Dialogue dialogue{};
};

inline std::string fifo_path(std::size_t index) { return "/dev/fd/" + std::to_string(3 + index); }

/// Throws MachineFault if the jobs could not be run properly.
Conversation converse(const Sandbox& sandbox, const Talk& talk);

}  // namespace trojka::sandbox
