#include "inputs.hpp"

#include <sys/wait.h>

#include <filesystem>
#include <stdexcept>

#include "trojka/os/output_file.hpp"

namespace trojka::bench {

std::string scratch_path(const std::string& name) {
    const std::filesystem::path folder = TROJKA_BUILD_DIR "/bench/scratch";
    std::filesystem::create_directories(folder);
    return folder / name;
}

InputFile::InputFile(const std::function<void(portable::Sink&)>& generate) {
    static int made = 0;
    path_ = scratch_path(std::to_string(++made) + ".in");
    const pid_t child = fork();
    if (child == 0) {
        [&]() noexcept {
            os::OutputFile file(path_);
            generate(file);
            file.commit();
        }();
        _exit(0);
    }
    int status = -1;
    if (child > 0) waitpid(child, &status, 0);
    if (status != 0) throw std::runtime_error("cannot generate " + path_);
}

InputFile::~InputFile() { unlink(path_.c_str()); }

}  // namespace trojka::bench
