#include "trojka/judge/task_program.hpp"

#include "trojka/files/paths.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/text/words.hpp"

namespace trojka::judge {
namespace {

constexpr sandbox::Limits program_limits{20, 20, 2048 * sandbox::mebibyte, files::largest_file,
                                         files::largest_file};

/// The program sees its own files and the task's headers, at their paths below "task".
languages::Program build(const languages::Compiler& compiler, const files::Tree& folder,
                         const task::Program& program, const std::string& macro,
                         std::shared_ptr<const languages::Grader> grader) {
    const std::string& main = program.paths[0];
    const languages::Toolchain* const toolchain = languages::toolchain_for(main);
    if (toolchain == nullptr)
        return {.files = {{"program", folder.at(main).read()}},
                .command = languages::no_toolchain().run};

    languages::Extras extras = languages::with_macro(main, macro);
    extras.grader = std::move(grader);
    const bool has_headers = toolchain->modules == languages::Modules::linked;
    if (has_headers) std::ranges::copy(program.flags, std::back_inserter(extras.flags));
    if (!toolchain->folder_flag.empty())
        extras.flags.push_back(toolchain->folder_flag + "task/" + files::folder_of(main));
    for (const auto& [path, file] : folder.files) {
        const bool is_own = std::ranges::count(program.paths, path) > 0;
        if (files::is_header(path) ? !has_headers || !file.read || file.size > files::largest_text
                                   : path == main)
            continue;
        extras.files["task/" + path] = files::is_header(path) ? file.read() : folder.text(path);
        if (is_own) extras.parts.push_back("task/" + path);
    }
    if (auto more = program.is_unbuffered ? unbuffering(*toolchain) : std::nullopt) {
        std::ranges::copy(more->flags, std::back_inserter(extras.flags));
        extras.files.merge(more->files);
    }
    languages::Program built =
        compiler.compile_leniently(*toolchain, folder.text(main), main, std::move(extras));
    if (program.is_unbuffered) unbuffer(built);
    return built;
}
}  // namespace

const languages::Program& TaskProgram::compiled() const {
    const std::lock_guard lock(mutex_);
    if (!compiled_) {
        compiled_ = build(compiler_, folder_, program_,
                          program_.role == task::Role::solution ? macro_ : "", grader_);
        job_ = languages::job_of(*compiled_, program_limits);
        hash_ = std::to_string(std::hash<std::string>()(sandbox::pack_files(compiled_->files)));
    }
    if (compiled_->error.empty()) return *compiled_;
    const std::string messages = compiled_->messages + compiled_->grader_messages;
    const std::size_t at = std::min(messages.find("error"), messages.size());
    throw task::TaskFault(
        program_.role,
        Message(phrases::does_not_compile, program_.paths[0],
                text::first_line(messages.substr(messages.rfind('\n', at - 1) + 1))));
}

sandbox::Party TaskProgram::party(Call call) const {
    std::ignore = compiled();
    sandbox::Job job = job_;
    job.arguments.insert(job.arguments.end(), call.arguments.begin(), call.arguments.end());
    job.files.merge(call.files);
    job.products = call.products;
    return {std::move(job), supervisors_};
}

void TaskProgram::require_within_limits(const sandbox::Run& run) const {
    if (run.usage.over_a_limit()) fail(run, Message(phrases::passed_a_limit));
    if (run.usage.exec_error != 0) fail(run, Message(phrases::cannot_run_here));
}

sandbox::Run TaskProgram::run(Call call) const {
    const std::string_view input = call.input;
    sandbox::Run run = sandbox_.run(party(std::move(call)).job, input, supervisors_);
    require_within_limits(run);
    return run;
}

std::string TaskProgram::output(const Call& call) const {
    sandbox::Run ended = run(call);
    if (!ended.usage.succeeded()) fail(ended);
    if (call.products.empty()) return std::move(ended.output);
    if (!ended.files.contains(call.products))
        fail(ended, Message(phrases::did_not_write, call.products));
    return std::move(ended.files[call.products]);
}

std::string TaskProgram::cached_output(const Call& call, bool must_repeat) const {
    std::ignore = compiled();
    const std::string key = sandbox::pack(
        {"output", hash_, sandbox::pack({call.arguments.begin(), call.arguments.end()}),
         std::to_string(std::hash<std::string_view>()(call.input)),
         std::to_string(call.input.size()), call.products});
    if (std::optional<sandbox::Files> kept = compiler_.cache().find(key))
        return std::move((*kept)["output"]);
    sandbox::Files result{{"output", output(call)}};
    if (must_repeat && output(call) != result["output"])
        throw task::TaskFault(program_.role, Message(phrases::does_not_repeat));
    compiler_.cache().store(key, result);
    return std::move(result["output"]);
}

bool TaskProgram::has_crashed(const sandbox::Run& run) const {
    return run.usage.signal != 0 ||
           compiled().toolchain->crash_trace.is_in(run.errors + run.output);
}

void TaskProgram::fail(const sandbox::Run& run, Message cause) const {
    if (cause.empty())
        cause = Message(run.usage.signal == 0 ? phrases::exited : phrases::crashed,
                        std::to_string(run.usage.exit_code));
    const std::string said = complaint_of(run);
    throw task::TaskFault(program_.role,
                          said.empty() ? cause : Message(phrases::and_printed, cause, said));
}

std::optional<languages::Extras> unbuffering(const languages::Toolchain& toolchain) {
    if (toolchain.modules == languages::Modules::imported) return languages::Extras();
    if (toolchain.modules != languages::Modules::linked) return std::nullopt;
    return languages::Extras{{"-include", "unbuffered.h"}, {{"unbuffered.h", R"(#include <stdio.h>
__attribute__((constructor)) static void trojka_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
#ifdef __cplusplus
#include <iostream>
static const std::ostream& trojka_unbuffered = std::cout << std::unitbuf;
#endif
)"}}};
}

void unbuffer(languages::Program& program) {
    if (program.toolchain->modules == languages::Modules::imported && !program.command.empty())
        program.command.insert(program.command.begin() + 1, "-u");
}

std::string complaint_of(const sandbox::Run& run) {
    const std::string& errors = run.errors;
    const bool is_trace = errors.find("Traceback (most recent call last):\n ") != std::string::npos;
    return text::first_line(is_trace ? errors.substr(errors.rfind('\n', errors.size() - 2))
                                     : errors + "\n" + run.output);
}

}  // namespace trojka::judge
