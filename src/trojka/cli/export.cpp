#include "trojka/formats/export.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/outputs.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/progress.hpp"
#include "trojka/formats/export_phrases.hpp"
#include "trojka/os/error.hpp"
#include "trojka/os/signals.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::cli {
namespace {

namespace fs = std::filesystem;

struct Format {
    std::string_view name;
    formats::Export (*make)(const formats::Request&);
};

constexpr std::array<Format, 5> known_formats{{{"dmoj", formats::dmoj_export},
                                               {"kattis", formats::kattis_export},
                                               {"cms", formats::cms_export},
                                               {"testlib", formats::testlib_export},
                                               {"domjudge", formats::domjudge_export}}};

struct ExportCall {
    ChosenTask task;
    Format format{};
    fs::path folder;
    bool quiet_checker = false;
    bool zip = false;
    bool force = false;
};

std::string format_names() {
    return text::list_names(known_formats, [](const Format& format) { return format.name; });
}

Format find_format(const std::string& name) {
    const auto* const found =
        std::ranges::find(known_formats, text::lower_case(name), &Format::name);
    if (found != known_formats.end()) return *found;
    throw UsageError(phrases::no_format, name, format_names());
}

void require_room(const ExportCall& call, const std::optional<std::string>& zip) {
    std::error_code error;
    if (const std::string task = call.task.path(); !task.empty()) {
        require_separate({task}, {zip});
        const auto real = [&](const fs::path& path) {
            return (fs::weakly_canonical(fs::absolute(path), error) / "").string();
        };
        if (real(task).starts_with(real(call.folder)) || real(call.folder).starts_with(real(task)))
            throw UsageError(phrases::over_the_task, call.folder.string(), task);
    }
    const bool exists = fs::exists(call.folder, error);
    if (exists && !fs::is_directory(call.folder, error))
        throw os::FileError(os::Use::writing, call.folder, ENOTDIR);
    if (call.force) return;
    if (exists && !fs::is_empty(call.folder, error))
        throw UsageError(formats::phrases::folder_in_use, call.folder.string());
    if (zip && fs::exists(*zip, error)) throw UsageError(phrases::exists, *zip);
}

/// Removes any ending slash or dot, so that the path's last part is the folder's name.
fs::path named_path(const fs::path& folder) {
    if (folder.empty()) throw UsageError(phrases::needs_folder);
    fs::path path = folder.lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    return path.filename() == "." || path.filename() == ".." ? fs::weakly_canonical(path) : path;
}

Exit export_package(const ExportCall& call, Language language) {
    const fs::path folder = named_path(call.folder);
    const auto zip_path = call.zip ? std::optional(folder.string() + ".zip") : std::nullopt;
    require_room(call, zip_path);
    const judge::RunnableTask& task =
        call.task.open(sandbox::Isolation::bubblewrap, formats::Need::time_limit, language);
    StatusLine status(phrases::working, language);
    const bool is_quiet = call.quiet_checker || formats::hides_its_messages(task);
    const formats::Export package =
        call.format.make({task, language, is_quiet, call.zip, folder.filename()});
    std::optional<formats::Archive> archive;
    if (zip_path) archive = {*zip_path, formats::zip_of(package.entries, package.zip_prefix)};

    status.end();
    std::vector<std::string> left;
    {
        const os::DelaySignals until_it_is_whole;
        left = formats::write_folder(package.entries, call.folder, archive);
    }
    if (!left.empty())
        print_diagnostic(Message(phrases::left_in_folder, text::list_names(left)), language);
    const Message wrote(zip_path ? phrases::wrote_two : phrases::wrote, folder.string(),
                        zip_path.value_or(""));
    std::string text = text::printable(wrote.text(language)) + "\n";
    for (std::size_t step = 0; step < package.steps.size(); ++step)
        text += std::to_string(step + 1) + ". " +
                text::printable(package.steps[step].text(language)) + "\n";
    print(text);
    return Exit::done;
}

}  // namespace

Command export_command() {
    const auto call = std::make_shared<ExportCall>();
    return {"export",
            "Write a package for another judge",
            "trojka export TASK --format dmoj -o problems/TASK",
            {task_parameter(call->task),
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
