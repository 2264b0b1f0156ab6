#pragma once

#include <sys/mman.h>

#include <string>

#include "trojka/os/descriptor.hpp"
#include "trojka/os/error.hpp"

namespace trojka::files {

/// minizip reads and writes only by a path, so bytes in memory are given one.
class MemoryFile {
public:
    explicit MemoryFile(std::string_view bytes = {}) : file_(memfd_create("zip", MFD_CLOEXEC)) {
        if (write(file_.number(), bytes.data(), bytes.size()) != std::ssize(bytes))
            throw os::FileError(os::Use::writing, "a zip in memory");
    }

    [[nodiscard]] std::string path() const {
        return "/proc/self/fd/" + std::to_string(file_.number());
    }

private:
    os::Descriptor file_;
};

}  // namespace trojka::files
