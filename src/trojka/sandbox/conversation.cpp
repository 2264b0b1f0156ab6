#include "trojka/sandbox/conversation.hpp"

#include <fcntl.h>
#include <sys/eventfd.h>
#include <sys/mman.h>

#include <csignal>
#include <future>

#include "trojka/sandbox/board.hpp"

namespace trojka::sandbox {
namespace {

using os::Descriptor;

Descriptor board_file() {
    Descriptor file(checked(memfd_create("trojka", MFD_CLOEXEC), "make a file"));
    checked(ftruncate(file.number(), sizeof(Board)), "size a file");
    return file;
}

/// One attempt at a conversation. Each party has a thread that waits for its supervisor.
class Host {
public:
    Host(const Sandbox& sandbox, const Talk& talk) : talk_(talk) {
        board_->seat(static_cast<unsigned>(talk.students.size()));
        for (std::size_t count = 0; count < talk.students.size(); ++count) {
            for (const std::size_t writer : {Wire::student, Wire::interactor})
                wires_.push_back(has_fifos() ? Wire::fifo(talk.is_recorded)
                                             : Wire::pipe_from(writer, talk.is_recorded));
        }
        try {
            start(sandbox, talk.interactor, Board::interactor);
            for (unsigned party = Board::host; const Party& student : talk.students)
                start(sandbox, student, ++party);
        } catch (...) {
            board_->is_over = true;
            throw;
        }
        if (talk.joint == Joint::pipes) {
            for (Wire& wire : wires_) std::ranges::for_each(wire.ends, &Descriptor::close);
        }
    }

    /// Gives the reason instead, if the machine spoilt a run.
    std::variant<Conversation, Message> finish() {
        while (ended_ < attempts_.size()) follow();
        while (pass_on()) continue;
        conversation_.interactor_ended_first = board_->interactor_left_first();
        for (std::future<Attempt>& future : attempts_) {
            Attempt attempt = future.get();
            if (const Message* const spoilt = std::get_if<Message>(&attempt)) return *spoilt;
            Run& run = &future == attempts_.data() ? conversation_.interactor
                                                   : conversation_.students.emplace_back();
            run = std::get<Run>(std::move(attempt));
        }
        return std::move(conversation_);
    }

private:
    [[nodiscard]] bool has_fifos() const { return talk_.joint >= Joint::fifos; }

    [[nodiscard]] std::vector<Descriptor> descriptors_for(unsigned party) const {
        std::vector<Descriptor> copies;
        const auto add = [&](const Descriptor& one) {
            copies.emplace_back(
                checked(fcntl(one.number(), F_DUPFD_CLOEXEC, 0), "copy a descriptor"));
        };
        add(board_file_);
        if (party == Board::interactor) {
            for (const Wire& wire : wires_) add(wire.ends[Wire::interactor]);
        } else {
            const std::size_t first = std::size_t{2} * (party - Board::host - 1);
            for (const std::size_t index : {first + 1, first})
                add(wires_[index].ends[Wire::student]);
        }
        return copies;
    }

    void start(const Sandbox& sandbox, const Party& given, unsigned party) {
        const bool is_interactor = party == Board::interactor;
        Job job = given.job;
        job.seat = {Seat::Ends::streams, party};
        if (has_fifos())
            job.seat.ends = is_interactor || talk_.joint == Joint::fifos
                                ? Seat::Ends::fifos
                                : Seat::Ends::fifos_as_streams;
        attempts_.push_back(std::async(std::launch::async, [=, this, &sandbox, &given,
                                                            ends =
                                                                descriptors_for(party)]() mutable {
            try {
                Attempt attempt = sandbox.attempt(job, is_interactor ? talk_.input : "",
                                                  given.supervisors, std::move(ends));
                const Run* const run = std::get_if<Run>(&attempt);
                end(party, run == nullptr || (is_interactor && board_->interactor_left_first() &&
                                              talk_.settles_it && talk_.settles_it(run->usage)));
                return attempt;
            } catch (...) {
                end(party, true);
                throw;
            }
        }));
    }

    void end(unsigned party, bool is_over) {
        board_->leave(party);
        if (is_over) board_->is_over = true;
        eventfd_write(endings_.number(), 1);
    }

    bool pass_on() {
        bool has_moved = false;
        for (std::size_t index = 0; index < wires_.size(); ++index)
            has_moved = wires_[index].pass_on(index / 2, conversation_.dialogue) || has_moved;
        return has_moved;
    }

    void follow() {
        constexpr int milliseconds = 10;
        std::vector<pollfd> events{{endings_.number(), POLLIN, 0}};
        for (const Wire& wire : wires_) events.push_back(wire.awaited());
        poll(events.data(), events.size(), milliseconds);
        if (eventfd_t count = 0;
            events[0].revents != 0 && eventfd_read(endings_.number(), &count) == 0)
            ended_ += count;
        board_->note(Board::host, !pass_on());
        for (unsigned index = 0; index < wires_.size(); ++index) {
            Wire& wire = wires_[index];
            const unsigned student = Board::host + 1 + index / 2;
            if (has_fifos()) {
                // A program that ends without opening its FIFOs must not leave the interactor
                // waiting, since that would look like the interactor's fault.
                if (board_->has_left(student)) wire.release(Wire::interactor);
            } else if (board_->has_left(wire.writer == Wire::student ? student
                                                                     : Board::interactor) &&
                       !board_->is_over) {
                wire.ends.at(wire.writer).close();
            }
        }
    }

    const Talk& talk_;
    Descriptor board_file_ = board_file();
    std::shared_ptr<Board> board_ = Board::in_file(board_file_.number());
    Descriptor endings_{checked(eventfd(0, EFD_CLOEXEC), "make an event")};
    std::vector<Wire> wires_;
    Conversation conversation_;
    std::size_t ended_ = 0;
    std::vector<std::future<Attempt>> attempts_;
};

}  // namespace

std::shared_ptr<Board> Board::in_file(int descriptor) {
    void* const memory =
        mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    checked(memory == MAP_FAILED ? -1 : 0, "share memory");
    return {static_cast<Board*>(memory), [](Board* board) { munmap(board, sizeof(Board)); }};
}

Conversation converse(const Sandbox& sandbox, const Talk& talk) {
    // A tapped wire may lose its reader, and in a thread of its own that signal can be ignored.
    return std::async(std::launch::async,
                      [&] {
                          sigset_t broken_pipe;
                          sigemptyset(&broken_pipe);
                          sigaddset(&broken_pipe, SIGPIPE);
                          pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
                          return with_one_retry<Conversation>(
                              [&] { return Host(sandbox, talk).finish(); });
                      })
        .get();
}

}  // namespace trojka::sandbox
