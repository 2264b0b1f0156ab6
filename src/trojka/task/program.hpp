// A task's own programs, and the ways in which judges call them.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "trojka/os/error.hpp"

namespace trojka::task {

/// A scorer adds up the results of a group of tests. Kattis calls it a grader.
enum class Role { checker, validator, generator, solution, scorer };

/// Gives words such as "checker".
const Phrase& name_of(Role role);

struct Program {
    Role role = Role::checker;
    /// The program's own files in the task's folder, with the main source first. It may also
    /// include any header of the task.
    std::vector<std::string> paths{};
    /// The compiler gets these flags too.
    std::vector<std::string> flags{};

    bool operator==(const Program&) const = default;
};

/// The scores that a checker may give to a test.
struct ScoreRange {
    /// A test that gets this score is right.
    double worth = 1;
    /// A higher score is a fault.
    double most = 1;
    /// Whether a score only tells the test's share, and is no number of points.
    bool is_share = false;
    /// Whether accepting an output with no score is a fault.
    bool is_required = false;
    /// If this is not 0, a score is on the scorer's own scale. What the scorer makes of this many
    /// such scores, under these flags, is then compared with `worth`.
    std::size_t scored_tests = 0;
    std::vector<std::string> scorer_flags{};
};

struct Checker {
    /// DMOJ calls a program in one of four ways, or loads a Python module.
    enum class Protocol {
        cms,
        testlib,
        kattis,
        dmoj_default,
        dmoj_testlib,
        dmoj_coci,
        dmoj_peg,
        dmoj_module
    };

    Protocol protocol;
    Program program;
    /// These follow the names of the files. In DMOJ's protocols they are all the arguments.
    std::vector<std::string> arguments{};
    /// Without a range, any score is a fault in the protocols of testlib and Kattis.
    std::optional<ScoreRange> range{};
};

struct Validator {
    Program program;
    std::vector<std::string> arguments{};
    /// An input is valid if the program exits with one of these codes.
    std::vector<int> valid_codes{};

    bool operator==(const Validator&) const = default;
};

/// One of the task's own programs failed. That is never the student's fault.
class TaskFault : public Fault {
public:
    TaskFault(Role role, const Message& cause);
    explicit TaskFault(const Message& whole) : Fault(whole) {}
};

}  // namespace trojka::task
