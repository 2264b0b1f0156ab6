// One pipe or FIFO between two sandboxes. A tapped wire is two, with the Sandbox passing the bytes
// from one to the other and keeping a record.
#pragma once

#include <poll.h>

#include <array>
#include <deque>
#include <string>

#include "trojka/os/descriptor.hpp"

namespace trojka::sandbox {

/// The first and the last lines that were said, each cut short if it is long.
struct Dialogue {
    struct Line {
        /// The student's process, from 0.
        std::size_t process;
        bool is_students;
        std::string text{};
        bool is_ended = false;
    };

    static constexpr std::size_t lines_at_each_end = 10;

    void add(std::size_t process, bool is_students, std::string_view bytes);

    std::deque<Line> lines{};
    /// The count of lines between the first and the last ones.
    std::size_t left_out = 0;
    /// The start of all that the students wrote.
    std::string output{};
};

class Wire {
public:
    /// The two sides of a wire.
    static constexpr std::size_t interactor = 0;
    static constexpr std::size_t student = 1;

    /// Makes a pipe that this side writes to.
    static Wire pipe_from(std::size_t writer, bool is_tapped);
    /// Makes a FIFO that has no name any more. Its ends are paths, which a program has yet to open.
    static Wire fifo(bool is_tapped);

    /// Lets a side go on that is blocked in opening the FIFO.
    void release(std::size_t side) const;

    /// Moves what can be moved across a tapped wire without waiting. Tells whether anything was.
    bool pass_on(std::size_t process, Dialogue& dialogue);
    /// Gives the event after which more can be moved.
    [[nodiscard]] pollfd awaited() const;

    /// What each side is given.
    std::array<os::Descriptor, 2> ends;
    std::size_t writer = interactor;

private:
    void find_direction();

    bool lacks_direction_ = false;
    os::Descriptor source_;
    os::Descriptor sink_;
    std::string pending_;
};

}  // namespace trojka::sandbox
