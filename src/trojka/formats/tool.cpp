#include "trojka/formats/tool.hpp"

#include <elf.h>

#include <algorithm>
#include <span>

#include "trojka/files/paths.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/task/task.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;
using languages::Program;
using languages::toolchain_for;
using sandbox::mebibyte;

constexpr sandbox::Limits tool_limits{20, 20, 2048 * mebibyte, largest_file, largest_file};

bool is_binary(const Folder& folder, const std::vector<std::string>& paths) {
    return paths.size() == 1 && fs::path(paths[0]).extension().empty() &&
           folder.at(paths[0]).read().starts_with(ELFMAG);
}

/// The main source comes first.
std::vector<std::string> sources_among(std::vector<std::string> paths) {
    std::erase_if(paths, [](const std::string& path) { return toolchain_for(path) == nullptr; });
    std::stable_partition(paths.begin(), paths.end(), [](const std::string& path) {
        return text::lower_case(fs::path(path).stem()) == "main" || path.ends_with("__main__.py");
    });
    return paths;
}

/// The program sees its own files and all of the task's headers, at their paths below "task".
languages::Extras extras_of(const Folder& folder, const std::vector<std::string>& paths,
                            std::vector<std::string> flags) {
    const std::vector<std::string> sources = sources_among(paths);
    const std::string& language = toolchain_for(sources[0])->name;
    if (language == "Python" || language == "Pascal") return {};
    languages::Extras extras{std::move(flags)};
    for (const std::string& path : std::span(sources).subspan(1))
        extras.flags.push_back("task/" + path);
    for (const std::string& path : paths) {
        if (!files::is_header(path)) extras.files["task/" + path] = folder.text(path);
        if (language != "Java")
            extras.flags.push_back("-Itask/" + fs::path(path).parent_path().string());
    }
    for (const auto& [path, file] : folder.files) {
        if (files::is_header(path) && file.read && file.size <= largest_text)
            extras.files["task/" + path] = file.read();
    }
    return extras;
}

task::Lazy<Program> compiled_later(const Workshop& workshop, const Folder& folder,
                                   const std::vector<std::string>& paths,
                                   std::vector<std::string> flags) {
    const std::vector<std::string> sources = sources_among(paths);
    if (sources.empty()) {
        return task::Lazy<Program>([read = folder.at(paths[0]).read] {
            return Program{.files = {{"program", read()}},
                           .command = languages::no_toolchain().run};
        });
    }
    const languages::Toolchain* const toolchain = toolchain_for(sources[0]);
    sandbox::Files modules;
    for (const std::string& path : sources) {
        if (toolchain->name == "Python") modules[files::name_of(path)] = folder.text(path);
    }
    return task::Lazy<Program>([&workshop, toolchain, modules, path = sources[0],
                                source = folder.text(sources[0]),
                                extras = extras_of(folder, paths, std::move(flags))]() mutable {
        Program program = workshop.compiler.compile(*toolchain, source, path, extras);
        if (!program.error.empty() && toolchain->name == "C++") {
            // Old programs rely on headers that older libraries included by the way.
            extras.flags.insert(extras.flags.end(), {"-include", "bits/stdc++.h"});
            if (Program again = workshop.compiler.compile(*toolchain, source, path, extras);
                again.error.empty())
                return again;
        }
        program.files.merge(modules);
        return program;
    });
}

const std::vector<std::string>& runnable(const Folder& folder, const std::string& role,
                                         const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        if (!files::is_header(path)) std::ignore = folder.at(path);
    }
    if (Tool::can_run(folder, paths)) return paths;
    throw UsageError("trojka cannot run the " + role + ", " + text::some_of(paths).text() +
                     ". It runs C++, C, Python 3, Java and Pascal, and no build script");
}

}  // namespace

Tool::Tool(const Workshop& workshop, const Folder& folder, std::string role,
           const std::vector<std::string>& paths, std::vector<std::string> flags)
    : workshop_(&workshop),
      role_(std::move(role)),
      program_(compiled_later(workshop, folder, runnable(folder, role_, paths), std::move(flags))) {
}

bool Tool::can_run(const Folder& folder, const std::vector<std::string>& paths) {
    const auto is_script = [](const std::string& path) {
        return files::name_of(path) == "build" || files::name_of(path) == "run";
    };
    return std::ranges::none_of(paths, is_script) &&
           (!sources_among(paths).empty() || is_binary(folder, paths));
}

sandbox::Run Tool::run(Call call) const {
    const Program& program = program_();
    if (!program.error.empty()) {
        const std::size_t at = std::min(program.messages.find("error"), program.messages.size());
        throw task::TaskFault(
            program.path.string() + " does not compile: " +
                text::first_line(program.messages.substr(program.messages.rfind('\n', at - 1) + 1)),
            role_);
    }
    sandbox::Job job = languages::job_of(
        {.toolchain = program.toolchain, .files = program.files, .command = program.command},
        tool_limits);
    job.arguments.insert(job.arguments.end(), call.arguments.begin(), call.arguments.end());
    job.files.merge(call.files);
    job.products = call.products;
    sandbox::Run run = workshop_->sandbox.run(job, call.input, *supervisors_);
    if (run.usage.over_a_limit())
        fail(run, "it passed a limit of 20 s, 2 GiB of memory or 512 MiB of output");
    if (run.usage.exec_error != 0) fail(run, "this machine cannot run it");
    return run;
}

std::string Tool::cached_output(const Call& call) const {
    const std::string key =
        sandbox::pack({role_, sandbox::pack_files(program_().files),
                       sandbox::pack({call.arguments.begin(), call.arguments.end()}),
                       std::to_string(std::hash<std::string_view>()(call.input)),
                       std::to_string(call.input.size()), call.products});
    const languages::Cache cache =
        workshop_->sandbox.isolates() ? workshop_->cache : languages::Cache({});
    if (std::optional<sandbox::Files> kept = cache.find(key)) return std::move((*kept)["output"]);
    sandbox::Run ended = run(call);
    if (!ended.usage.succeeded()) fail(ended);
    if (!call.products.empty() && !ended.files.contains(call.products))
        fail(ended, "it did not write " + call.products);
    sandbox::Files result{
        {"output", std::move(call.products.empty() ? ended.output : ended.files[call.products])}};
    cache.store(key, result);
    return std::move(result["output"]);
}

bool Tool::has_crashed(const sandbox::Run& run) const {
    const std::string& trace = program_().toolchain->crash_trace;
    return run.usage.signal != 0 ||
           (!trace.empty() && text::Regex(trace).is_in(run.errors + run.output));
}

void Tool::fail(const sandbox::Run& run, const std::string& cause) const {
    const sandbox::Usage& usage = run.usage;
    const std::string ending =
        usage.signal == 0 ? "it exited with code " + std::to_string(usage.exit_code) : "it crashed";
    const std::string said = complaint_of(run);
    throw task::TaskFault(
        (cause.empty() ? ending : cause) + (said.empty() ? "" : ", and printed: " + said), role_);
}

std::vector<std::string> program_files(const Folder& folder, const std::string& path) {
    return folder.has(path) ? std::vector{path} : folder.below(path);
}

std::string complaint_of(const sandbox::Run& run) {
    const std::string& errors = run.errors;
    const bool is_trace = errors.find("Traceback (most recent call last):\n ") != std::string::npos;
    return text::first_line(is_trace ? errors.substr(errors.rfind('\n', errors.size() - 2))
                                     : errors + "\n" + run.output);
}

}  // namespace trojka::formats
