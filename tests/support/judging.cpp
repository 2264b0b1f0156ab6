#include "support/judging.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "support/files.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {

namespace fs = std::filesystem;

const sandbox::Sandbox& shared_sandbox() {
    static const sandbox::Sandbox sandbox(TROJKA_COMMAND, sandbox::Isolation::bubblewrap);
    return sandbox;
}

languages::Cache cache_with_shared_headers(const fs::path& folder) {
    const fs::path headers = fs::path(TROJKA_COMMAND).replace_filename("test-headers");
    fs::create_directories(headers);
    fs::create_directories(folder);
    languages::Cache cache(folder);
    fs::create_directory_symlink(headers, cache.headers());
    return cache;
}

const languages::Compiler& shared_compiler() {
    static const Scratch cache;
    static const languages::Compiler compiler(shared_sandbox(),
                                              cache_with_shared_headers(cache.path()));
    return compiler;
}

std::string submission_path(std::string_view task, std::string_view name) {
    return fs::path(TROJKA_SOURCE_DIR) / "src/trojka/tasks" / task / "submissions" / name;
}

std::string case_path(const std::string& file) { return TROJKA_SOURCE_DIR "/tests/cases/" + file; }

const judge::RunnableTask& task_of_case(std::string_view file) {
    const std::string name = std::filesystem::path(file).filename().string().substr(0, 5);
    return task_named(name == "vrtic" || name == "tenis" ? name : "hop");
}

languages::Program compiled(std::string_view file_name, std::string source) {
    languages::Program program =
        shared_compiler().compile(*languages::toolchain_for(file_name), std::move(source));
    if (!program.error.empty()) throw std::runtime_error(program.error.text());
    return program;
}

std::string c_program(std::string_view body, std::string_view globals) {
    std::string source = "#define _GNU_SOURCE\n";
    for (const char* header :
         {"arpa/inet.h", "assert.h", "fcntl.h", "sched.h", "signal.h", "stdio.h", "stdlib.h",
          "string.h", "sys/mman.h", "sys/resource.h", "sys/shm.h", "time.h", "unistd.h"}) {
        source.append("#include <").append(header).append(">\n");
    }
    source +=
        "void fill(int mib) { volatile char* p = malloc(mib << 20); for (int i = 0; i < mib << 20; "
        "i += 4096) p[i] = 1; }\n";
    return source.append(globals)
        .append("\nint main(void) { alarm(30); ")
        .append(body)
        .append(" }\n");
}

bool is_running(std::string_view argument) {
    return std::ranges::any_of(fs::directory_iterator("/proc"), [&](const auto& entry) {
        std::ifstream arguments(entry.path() / "cmdline");
        for (std::string word; std::getline(arguments, word, '\0');) {
            if (word == argument) return true;
        }
        return false;
    });
}

std::string unique_sleep() {
    static int made = 0;
    return "29." + std::to_string(getpid()) + std::to_string(++made);
}

}  // namespace trojka::testing
