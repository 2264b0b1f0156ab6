#include "trojka/languages/compiler.hpp"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "trojka/languages/java.hpp"
#include "trojka/languages/phrases.hpp"
#include "trojka/languages/precompiled.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/sandbox/programs.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::languages {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;

/// An initialised array takes its full size twice: in the object file and in the program.
constexpr sandbox::Limits compile_limits{30, 30, 1024 * mebibyte, mebibyte, 1024 * mebibyte};
constexpr std::uint64_t largest_executable = 256 * mebibyte;
constexpr std::uint64_t largest_cached_program = 16 * mebibyte;
constexpr const char* default_class = "Main";
/// Beside the compiler's products, a cache entry has the class that the source had to be named
/// after, and the dialect that accepted it.
constexpr const char* class_entry = "class";
constexpr const char* dialect_entry = "dialect";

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

/// Puts the dialects that the source shows signs of first.
std::vector<Dialect> dialects_for(const Program& program) {
    const std::string extension = text::lower_case(program.path.extension());
    std::vector<Dialect> dialects = program.toolchain->dialects;
    std::stable_partition(dialects.begin(), dialects.end(), [&](const Dialect& dialect) {
        return std::ranges::any_of(dialect.signs, [&](const std::string& sign) {
            return sign.starts_with('.')
                       ? sign == extension
                       : text::lower_case(program.source).find(sign) != std::string::npos;
        });
    });
    return dialects;
}

/// The key changes with the source, the flags and the compiler.
std::string cache_key(const Program& program, const std::vector<Dialect>& dialects) {
    const Toolchain& toolchain = *program.toolchain;
    return sandbox::pack({program.source, text::list_names(program.extras.flags),
                          sandbox::pack_files(program.extras.files),
                          sandbox::pack({toolchain.compile.begin(), toolchain.compile.end()}),
                          text::list_names(dialects, &Dialect::flag),
                          os::stamp_of(located(toolchain.compile, toolchain)[0])});
}

sandbox::Job compile_job(const Program& program, const Dialect& dialect,
                         const std::string& class_name) {
    const Toolchain& toolchain = *program.toolchain;
    const auto command =
        with_value(located(toolchain.compile, toolchain), "{dialect}", dialect.flag);
    sandbox::Job job{with_value(command, "{class}", class_name), compile_limits,
                     program.extras.files, toolchain.products, toolchain.etc_prefix};
    job.arguments.insert(job.arguments.end(), program.extras.flags.begin(),
                         program.extras.flags.end());
    job.files[with_value({toolchain.source_name}, "{class}", class_name)[0]] = program.source;
    return job;
}

/// The compiler saw the source under a fixed name, and the message gives the student's own.
Message compile_error(const sandbox::Run& run, const Toolchain& toolchain, const fs::path& path) {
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
        const std::string seen = with_value({toolchain.source_name}, "{class}", default_class)[0];
        if (const std::size_t at = line.find(seen); at != std::string::npos && !path.empty())
            line.replace(at, seen.size(), path.filename());
        std::ranges::replace(line, '\t', ' ');
        text += "\n" + text::printable(line.substr(0, longest_line));
    }
    return Message(phrases::compile_error, text);
}

/// GCC curls its quotation marks in a UTF-8 locale, and they are made plain here.
std::string messages_of(const sandbox::Run& run) {
    std::string text = run.output + run.errors;
    for (const std::string_view mark : {"\u2018", "\u2019"}) {
        for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
            text.replace(at, mark.size(), "'");
    }
    return text;
}

/// Python reads a source in the encoding that one of its first two lines may name, as in PEP 263.
bool names_its_own_encoding(const std::string& source) {
    std::istringstream lines(text::lower_case(source.substr(0, 1000)));
    std::string line;
    for (int count = 0; count < 2 && std::getline(lines, line); ++count) {
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        if (at != std::string::npos && line[line.find_first_not_of(" \t\f")] == '#')
            return line.find("utf", at) == std::string::npos;
    }
    return false;
}

Program executable(const std::string& path) {
    std::string bytes = os::read_file(path, largest_executable + 1);
    if (access(path.c_str(), X_OK) != 0) {
        throw NotAProgram(
            path + " is not executable, and is not named as a source: " +
            text::list_names(toolchains(), [](const Toolchain& one) { return one.extensions[0]; }));
    }
    if (bytes.size() > largest_executable) throw NotAProgram(path + " is larger than 256 MiB");
    Program program{.command = no_toolchain().run, .path = path};
    program.files.emplace(no_toolchain().products, std::move(bytes));
    return program;
}

}  // namespace

