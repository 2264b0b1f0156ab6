#include "trojka/languages/compiler.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <iterator>
#include <sstream>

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
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
/// Beside the compiler's products, a cache entry has the source's name and its dialect.
constexpr const char* name_entry = "name";
constexpr const char* dialect_entry = "dialect";

std::vector<std::string> located(std::vector<std::string> command, const Toolchain& toolchain) {
    if (command[0].starts_with("./")) return command;
    const auto path = sandbox::find_visible_program(command[0]);
    if (!path)
        throw sandbox::MachineFault(phrases::not_installed, toolchain.name, command[0],
                                    toolchain.package);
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

bool must_be_given_modules(const Toolchain& toolchain) {
    return toolchain.modules == Modules::linked || toolchain.modules == Modules::listed;
}

/// Gives the arguments that the program's extras add to the compiler's command.
std::vector<std::string> extra_arguments(const Program& program) {
    const Toolchain& toolchain = *program.toolchain;
    std::vector<std::string> arguments = program.extras.flags;
    for (const std::string& part : program.extras.parts) {
        const fs::path file = "./" + part;
        if (must_be_given_modules(toolchain) && toolchain_for(file) != nullptr)
            arguments.push_back(file);
        if (!toolchain.folder_flag.empty())
            arguments.push_back(toolchain.folder_flag + file.parent_path().string());
    }
    return arguments;
}

/// The key changes with the source, the flags and the compiler.
std::string cache_key(const Program& program, const std::vector<Dialect>& dialects) {
    const Toolchain& toolchain = *program.toolchain;
    return sandbox::pack({program.source, text::list_names(extra_arguments(program)),
                          program.source_name,
                          program.extras.is_unit ? "unit" : program.extras.start,
                          sandbox::pack_files(program.extras.files),
                          sandbox::pack({toolchain.compile.begin(), toolchain.compile.end()}),
                          text::list_names(dialects, &Dialect::flag),
                          os::stamp_of(located(toolchain.compile, toolchain)[0])});
}

sandbox::Job compile_job(const Program& program, const Dialect& dialect,
                         const std::string& source_name) {
    const Toolchain& toolchain = *program.toolchain;
    const auto command =
        with_value(located(toolchain.compile, toolchain), "{dialect}", dialect.flag);
    const Extras& extras = program.extras;
    sandbox::Job job{
        with_value(command, "{source}", extras.start.empty() ? source_name : extras.start),
        compile_limits, extras.files, toolchain.products, toolchain.etc_prefix};
    if (extras.is_unit) {
        for (const char* flag : {"-static", "-s", "-lm"}) std::erase(job.arguments, flag);
        job.arguments.emplace_back("-r");
    }
    std::ranges::move(extra_arguments(program), std::back_inserter(job.arguments));
    job.files[source_name] = program.source;
    return job;
}

void drop_stripping_flags(sandbox::Job& job, const Toolchain& toolchain) {
    for (const std::string& flag : toolchain.stripping_flags) std::erase(job.arguments, flag);
}

/// Quotes the compiler, with the student's name for the source in place of the fixed one.
Message compile_error(const sandbox::Run& run, const std::string& seen, const fs::path& path) {
    constexpr std::size_t max_lines = 30;
    constexpr std::size_t longest_line = 300;
    if (run.usage.over_memory || run.usage.over_cpu || run.usage.over_wall) {
        return Message(phrases::compile_limit,
                       text::number(text::decimal(compile_limits.cpu_seconds)),
                       compile_limits.memory_bytes / mebibyte);
    }
    std::istringstream lines(run.output + run.errors);
    std::string text;
    std::string line;
    for (std::size_t count = 0; count < max_lines && std::getline(lines, line); ++count) {
        std::erase(line, '\r');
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

void record_failure(Program& program, sandbox::Run run) {
    if (program.extras.grader) set_grader_messages_apart(program, run);
    if (run.usage.over_a_limit()) program.grader_messages.clear();
    program.files.clear();
    program.messages = messages_of(run);
    program.error = compile_error(run, program.source_name, program.path);
}

Program executable(const std::string& path) {
    std::string bytes = os::read_file(path, largest_executable + 1);
    if (access(path.c_str(), X_OK) != 0) {
        throw UsageError(
            phrases::not_a_program, path,
            text::list_names(toolchains(), [](const Toolchain& one) { return one.extensions[0]; }));
    }
    if (bytes.size() > largest_executable)
        throw UsageError(phrases::executable_too_large, path, largest_executable / mebibyte);
    Program program{.command = no_toolchain().run, .path = path};
    program.files.emplace(no_toolchain().products, std::move(bytes));
    return program;
}

}  // namespace

Extras with_macro(const fs::path& source, const std::string& name) {
    const Toolchain* const toolchain = toolchain_for(source);
    Extras extras{.macro = name};
    if (name.empty() || toolchain == nullptr || toolchain->define_flag.empty()) return extras;
    for (const std::string usual : {"ONLINE_JUDGE", "EVAL"}) {
        if (usual != name) extras.flags.push_back(toolchain->undefine_flag + usual);
    }
    if (extras.flags.size() == 2) extras.flags.push_back(toolchain->define_flag + name);
    return extras;
}

sandbox::Job job_of(Program program, const sandbox::Limits& limits) {
    const Toolchain& toolchain = *program.toolchain;
    std::vector<std::string>& command = program.command;
    if (toolchain.memory_flags != nullptr && !command.empty()) {
        const auto flags = toolchain.memory_flags(limits.memory_bytes / mebibyte);
        command.insert(command.begin() + 1, flags.begin(), flags.end());
    }
    sandbox::Job job{std::move(command), limits, std::move(program.files), "",
                     toolchain.etc_prefix};
    if (auto file = job.files.extract("program"))
        job.executable = std::make_shared<const std::string>(std::move(file.mapped()));
    return job;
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
                               const std::string& macro, sandbox::Files companions,
                               std::shared_ptr<const Grader> grader) const {
    const Toolchain* const toolchain = toolchain_for(path);
    if (source.size() > largest_source)
        return {toolchain, Message(phrases::source_too_large, largest_source / mebibyte)};
    Extras extras = with_macro(path, macro);
    extras.files = std::move(companions);
    extras.grader = std::move(grader);
    // The source is tried alone first, since it may include its companions or clash with them.
    Program alone = compile(*toolchain, source, path, extras);
    if (alone.error.empty() || extras.files.empty() || !must_be_given_modules(*toolchain))
        return alone;
    for (const auto& [name, text] : extras.files) extras.parts.push_back(name);
    Program joined = compile(*toolchain, std::move(source), path, std::move(extras));
    return joined.error.empty() ? joined : alone;
}

Program Compiler::compile_leniently(const Toolchain& toolchain, std::string source,
                                    const fs::path& path, Extras extras) const {
    Program strict = compile(toolchain, source, path, extras);
    if (strict.error.empty() || toolchain.lenient_flags.empty()) return strict;
    std::ranges::copy(toolchain.lenient_flags, std::back_inserter(extras.flags));
    Program lenient = compile(toolchain, std::move(source), path, std::move(extras));
    return lenient.error.empty() ? lenient : strict;
}

std::string Compiler::edition(const Toolchain& toolchain) const {
    const std::string runtime = located(toolchain.run, toolchain)[0];
    return sandbox::pack({dialect_, os::stamp_of(located(toolchain.compile, toolchain)[0]),
                          runtime.starts_with("./") ? "" : os::stamp_of(runtime)});
}

Program Compiler::compile(const Toolchain& toolchain, std::string source, const fs::path& path,
                          Extras extras) const {
    if (source.starts_with(byte_order_mark)) source.erase(0, byte_order_mark.size());
    if (toolchain.reencoded != nullptr) source = toolchain.reencoded(source);
    Program program{.toolchain = &toolchain,
                    .path = path,
                    .source = std::move(source),
                    .extras = std::move(extras)};
    sandbox::Files objects;
    if (program.extras.grader) {
        objects = compile_grader(program, {});
        if (program.is_grader_broken) return program;
        lay_out_grader(program);
    }
    compile_source(program);
    if (program.error.empty() && program.extras.grader && program.extras.is_unit)
        link(program, objects, {});
    if (program.error.empty() && program.files.empty()) program.error = Message(phrases::no_main);
    if (!program.error.empty()) return program;

    program.command = located(toolchain.run, toolchain);
    if (toolchain.finish != nullptr) toolchain.finish(program);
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
            return record_failure(program, std::move(run));
        }
        files = std::move(run.files);
        cache_.store(key, *files, largest_cached_program);
    }
    program.source_name = files->extract(name_entry).mapped();
    const std::string dialect = files->extract(dialect_entry).mapped();
    program.dialect = *std::ranges::find(dialects, dialect, &Dialect::name);
    program.files = std::move(*files);
    if (is_pinned || dialect != toolchain.dialects[0].name) program.description = Message(dialect);
    if (dialect != dialects[0].name)
        program.description = Message(phrases::other_dialect, dialect, dialects[0].name);
}

