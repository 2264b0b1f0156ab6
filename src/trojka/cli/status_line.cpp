#include "trojka/cli/status_line.hpp"

#include <unistd.h>

#include <cstdio>
#include <string>
#include <tuple>
#include <utility>

#include "trojka/judge/text.hpp"

namespace trojka::cli {

bool StatusLine::is_due() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < std::chrono::milliseconds(100)) return false;
    last_ = now;
    return isatty(STDERR_FILENO) != 0;
}

void StatusLine::show(std::string_view text) {
    // Wrapping is switched off meanwhile, as a wrapped line could not be rewritten.
    const std::string line = "\r\x1b[K\x1b[?7l" + judge::printable(text) + "\x1b[?7h";
    std::ignore = std::fputs(line.c_str(), stderr);
    shown_ = true;
}

void StatusLine::clear() {
    if (std::exchange(shown_, false)) std::ignore = std::fputs("\r\x1b[K", stderr);
}

}  // namespace trojka::cli
