#include "trojka/languages/compiler.hpp"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "trojka/languages/java.hpp"
#include "trojka/languages/phrases.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::languages {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;

constexpr sandbox::Limits compile_limits{30, 30, 1024 * mebibyte, mebibyte};
constexpr std::uint64_t largest_source = 4 * mebibyte;
constexpr std::uint64_t largest_executable = 256 * mebibyte;
constexpr const char* default_class = "Main";
/// A cache entry keeps the class that the source had to be named after under this name.
constexpr const char* class_entry = "class";

std::vector<std::string> located(std::vector<std::string> command, const Toolchain& toolchain) {
    if (command[0].starts_with("./")) return command;
    const auto path = sandbox::find_visible_program(command[0]);
    if (!path) {
        throw sandbox::MachineFault(toolchain.name + " needs " + command[0] +
                                    ", which is not installed under /usr and on PATH. " +
                                    "Install the package " + toolchain.package);
    }
    command[0] = *path;
    return command;
}

/// The key changes with the source, the flags and the compiler.
std::string cache_key(const Toolchain& toolchain, const std::string& source) {
    const fs::path compiler = fs::canonical(located(toolchain.compile, toolchain)[0]);
    return sandbox::pack(
        {source, sandbox::pack({toolchain.compile.begin(), toolchain.compile.end()}),
         compiler.string(), std::to_string(fs::file_size(compiler)),
         std::to_string(fs::last_write_time(compiler).time_since_epoch().count())});
}

Message compile_error(const sandbox::Run& run) {
    constexpr std::size_t max_lines = 30;
    constexpr std::size_t longest_line = 300;
    if (run.usage.over_memory || run.usage.over_cpu || run.usage.over_wall) {
        return Message(phrases::compile_limit, text::decimal(compile_limits.cpu_seconds),
                       compile_limits.memory_bytes / mebibyte);
    }
    std::istringstream lines(run.output + run.errors);
    std::string text;
    std::string line;
    for (std::size_t count = 0; count < max_lines && std::getline(lines, line); ++count) {
        std::erase(line, '\r');
        std::ranges::replace(line, '\t', ' ');
        text += "\n" + text::printable(line.substr(0, longest_line));
    }
    return Message(phrases::compile_error, text);
}

Program executable(const std::string& path) {
    std::string bytes = os::read_file(path, largest_executable + 1);
    if (access(path.c_str(), X_OK) != 0) {
        throw NotAProgram(
            path + " is not executable, and is not named as a source: " +
            text::list_names(toolchains(), [](const Toolchain& one) { return one.extensions[0]; }));
    }
    if (bytes.size() > largest_executable) throw NotAProgram(path + " is larger than 256 MiB");
    Program program{.toolchain = &no_toolchain(), .command = no_toolchain().run};
    program.files.emplace(no_toolchain().products, std::move(bytes));
    return program;
}

}  // namespace

Program Compiler::build(const std::string& path) const {
    const Toolchain* const toolchain = toolchain_for(path);
    if (toolchain == nullptr) return executable(path);
    std::string source = os::read_file(path, largest_source + 1);
    if (source.size() > largest_source) {
        return {toolchain, Message(phrases::source_too_large, largest_source / mebibyte)};
    }
    return compile(*toolchain, std::move(source));
}

Program Compiler::compile(const Toolchain& toolchain, std::string source) const {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (source.starts_with(byte_order_mark)) source.erase(0, byte_order_mark.size());
    if (toolchain.needs_utf8) source = text::valid_utf8(source);

    const std::string key = cache_key(toolchain, source);
    std::optional<sandbox::Files> files = cache_.find(key);
    if (!files) {
        sandbox::Run run = run_compiler(toolchain, source, default_class);
        const std::optional<std::string> demanded = demanded_class(run.errors);
        if (demanded) run = run_compiler(toolchain, source, *demanded);
        if (!run.usage.succeeded()) {
            const sandbox::Run trial =
                run_compiler(toolchain, toolchain.trivial_source, default_class);
            if (trial.usage.succeeded()) return {&toolchain, compile_error(run)};
            throw sandbox::MachineFault(
                "the " + toolchain.name + " compiler does not work; reinstall the package " +
                toolchain.package + ". It says: " + (trial.errors + trial.output).substr(0, 200));
        }
        if (run.files.empty()) return {&toolchain, Message(phrases::no_main)};
        files = std::move(run.files);
        files->emplace(class_entry, demanded.value_or(default_class));
        cache_.store(key, *files);
    }

    const std::string file_class = files->extract(class_entry).mapped();
    std::vector<std::string> command = located(toolchain.run, toolchain);
    if (command.back() == "{class}") {
        const std::optional<std::string> name = main_class(*files, file_class);
        if (!name) return {&toolchain, Message(phrases::no_main)};
        command.back() = *name;
    }
    return {&toolchain, {}, std::move(*files), std::move(command)};
}

sandbox::Run Compiler::run_compiler(const Toolchain& toolchain, const std::string& source,
                                    const std::string& class_name) const {
    const std::string file = with_value({toolchain.source_name}, "{class}", class_name)[0];
    return sandbox_.run({with_value(located(toolchain.compile, toolchain), "{class}", class_name),
                         compile_limits,
                         {{file, source}},
                         toolchain.products,
                         toolchain.etc_prefix});
}

}  // namespace trojka::languages
