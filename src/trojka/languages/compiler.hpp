#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "trojka/languages/cache.hpp"
#include "trojka/languages/toolchain.hpp"
#include "trojka/portable/message.hpp"
#include "trojka/sandbox/sandbox.hpp"

namespace trojka::languages {

/// A file that is neither a source nor a program that this machine runs. The text is ready to show.
class NotAProgram : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Program {
    const Toolchain* toolchain = nullptr;
    /// The reason why the source did not compile. It is empty if it did.
    Message error{};
    sandbox::Files files{};
    std::vector<std::string> command{};
};

class Compiler {
public:
    Compiler(const sandbox::Sandbox& sandbox, Cache cache)
        : sandbox_(sandbox), cache_(std::move(cache)) {}

    /// Takes a source or an executable. Throws FileError, NotAProgram or MachineFault.
    [[nodiscard]] Program build(const std::string& path) const;

    [[nodiscard]] Program compile(const Toolchain& toolchain, std::string source) const;

private:
    [[nodiscard]] sandbox::Run run_compiler(const Toolchain& toolchain, const std::string& source,
                                            const std::string& class_name) const;

    const sandbox::Sandbox& sandbox_;
    Cache cache_;
};

}  // namespace trojka::languages
