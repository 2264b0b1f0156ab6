// A task's own programs, and the ways in which judges call them.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "trojka/os/error.hpp"

namespace trojka::task {

/// A scorer adds up the results of a group of tests. Kattis calls it a grader.
enum class Role { checker, validator, generator, solution, scorer, interactor };

/// Gives words such as "checker".
const Phrase& name_of(Role role);

struct Program {
    Role role = Role::checker;
    /// The program's own files in the task's folder, with the main source first. It may also
    /// include any header of the task.
    std::vector<std::string> paths{};
    /// The compiler gets these flags too.
    std::vector<std::string> flags{};
    /// Whether all that it prints is passed on at once. `Interactor` decides this.
    bool is_unbuffered = false;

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

/// A program that talks with the student's, and then rules on the test.
struct Interactor {
    /// Its protocol, which is not `dmoj_module`, also says how the two are joined, and whose
    /// failure counts. Its program has the interactor's role. DMOJ's arguments may name the files
    /// "input" and "answer".
    Checker talker;
    /// On Polygon this checker then reads the file that the interactor wrote.
    std::optional<Checker> checker{};
    /// CMS runs this many copies of the student's program at once.
    unsigned processes = 1;
    /// Whether CMS gives the student the names of two FIFOs, in place of the standard streams.
    bool names_fifos = false;
    /// Whether DMOJ turns off the buffering of the interactor's output.
    bool is_unbuffered = false;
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