/// Compiles each of the grader's sources alone, in the languages where one can be.
sandbox::Files Compiler::compile_grader(Program& program,
                                        const std::vector<std::string>& flags) const {
    const Toolchain& toolchain = *program.toolchain;
    const Grader& grader = *program.extras.grader;
    const bool is_linked = toolchain.modules == Modules::linked;
    sandbox::Files objects;
    if (!is_linked && toolchain.modules != Modules::imported) return objects;
    for (const std::string& path : grader.sources(toolchain)) {
        Extras extras = with_macro(toolchain.source_name, program.extras.macro);
        std::string source = grader.files.at(path);
        if (is_linked) {
            extras.is_unit = true;
            extras.files = grader.files;
            std::ranges::copy(grader.flags, std::back_inserter(extras.flags));
            std::ranges::copy(flags, std::back_inserter(extras.flags));
            extras.flags.push_back("-I./" + fs::path(path).parent_path().string());
            // Under its own name, no line of the grader is taken for the source's.
            source.replace(0, source.starts_with(byte_order_mark) ? byte_order_mark.size() : 0,
                           "#line 1 \"grader\"\n");
        }
        Program part =
            Compiler(sandbox_, cache_).compile_leniently(toolchain, source, path, extras);
        if (!part.error.empty()) {
            program.is_grader_broken = true;
            program.grader_messages = part.messages;
            program.error = Message(phrases::compile_error, "");
            break;
        }
        objects[grader_object + std::to_string(objects.size()) + ".o"] = part.files["program"];
    }
    return objects;
}

