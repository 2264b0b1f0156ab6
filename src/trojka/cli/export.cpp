#include <algorithm>
#include <array>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/status_line.hpp"
#include "trojka/export/folder.hpp"
#include "trojka/export/zip.hpp"
#include "trojka/languages/compiler.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

struct Format {
    std::string_view name;
    exporter::Package (*make)(const exporter::Request&);
};

constexpr std::array<Format, 5> formats{{{"dmoj", exporter::dmoj_package},
                                         {"kattis", exporter::kattis_package},
                                         {"cms", exporter::cms_package},
                                         {"testlib", exporter::testlib_package},
                                         {"domjudge", exporter::domjudge_package}}};

struct ExportCall {
    ChosenTask task;
    Format format{};
    fs::path folder;
    bool quiet_checker = false;
    bool zip = false;
    bool force = false;
};

std::string format_names() {
    return text::list_names(formats, [](const Format& format) { return format.name; });
}

Format find_format(const std::string& name) {
    const auto* const found = std::ranges::find(formats, text::lower_case(name), &Format::name);
    if (found != formats.end()) return *found;
    throw UsageError("there is no format \"" + name + "\"; the formats are " + format_names());
}

/// The source is trojka's own, so it needs no isolation.
std::string compile_statically(const std::string& source) {
    languages::Toolchain toolchain = *languages::toolchain_for("checker.cpp");
    toolchain.dialects.resize(1);
    toolchain.compile = {"g++",
                         "-std=c++17",
                         "-O2",
                         "-static",
                         "-s",
                         "-o",
                         toolchain.products,
                         toolchain.source_name};
    const sandbox::Sandbox sandbox("/proc/self/exe", sandbox::Isolation::none);
    const languages::Program program =
        languages::Compiler(sandbox, languages::Cache("")).compile(toolchain, source);
    if (!program.error.empty())
        throw sandbox::MachineFault("cannot build the checker: " + program.error.text());
    return program.files.at(toolchain.products);
}

void require_room(const ExportCall& call, const std::optional<std::string>& zip) {
    std::error_code error;
    const bool exists = fs::exists(call.folder, error);
    if (exists && !fs::is_directory(call.folder, error))
        throw os::FileError(os::Use::writing, call.folder, ENOTDIR);
    if (call.force) return;
    if (exists && !fs::is_empty(call.folder, error))
        throw UsageError(call.folder.string() +
                         " is not empty; --force replaces the package in it");
    if (zip && fs::exists(*zip, error)) throw UsageError(*zip + " exists; --force replaces it");
}

/// Removes any ending slash or dot, so that the path's last part is the folder's name.
fs::path named_path(const fs::path& folder) {
    if (folder.empty()) throw UsageError("-o needs the name of a folder");
    fs::path path = folder.lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    return path.filename() == "." || path.filename() == ".." ? fs::weakly_canonical(path) : path;
}

Exit export_package(const ExportCall& call, Language language) {
    const fs::path folder = named_path(call.folder);
    const auto zip_path = call.zip ? std::optional(folder.string() + ".zip") : std::nullopt;
    call.task->sources.require();
    require_room(call, zip_path);
    StatusLine status(phrases::working, language);
    const exporter::Package package =
        call.format.make({*call.task, language, call.quiet_checker, call.zip, folder.filename(),
                          compile_statically});
    std::optional<exporter::Archive> archive;
    if (zip_path) archive = {*zip_path, exporter::zip_of(package.entries, package.zip_prefix)};

    status.end();
    std::vector<std::string> left;
    {
        const os::DelaySignals until_it_is_whole;
        left = exporter::write_folder(package.entries, call.folder, archive);
    }
    if (!left.empty()) {
        print_diagnostic("these are not part of the package, and were left in the folder: " +
                         text::list_names(left, std::identity()));
    }
    std::string text = "Wrote " + text::printable(folder.string()) +
                       (zip_path ? " and " + text::printable(*zip_path) : "") +
                       ". What is left to do:\n";
    for (std::size_t step = 0; step < package.steps.size(); ++step)
        text += std::to_string(step + 1) + ". " + package.steps[step] + "\n";
    print(text);
    return Exit::done;
}

}  // namespace

Command export_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<ExportCall>();
    return {"export",
            "Write a package for another judge",
            "trojka export TASK --format dmoj -o problems/TASK",
            {task_parameter(tasks, call->task),
             {"--format", "NAME", "One of " + format_names(),
              [call](const std::string& name) { call->format = find_format(name); }, true},
             {"-o,--output", "DIR", "The package's folder",
              [call](const std::string& path) { call->folder = path; }, true},
             flag("--quiet-checker", "Keep the checker's reasons from contestants",
                  call->quiet_checker),
             flag("--zip", "Also pack it as DIR.zip", call->zip),
             flag("--force", "Replace the package in a folder that is not empty", call->force)},
            [call](Language language) { return export_package(*call, language); }};
}

}  // namespace trojka::cli
