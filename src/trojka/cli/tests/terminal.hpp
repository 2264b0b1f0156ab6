#pragma once

#include <fcntl.h>

#include "support/command.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::testing {

/// A terminal of no stated size, which trojka takes to have 80 columns.
class Terminal {
public:
    Terminal() {
        unlockpt(user_.number());
        screen_ = os::Descriptor(open(ptsname(user_.number()), O_WRONLY | O_NOCTTY | O_CLOEXEC));
    }

    [[nodiscard]] int screen() const { return screen_.number(); }

    bool comes_to_show(std::string_view text) {
        return eventually([&] {
            sandbox::read_some(user_.number(), shown_);
            return shown_.find(text) != std::string::npos;
        });
    }

    /// Runs the command with its standard output on this terminal, and gives what it shows.
    std::string output_of(std::vector<std::string> command) && {
        Process process(std::move(command), screen());
        screen_.close();
        fcntl(user_.number(), F_SETFL, 0);
        std::string text = sandbox::read_all(user_.number());
        std::erase(text, '\r');
        return text;
    }

private:
    os::Descriptor user_{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)};
    os::Descriptor screen_;
    std::string shown_;
};

}  // namespace trojka::testing