Extras with_macro(const fs::path& source, const std::string& name) {
    const Toolchain* const toolchain = toolchain_for(source);
    if (name.empty() || toolchain == nullptr || toolchain->name == "Python") return {};
    if (toolchain->name == "Java") return {.is_online_judge = name == "ONLINE_JUDGE"};
    const bool is_pascal = toolchain->name == "Pascal";
    Extras extras;
    for (const std::string usual : {"ONLINE_JUDGE", "EVAL"}) {
        if (usual != name) extras.flags.push_back((is_pascal ? "-u" : "-U") + usual);
    }
    if (extras.flags.size() == 2) extras.flags.push_back((is_pascal ? "-d" : "-D") + name);
    return extras;
}

sandbox::Job job_of(Program program, const sandbox::Limits& limits) {
    constexpr std::uint64_t runtime_mib = 48;
    constexpr std::uint64_t least_heap_mib = 16;
    constexpr std::uint64_t largest_java_stack_mib = 1024;
    const std::uint64_t mib = limits.memory_bytes / mebibyte;
    // A Java heap as large as the limit would pass the limit with garbage alone.
    const std::uint64_t heap_mib = std::max(mib, runtime_mib + least_heap_mib) - runtime_mib;
    const auto command = with_value(program.command, "{heap}", std::to_string(heap_mib));
    return {with_value(command, "{stack}", std::to_string(std::min(mib, largest_java_stack_mib))),
            limits, std::move(program.files), "", program.toolchain->etc_prefix};
}

// Outside the sandbox a source can include the user's files, which no cache key would cover.
Compiler::Compiler(const sandbox::Sandbox& sandbox, Cache cache, std::string dialect)
    : sandbox_(sandbox),
      cache_(sandbox.isolates() ? std::move(cache) : Cache({})),
      dialect_(text::lower_case(std::move(dialect))) {}

Program Compiler::build(const std::string& path, const std::string& macro) const {
    if (toolchain_for(path) == nullptr) return executable(path);
    return build_source(path, os::read_file(path, largest_source + 1), macro);
}

Program Compiler::build_source(const std::string& path, std::string source,
                               const std::string& macro, sandbox::Files companions) const {
    const Toolchain* const toolchain = toolchain_for(path);
    if (source.size() > largest_source)
        return {toolchain, Message(phrases::source_too_large, largest_source / mebibyte)};
    Extras extras = with_macro(path, macro);
    extras.files = std::move(companions);
    Program program = compile(*toolchain, source, path, extras);
    if (toolchain->name == "Python") program.files.merge(extras.files);
    // Python and Pascal find modules by themselves. The others need them named, but a source that
    // builds alone may have included them, or may clash with them.
    if (program.error.empty() || toolchain->name == "Python" || toolchain->name == "Pascal")
        return program;
    const std::size_t usual_flags = extras.flags.size();
    for (const auto& [name, text] : extras.files) {
        const fs::path file = "./" + name;
        if (toolchain_for(file) != nullptr) extras.flags.push_back(file);
        if (toolchain->name != "Java") extras.flags.push_back("-I" + file.parent_path().string());
    }
    if (extras.flags.size() == usual_flags) return program;
    Program joined = compile(*toolchain, std::move(source), path, std::move(extras));
    return joined.error.empty() ? joined : program;
}

std::string Compiler::edition(const Toolchain& toolchain) const {
    const std::string runtime = located(toolchain.run, toolchain)[0];
    return sandbox::pack({dialect_, os::stamp_of(located(toolchain.compile, toolchain)[0]),
                          runtime.starts_with("./") ? "" : os::stamp_of(runtime)});
}

Program Compiler::compile(const Toolchain& toolchain, std::string source, const fs::path& path,
                          Extras extras) const {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (source.starts_with(byte_order_mark)) source.erase(0, byte_order_mark.size());
    if (toolchain.needs_utf8 && !names_its_own_encoding(source)) source = text::valid_utf8(source);
    Program program{.toolchain = &toolchain,
                    .path = path,
                    .source = std::move(source),
                    .extras = std::move(extras)};
    compile_source(program);
    if (program.error.empty() && program.files.empty()) program.error = Message(phrases::no_main);
    if (!program.error.empty()) return program;

    program.command = located(toolchain.run, toolchain);
    if (program.command.back() != "{class}") return program;
    if (!program.extras.is_online_judge) std::erase(program.command, "-DONLINE_JUDGE=true");
    const std::vector<std::string> mains =
        main_classes(program.files, {program.file_class, path.stem()});
    if (mains.empty()) return {&toolchain, Message(phrases::no_main)};
    program.command.back() = mains[0];
    if (mains.size() > 1)
        program.description =
            Message(phrases::one_of_several_mains, toolchain.name, text::printable(mains[0]));
    return program;
}

