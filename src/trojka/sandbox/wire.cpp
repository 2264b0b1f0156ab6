#include "trojka/sandbox/wire.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "trojka/sandbox/programs.hpp"
#include "trojka/sandbox/scratch.hpp"

namespace trojka::sandbox {
namespace {

using os::Descriptor;

/// Under root a program runs as another user, and it may open its streams again by their names.
constexpr mode_t for_everyone = 0666;

Descriptor reopened(const Descriptor& end, int mode) {
    const std::string path = "/proc/self/fd/" + std::to_string(end.number());
    return Descriptor(open(path.c_str(), mode | O_NONBLOCK | O_CLOEXEC));
}

Pipe roomy_pipe() {
    Pipe pipe;
    checked(fchmod(pipe.reading_end.number(), for_everyone), "open a pipe to a program");
    // Kattis's pipes have this size, so a program may rely on it. Without it they still work.
    fcntl(pipe.reading_end.number(), F_SETPIPE_SZ, static_cast<int>(mebibyte));
    return pipe;
}

}  // namespace

void Dialogue::add(std::size_t process, bool is_students, std::string_view bytes) {
    constexpr std::size_t longest_line = 200;
    constexpr std::size_t longest_output = 64 << 10;
    if (is_students) output += bytes.substr(0, longest_output - output.size());
    while (!bytes.empty()) {
        if (lines.empty() || lines.back().is_ended || lines.back().process != process ||
            lines.back().is_students != is_students)
            lines.push_back({process, is_students});
        if (lines.size() > 2 * lines_at_each_end) {
            lines.erase(lines.begin() + lines_at_each_end);
            ++left_out;
        }
        Line& line = lines.back();
        const std::size_t end = std::min(bytes.find('\n'), bytes.size());
        line.text += bytes.substr(0, std::min(end, longest_line - line.text.size()));
        line.is_ended = end < bytes.size();
        bytes.remove_prefix(std::min(end + 1, bytes.size()));
    }
}

Wire Wire::pipe_from(std::size_t writer, bool is_tapped) {
    Wire wire;
    wire.writer = writer;
    Pipe first = roomy_pipe();
    wire.ends.at(writer) = std::move(first.writing_end);
    if (is_tapped) {
        Pipe second = roomy_pipe();
        wire.source_ = std::exchange(first.reading_end, std::move(second.reading_end));
        wire.sink_ = std::move(second.writing_end);
        fcntl(wire.sink_.number(), F_SETFL, O_NONBLOCK);
    }
    wire.ends.at(1 - writer) = std::move(first.reading_end);
    return wire;
}

Wire Wire::fifo(bool is_tapped) {
    const ScratchFolder folder{Files()};
    Wire wire;
    wire.lacks_direction_ = is_tapped;
    for (const std::size_t side : {interactor, student}) {
        const std::string path = folder.path() + "/" + std::to_string(is_tapped ? side : 0);
        if (is_tapped || side == interactor) checked(mkfifo(path.c_str(), 0), "make a FIFO");
        checked(chmod(path.c_str(), for_everyone), "open a FIFO to a program");
        wire.ends.at(side) =
            Descriptor(checked(open(path.c_str(), O_PATH | O_CLOEXEC), "hold a FIFO"));
    }
    return wire;
}

void Wire::release(std::size_t side) const { reopened(ends.at(side), O_RDWR); }

/// A FIFO opens for writing without a wait only if it has a reader, which tells the direction.
void Wire::find_direction() {
    for (const std::size_t reader : {interactor, student}) {
        sink_ = reopened(ends.at(reader), O_WRONLY);
        if (!sink_.is_open()) continue;
        writer = 1 - reader;
        source_ = reopened(ends.at(writer), O_RDONLY);
        lacks_direction_ = false;
        return;
    }
}

pollfd Wire::awaited() const {
    return pending_.empty() ? pollfd{source_.number(), POLLIN, 0}
                            : pollfd{sink_.number(), POLLOUT, 0};
}

bool Wire::pass_on(std::size_t process, Dialogue& dialogue) {
    if (lacks_direction_) find_direction();
    pollfd event = awaited();
    if (poll(&event, 1, 0) <= 0) return false;
    if (pending_.empty() && read_some(source_.number(), pending_))
        dialogue.add(process, writer == student, pending_);
    const ssize_t written =
        pending_.empty() ? 0 : write(sink_.number(), pending_.data(), pending_.size());
    if (written > 0) pending_.erase(0, static_cast<std::size_t>(written));
    // When one side closes its end, the other must see that.
    if (written == 0 || (written < 0 && errno != EAGAIN)) {
        source_.close();
        sink_.close();
    }
    return true;
}

}  // namespace trojka::sandbox
