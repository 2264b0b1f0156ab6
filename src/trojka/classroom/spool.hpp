#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <string>

#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/scratch.hpp"

namespace trojka::classroom {

/// Keeps texts in a temporary file with no name, so that memory does not grow with the class.
/// Threads may share a spool. Failures throw MachineFault.
class Spool {
public:
    struct Ticket {
        off_t start;
        std::size_t size;
    };

    Spool() {
        std::string path = sandbox::temporary_folder() / "trojka-XXXXXX";
        file_ = os::Descriptor(
            sandbox::checked(mkostemp(path.data(), O_CLOEXEC), "make a temporary file"));
        unlink(path.c_str());
    }

    Ticket add(std::string_view text) {
        const Ticket ticket{end_.fetch_add(std::ssize(text)), text.size()};
        for (off_t at = ticket.start; !text.empty();) {
            const ssize_t size = sandbox::checked(
                pwrite(file_.number(), text.data(), text.size(), at), "write a temporary file");
            text.remove_prefix(static_cast<std::size_t>(size));
            at += size;
        }
        return ticket;
    }

    [[nodiscard]] std::string read(Ticket ticket) const {
        std::string text(ticket.size, '\0');
        sandbox::checked(pread(file_.number(), text.data(), text.size(), ticket.start),
                         "read a temporary file");
        return text;
    }

private:
    os::Descriptor file_;
    std::atomic<off_t> end_ = 0;
};

}  // namespace trojka::classroom