/// Fills in the program's files and dialect, from the cache if it can, or else its error.
void Compiler::compile_source(Program& program) const {
    const Toolchain& toolchain = *program.toolchain;
    const auto pinned = std::ranges::find(toolchain.dialects, dialect_, [](const Dialect& dialect) {
        return text::lower_case(dialect.name);
    });
    const bool is_pinned = pinned != toolchain.dialects.end();
    const std::vector<Dialect> dialects = is_pinned ? std::vector{*pinned} : dialects_for(program);

    const std::string key = cache_key(program, dialects);
    std::optional<sandbox::Files> files = cache_.find(key);
    if (!files) {
        sandbox::Run run = first_success(program, dialects);
        if (!run.usage.succeeded()) {
            program.dialect = dialects[0];
            program.messages = messages_of(run);
            program.error = compile_error(run, toolchain, program.path);
            return;
        }
        files = std::move(run.files);
        std::uint64_t bytes = 0;
        for (const auto& [name, contents] : *files) bytes += contents.size();
        if (bytes <= largest_cached_program) cache_.store(key, *files);
    }
    program.file_class = files->extract(class_entry).mapped();
    const std::string dialect = files->extract(dialect_entry).mapped();
    program.dialect = *std::ranges::find(dialects, dialect, &Dialect::name);
    program.files = std::move(*files);
    if (is_pinned || dialect != toolchain.dialects[0].name) program.description = Message(dialect);
    if (dialect != dialects[0].name)
        program.description = Message(phrases::other_dialect, dialect, dialects[0].name);
}

Program Compiler::rebuild(Program program, const std::vector<std::string>& flags,
                          sandbox::Files files) const {
    constexpr double seconds = 15;
    sandbox::Job job = compile_job(program, program.dialect, program.file_class);
    std::erase_if(job.arguments, [](const std::string& flag) {
        return flag == "-w" || flag == "-s" || flag == "-Xs" || flag == "-static";
    });
    job.arguments.insert(job.arguments.end(), flags.begin(), flags.end());
    job.files.merge(files);
    job.limits.cpu_seconds = job.limits.wall_seconds = seconds;
    sandbox::Run run = run_with_precompiled_header(sandbox_, job, cache_.headers());
    program.files = run.usage.succeeded() ? std::move(run.files) : sandbox::Files();
    program.messages = messages_of(run);
    return program;
}

/// Gives the run of the first dialect that accepts the source, or else the first dialect's failure.
sandbox::Run Compiler::first_success(const Program& program,
                                     const std::vector<Dialect>& dialects) const {
    const Toolchain& toolchain = *program.toolchain;
    std::vector<sandbox::Run> runs(dialects.size(), {.usage = {.exit_code = 1}});
    std::atomic<std::size_t> settled_at = dialects.size();
    const auto attempt = [&](std::size_t index) {
        if (index > settled_at) return;
        const Dialect& dialect = dialects[index];
        sandbox::Run run = run_compiler(program, dialect, default_class);
        const std::optional<std::string> demanded = demanded_class(run.errors);
        if (demanded) run = run_compiler(program, dialect, *demanded);
        run.files.emplace(class_entry, demanded.value_or(default_class));
        run.files.emplace(dialect_entry, dialect.name);
        if (run.usage.succeeded() || run.usage.over_a_limit()) settled_at = index;
        runs[index] = std::move(run);
    };
    attempt(0);
    const Cure cure = cure_for(runs[0].errors);
    if (cure == Cure::last_dialect && dialects.size() > 1) attempt(dialects.size() - 1);
    if (cure == Cure::unknown)
        os::in_parallel(dialects.size() - 1, 2, [&](std::size_t index) { attempt(index + 1); });
    for (sandbox::Run& run : runs) {
        if (run.usage.succeeded()) return std::move(run);
    }
    const sandbox::Run trial = run_compiler(
        {.toolchain = &toolchain, .source = toolchain.trivial_source}, dialects[0], default_class);
    if (trial.usage.succeeded()) return runs[0];
    throw sandbox::MachineFault(
        "the " + toolchain.name + " compiler does not work; reinstall the package " +
        toolchain.package + ". It says: " + (trial.errors + trial.output).substr(0, 200));
}

sandbox::Run Compiler::run_compiler(const Program& program, const Dialect& dialect,
                                    const std::string& class_name) const {
    return run_with_precompiled_header(sandbox_, compile_job(program, dialect, class_name),
                                       cache_.headers());
}

}  // namespace trojka::languages
