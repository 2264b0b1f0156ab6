#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace trojka::os {

/// A file that cannot be read or written.
class FileError : public std::runtime_error {
public:
    FileError(const char* action, const std::string& name, int code = errno)
        : std::runtime_error("cannot " + std::string(action) + " " + name + ": " +
                             std::generic_category().message(code)),
          code_(code) {}

    [[nodiscard]] int code() const { return code_; }

private:
    int code_;
};

}  // namespace trojka::os