/// Turns the program's object into an executable. The grader comes first, as on CMS.
void Compiler::link(Program& program, const sandbox::Files& objects,
                    const std::vector<std::string>& check_flags) const {
    const std::string name = "source.o";
    sandbox::Job job =
        compile_job({.toolchain = program.toolchain, .source = program.files.at("program")},
                    program.dialect, name);
    for (const auto& object : objects) {
        job.arguments.insert(std::ranges::find(job.arguments, name), object.first);
        job.files.insert(object);
    }
    if (!check_flags.empty()) drop_stripping_flags(job, *program.toolchain);
    std::ranges::copy(check_flags, std::back_inserter(job.arguments));
    const std::string key = sandbox::pack_job(job) + os::stamp_of(job.arguments[0]);
    std::optional<sandbox::Files> files = cache_.find(key);
    if (!files) {
        sandbox::Run run = sandbox_.run(job);
        if (!run.usage.succeeded()) return record_failure(program, std::move(run));
        files = std::move(run.files);
        cache_.store(key, *files, largest_cached_program);
    }
    program.files = std::move(*files);
}

Program Compiler::rebuild(Program program, const std::vector<std::string>& flags,
                          sandbox::Files files, double seconds) const {
    sandbox::Job job = compile_job(program, program.dialect, program.source_name);
    drop_stripping_flags(job, *program.toolchain);
    job.arguments.insert(job.arguments.end(), flags.begin(), flags.end());
    job.files.merge(files);
    job.limits.cpu_seconds = job.limits.wall_seconds = seconds;
    sandbox::Run run = run_compiler(*program.toolchain, job, false);
    program.files = run.usage.succeeded() ? std::move(run.files) : sandbox::Files();
    program.messages = messages_of(run);
    const auto flags_with = [&](std::string_view start) {
        std::vector<std::string> found = flags;
        std::erase_if(found, [&](const std::string& flag) { return !flag.starts_with(start); });
        return found;
    };
    if (!program.extras.is_unit || program.files.empty() || !flags_with("-S").empty())
        return program;
    // The grader needs the macros, which change the library's types, but is not itself checked.
    const sandbox::Files objects = compile_grader(program, flags_with("-D"));
    link(program, objects, flags_with("-fsanitize"));
    return program;
}

