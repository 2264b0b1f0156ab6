// Runs a task's own C or C++ program inside another, whose source it is pasted into. A judge's
// sandbox may forbid both new processes and new files, so this needs neither. It needs glibc.
//
// `Start` comes last in the source, and calls `work` before main would begin. When `work` asks for
// the run, main is called with other arguments, and with pipes for all that it writes. When that
// exits, `work` is called again from its beginning, and this time is given the run.
#pragma once

#include <fcntl.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "trojka/portable/programs/files.hpp"

namespace trojka::portable {

int work(const std::vector<std::string>& arguments);
int enclosed_main(int count, char** words, char** environment) __asm__("main");

struct Enclosure {
    enum class Stage { waiting, running, ended };

    Stage stage = Stage::waiting;
    std::vector<std::string> arguments;
    /// These are the descriptors of the copies, by their paths.
    std::map<std::string, int> readable;
    std::map<std::string, std::array<int, 2>> pipes;
    std::array<int, 2> own_streams{};
    /// An interactor's standard output is this descriptor.
    int to_student = -1;

    int exit_code = 0;
    /// The start of each file that was written, by its name, and of "stdout" and "stderr".
    std::map<std::string, std::string> written;

    /// Gives the path of a file that holds the text. DMOJ, which forbids this, never needs it.
    std::string copy_of(const std::string& text) {
        const int in_memory = memfd_create("copy", 0);
        std::FILE* const file = in_memory < 0 ? std::tmpfile() : fdopen(in_memory, "w");
        if (file == nullptr) std::abort();
        put(file, text);
        std::string path = "/proc/self/fd/" + std::to_string(fileno(file));
        readable[path] = fileno(file);
        return path;
    }

    /// What does not fit in the pipe is lost, where waiting for room would never end.
    int pipe_for(const std::string& name, bool starts_anew = true) {
        if ((starts_anew || pipes.count(name) == 0) && pipe2(pipes[name].data(), O_NONBLOCK) != 0)
            std::abort();
        return pipes[name][1];
    }
};

/// This is never destroyed, since it is needed after the program's own objects are.
inline Enclosure& enclosure() {
    static auto* const only = new Enclosure;
    return *only;
}

/// Returns only in the second call of `work`.
inline Enclosure& run_enclosed(std::vector<std::string> arguments) noexcept {
    Enclosure& run = enclosure();
    if (run.stage == Enclosure::Stage::ended) return run;
    run.own_streams = {dup(1), dup(2)};
    dup2(run.to_student < 0 ? run.pipe_for("stdout") : run.to_student, 1);
    dup2(run.pipe_for("stderr"), 2);
    arguments.insert(arguments.begin(), "program");
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t at = 0; at < arguments.size(); ++at) words[at] = arguments[at].data();
    run.stage = Enclosure::Stage::running;
    const volatile auto call = enclosed_main;
    std::exit(call(static_cast<int>(arguments.size()), words.data(), environ));
}

inline void after_exit(int status, void* /*unused*/) {
    Enclosure& run = enclosure();
    if (run.stage != Enclosure::Stage::running) _exit(3);
    std::cout.flush();
    std::clog.flush();
    static_cast<void>(std::fflush(nullptr));
    run.stage = Enclosure::Stage::ended;
    run.exit_code = status & 0xff;
    for (const auto& [name, ends] : run.pipes) {
        std::string& text = run.written[name] = std::string(1 << 16, '\0');
        const ssize_t size = read(ends[0], text.data(), text.size());
        text.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
    }
    stdout = fdopen(run.own_streams[0], "w");
    stderr = fdopen(run.own_streams[1], "w");
    const int code = work(run.arguments);
    static_cast<void>(std::fflush(nullptr));
    _exit(code);
}

/// This runs before the program's objects are made, so its handler runs after they are destroyed.
[[gnu::constructor(101)]] static void before_all(int count, char** words) {
    enclosure().arguments.assign(words + 1, words + count);
    on_exit(after_exit, nullptr);
}

struct Start {
    Start() { _exit(work(enclosure().arguments)); }
};

// These take the places of the C library's functions, which C++'s file streams use too.
[[gnu::used]] inline std::FILE* open_stream(const char* path, const char* mode) __asm__("fopen");
[[gnu::used]] inline std::FILE* open_large(const char* path, const char* mode) __asm__("fopen64");
[[gnu::used]] inline std::FILE* reopen(const char* path, const char* mode,
                                       std::FILE* stream) __asm__("freopen");

inline std::FILE* open_stream(const char* path, const char* mode) {
    Enclosure& run = enclosure();
    const std::string name = path;
    int file = -1;
    if (*mode == 'r') {
        file = open(path, O_RDONLY);
        // A sandbox may have no /proc.
        if (file < 0 && run.readable.count(name) > 0 && lseek(run.readable[name], 0, SEEK_SET) == 0)
            file = dup(run.readable[name]);
    } else if (run.stage == Enclosure::Stage::running) {
        file = dup(run.pipe_for(name.substr(name.rfind('/') + 1), *mode == 'w'));
    } else {
        file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    }
    return file < 0 ? nullptr : fdopen(file, *mode == 'r' ? "r" : "w");
}

inline std::FILE* open_large(const char* path, const char* mode) { return open_stream(path, mode); }

inline std::FILE* reopen(const char* path, const char* mode, std::FILE* stream) {
    std::FILE* const file = path == nullptr ? stream : open_stream(path, mode);
    if (file == nullptr) return nullptr;
    if (*mode != 'r') static_cast<void>(std::fflush(stream));
    __fpurge(stream);
    std::clearerr(stream);
    dup2(fileno(file), fileno(stream));
    return stream;
}

}  // namespace trojka::portable
