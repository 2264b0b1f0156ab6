// The memory that the parties of a conversation share: its supervisors, and the Sandbox that joins
// them. No program can reach it.
//
// It tells a deadlock from a wait. Each party looks at its programs every few milliseconds, and
// counts the looks in a row at which they were waiting for a pipe. A party that sees anything else
// sets every count back to zero. So when all counts are high, each party has itself seen nothing
// but waiting since anything last happened, however unfairly the machine shares out its time.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>

#include "trojka/sandbox/job.hpp"

namespace trojka::sandbox {

/// Memory that is all zeros is a fresh board.
class Board {
public:
    /// The students' programs have the places after these two.
    static constexpr unsigned interactor = 0;
    static constexpr unsigned host = 1;

    /// Maps the board that a file holds.
    static std::shared_ptr<Board> in_file(int descriptor);

    void seat(unsigned students) { parties_ = 2 + students; }

    void note(unsigned party, bool is_waiting) {
        if (is_waiting) {
            ++waits_.at(party);
            return;
        }
        for (unsigned other = 0; other < parties_; ++other) waits_.at(other) = 0;
    }

    void leave(unsigned party) {
        if (has_left_.at(party).exchange(true)) return;
        if (party == interactor) interactor_left_first_ = students_left_ == 0;
        if (party > host) ++students_left_;
        note(party, false);
    }

    /// The students are stopped first, since the interactor may then see their end and rule.
    [[nodiscard]] bool must_give_up(unsigned party) const {
        constexpr unsigned patience = 40;
        for (unsigned other = 0; other < parties_; ++other) {
            if (!has_left_.at(other) && waits_.at(other) < patience) return false;
        }
        return party != interactor || students_left_ + 2 == parties_;
    }

    [[nodiscard]] bool has_left(unsigned party) const { return has_left_.at(party); }
    [[nodiscard]] bool interactor_left_first() const { return interactor_left_first_; }

    /// Whether nothing that the programs do can matter any more.
    std::atomic<bool> is_over;

private:
    unsigned parties_;
    std::atomic<unsigned> students_left_;
    std::atomic<bool> interactor_left_first_;
    std::array<std::atomic<unsigned>, 2 + max_processes> waits_;
    std::array<std::atomic<bool>, 2 + max_processes> has_left_;
};

}  // namespace trojka::sandbox