/// Gives the run of the first dialect that accepts the source, or else the first dialect's failure.
sandbox::Run Compiler::first_success(const Program& program,
                                     const std::vector<Dialect>& dialects) const {
    const Toolchain& toolchain = *program.toolchain;
    std::vector<sandbox::Run> runs(dialects.size(), {.usage = {.exit_code = 1}});
    const auto& grader = program.extras.grader;
    std::atomic<std::size_t> settled_at = dialects.size();
    const auto attempt = [&](std::size_t index) {
        if (index > settled_at) return;
        const Dialect& dialect = dialects[index];
        std::string name = program.source_name;
        sandbox::Run run = run_compiler(toolchain, compile_job(program, dialect, name));
        if (const auto stem = toolchain.demanded_stem == nullptr
                                  ? std::nullopt
                                  : toolchain.demanded_stem(run.errors);
            stem && !(grader && grader->files.contains(*stem + toolchain.extensions[0]))) {
            name = *stem + toolchain.extensions[0];
            run = run_compiler(toolchain, compile_job(program, dialect, name));
        }
        run.files.emplace(name_entry, name);
        run.files.emplace(dialect_entry, dialect.name);
        if (run.usage.succeeded() || run.usage.over_a_limit()) settled_at = index;
        runs[index] = std::move(run);
    };
    attempt(0);
    const Cure cure =
        toolchain.cure_for == nullptr ? Cure::unknown : toolchain.cure_for(runs[0].errors);
    if (cure == Cure::last_dialect && dialects.size() > 1) attempt(dialects.size() - 1);
    if (cure == Cure::unknown)
        os::in_parallel(dialects.size() - 1, 2, [&](std::size_t index) { attempt(index + 1); });
    for (sandbox::Run& run : runs) {
        if (run.usage.succeeded()) return std::move(run);
    }
    const Program trivial{.toolchain = &toolchain, .source = toolchain.trivial_source};
    const sandbox::Run trial =
        run_compiler(toolchain, compile_job(trivial, dialects[0], toolchain.source_name));
    if (trial.usage.succeeded()) return runs[0];
    throw sandbox::MachineFault(phrases::broken_compiler, toolchain.name, toolchain.package,
                                text::valid_utf8((trial.errors + trial.output).substr(0, 200)));
}

sandbox::Run Compiler::run_compiler(const Toolchain& toolchain, const sandbox::Job& job,
                                    bool decides_a_mark) const {
    // GCC takes a precompiled header only before all others.
    return toolchain.precompiles_headers && std::ranges::count(job.arguments, "-include") == 0
               ? run_with_precompiled_header(sandbox_, job, cache_.headers(), decides_a_mark)
               : sandbox_.run(job);
}

}  // namespace trojka::languages
