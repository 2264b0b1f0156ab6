// The failures that end a command. A student's mistake is never one of them.
// report/console.cpp chooses the exit code by the type: 2 if the user can mend it, and otherwise 3.
#pragma once

#include <cerrno>
#include <string>

#include "trojka/portable/message.hpp"

namespace trojka {

/// A call, a file or a package that cannot be used, and that the user can mend.
class UsageError : public Error {
public:
    using Error::Error;
};

/// This machine or one of a task's own programs failed, so there is no verdict.
class Fault : public Error {
public:
    using Error::Error;
};

/// Gives the words of any exception. Only an Error has them in Greek too.
Message message_of(const std::exception& error);

namespace os {

/// Words a value of errno.
Message system_error(int code = errno);

enum class Use { reading, writing };

class FileError : public UsageError {
public:
    FileError(Use use, const std::string& name, int code = errno);

    [[nodiscard]] int code() const { return code_; }

private:
    int code_;
};

}  // namespace os
}  // namespace trojka
