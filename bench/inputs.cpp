#include "inputs.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "measure.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::bench {

std::string scratch_path(const std::string& name) {
    const std::filesystem::path folder = TROJKA_BUILD_DIR "/bench/scratch";
    std::filesystem::create_directories(folder);
    return folder / name;
}

std::string fresh_folder(const std::string& name) {
    std::string path = scratch_path(name);
    std::filesystem::remove_all(path);
    return path;
}

void keep_only_headers_in_the_cache() {
    const std::string cache = cache_of_headers("cache", trojka({}).arguments.front());
    setenv("XDG_CACHE_HOME", cache.c_str(), 1);
}

std::string cache_of_headers(const std::string& name, const std::string& program) {
    std::string cache = fresh_folder(name);
    const std::string source = scratch_path("first.cpp");
    for (const std::string header : {"bits/stdc++.h", "iostream"}) {
        os::replace_file(source, "#include <" + header + ">\nint main() {}\n");
        measure({{"env", "XDG_CACHE_HOME=" + cache, program, "judge", "hop", source,
                  "--no-diagnosis"}});
    }
    for (const auto& header : std::filesystem::directory_iterator(cache + "/trojka/headers")) {
        for (int seconds = 0; seconds < 60 && os::read_file(header.path(), 4) != "gpch"; ++seconds)
            sleep(1);
    }
    return cache;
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
