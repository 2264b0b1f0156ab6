#include "trojka/languages/precompiled.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <functional>

#include "trojka/languages/toolchain.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::languages {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

std::atomic<bool> ends_with_this_process = false;

/// Gives the largest common header among the system's headers that the source begins with, or an
/// empty string.
std::string common_header(std::string_view source) {
    std::string header;
    for (;;) {
        source.remove_prefix(std::min(source.find_first_not_of(" \t\r\n"), source.size()));
        const std::string_view end = source.starts_with("/*")   ? "*/"
                                     : source.starts_with("//") ? "\n"
                                                                : ">";
        const std::size_t length = source.find(end, 2);
        if (length == std::string::npos) return header;
        std::string piece(source.substr(0, length));
        source.remove_prefix(length + end.size());
        // A backslash would carry a comment on to the next line.
        if (piece.find('\\') != std::string::npos) return header;
        if (end != ">") continue;
        std::erase(piece, ' ');
        if (!piece.starts_with("#include<")) return header;
        if (piece == "#include<bits/stdc++.h") return "bits/stdc++.h";
        if (piece == "#include<iostream") header = "iostream";
    }
}

/// Keeps the compiler, and the flags that change what a header means. Of the macros, the standard
/// library reads only those that begin with an underscore.
Words header_command(const Words& command, const std::string& header) {
    Words kept{command[0]};
    for (const std::string& flag : command) {
        for (const char* prefix : {"-std", "-O", "-D_", "-g", "-fsanitize", "-fno-sanitize"}) {
            if (flag.starts_with(prefix)) kept.push_back(flag);
        }
    }
    kept.insert(kept.end(), {"-include", header, "-x", "c++-header", "/dev/null"});
    return kept;
}

/// The name changes with the command, the compiler and the system's headers.
std::string file_name(Words command) {
    for (const fs::path& installed : {fs::canonical(command[0]), fs::path("/usr/include")})
        command.push_back(
            std::to_string(fs::last_write_time(installed).time_since_epoch().count()));
    return std::to_string(
               std::hash<std::string>()(sandbox::pack({command.begin(), command.end()}))) +
           ".gch";
}

/// GCC writes the file's first four bytes only when the rest is complete.
bool is_finished(const fs::path& file) {
    std::string start(4, ' ');
    return fs::is_regular_file(file) && std::ifstream(file).read(start.data(), 4) &&
           start == "gpch";
}

/// A compiler holds a lock on its header for as long as it lives.
bool was_abandoned(const fs::path& file) {
    const os::Descriptor probe(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return flock(probe.number(), LOCK_SH | LOCK_NB) == 0 && !is_finished(file);
}

/// Drops the headers that were used longest ago, and any whose compiler died.
void make_room(const fs::path& folder) {
    constexpr std::uint64_t most_bytes = 450 * sandbox::mebibyte;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), {});
    std::ranges::sort(entries, std::greater(),
                      [](const fs::directory_entry& one) { return one.last_write_time(); });
    std::uint64_t bytes = 0;
    for (const fs::directory_entry& entry : entries) {
        if (was_abandoned(entry) || (bytes += entry.file_size()) > most_bytes) fs::remove(entry);
    }
}

void start_precompiling(Words command, const fs::path& file) {
    fs::create_directories(file.parent_path());
    make_room(file.parent_path());
    // Whoever creates the file fills it, so judges that share the folder start one compiler.
    const os::Descriptor claim(
        open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!claim.is_open() || flock(claim.number(), LOCK_EX) != 0) return;
    // Under root, the compilers that read the file run as the user "nobody".
    fchmod(claim.number(), S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);

    command.insert(command.begin(), "/usr/bin/nice");
    command.insert(command.end(), {"-o", file});
    if (ends_with_this_process)
        command.insert(command.begin(), {sandbox::find_program("bwrap").value_or(""), "--dev-bind",
                                         "/", "/", "--unshare-pid", "--die-with-parent"});
    const os::Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    sandbox::start_process(command, {}, {claim.number(), nothing.number(), nothing.number()});
}

}  // namespace

void end_precompiling_with_this_process() { ends_with_this_process = true; }

sandbox::Run run_with_precompiled_header(const sandbox::Sandbox& sandbox, const sandbox::Job& job,
                                         const fs::path& folder, bool decides_a_mark) {
    const Toolchain& cpp = cpp_toolchain();
    const std::string header = folder.empty() ? "" : common_header(job.files.at(cpp.source_name));
    if (header.empty()) return sandbox.run(job);
    const Words command = header_command(job.arguments, header);
    std::optional<sandbox::Run> run;
    try {
        const fs::path file = folder / file_name(command);
        if (is_finished(file)) {
            fs::last_write_time(file, fs::file_time_type::clock::now());
            sandbox::Job quick = job;
            quick.arguments.insert(quick.arguments.end(), {"-include", "/common.h"});
            quick.lent_file = {file, "/common.h.gch"};
            run = sandbox.run(quick);
            if (run->usage.succeeded() || !decides_a_mark ||
                cpp.cure_for(run->errors) != Cure::unknown)
                return std::move(*run);
            // Any other failure is confirmed without the header, so a damaged one costs no mark.
            if (run = sandbox.run(job); run->usage.succeeded()) fs::remove(file);
        } else if (run = sandbox.run(job); run->usage.succeeded()) {
            start_precompiling(command, file);
        }
    } catch (const std::runtime_error&) {
        // The header only adds speed. If it was not the cause, the plain run below fails too.
    }
    return run ? std::move(*run) : sandbox.run(job);
}

}  // namespace trojka::languages
