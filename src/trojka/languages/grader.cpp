#include "trojka/languages/grader.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "trojka/languages/compiler.hpp"
#include "trojka/text/format.hpp"

namespace trojka::languages {
namespace {

/// Free Pascal is given only the grader, and finds the unit by its name.
void lay_out_unit(const Grader& grader, Program& program) {
    Extras& extras = program.extras;
    if (grader.entry.empty()) return;
    extras.start = grader.entry == program.source_name ? "grader.pas" : grader.entry;
    extras.files[extras.start] = grader.files.at(grader.entry);
    extras.files[text::lower_case(grader.module) + ".pas"] = "{$I " + program.source_name + "}\n";
}

}  // namespace

std::vector<std::string> Grader::sources(const Toolchain& toolchain) const {
    std::vector<std::string> found;
    for (const auto& [path, text] : files) {
        const Toolchain* const own = toolchain_for(path);
        if (path == entry || (own != nullptr && own->name == toolchain.name)) found.push_back(path);
    }
    return found;
}

void lay_out_grader(Program& program) {
    Extras& extras = program.extras;
    const Grader& grader = *extras.grader;
    const Modules modules = program.toolchain->modules;
    extras.is_unit = modules == Modules::linked;
    std::ranges::copy(grader.flags, std::back_inserter(extras.flags));
    std::ranges::copy(grader.source_flags, std::back_inserter(extras.flags));
    for (const auto& [path, text] : grader.files) {
        extras.files.erase(path);
        std::erase(extras.parts, path);
        // C can include any file, even as data, so its compiler sees only the grader's headers.
        const bool is_header = std::filesystem::path(path).extension().string().starts_with(".h") ||
                               std::ranges::count(grader.source_flags, path) > 0;
        if (extras.is_unit ? is_header : modules != Modules::imported) extras.files[path] = text;
    }
    if (modules == Modules::found) lay_out_unit(grader, program);
    if (modules != Modules::listed) return;
    std::ranges::copy(grader.sources(*program.toolchain), std::back_inserter(extras.parts));
    if (!grader.entry.empty())
        program.source_name = grader.module + program.toolchain->extensions[0];
}

void set_grader_messages_apart(Program& program, sandbox::Run& run) {
    // Such a line names a file, and the lines that follow it belong to that file too.
    static const text::Regex place(R"(^(?:\S*ld: )?(?:[^\s:(][^:(]*/|/)?([^\s:(/][^:(/]*\.\w+))"
                                   R"((?::\d|: |(?<=\.o):|\([\d,]+\) [A-Z]))");
    std::set<std::string> names{std::filesystem::path(program.extras.start).filename()};
    for (const auto& [path, text] : program.extras.grader->files)
        names.insert(std::filesystem::path(path).filename());
    names.erase(program.source_name);
    std::istringstream lines(std::exchange(run.output, "") + std::exchange(run.errors, ""));
    bool is_graders = false;
    for (std::string line; std::getline(lines, line);) {
        const auto found = place.search(line);
        // A line that javac quotes may look like a place.
        if (found && (program.extras.is_unit || toolchain_for(found->groups[0]) != nullptr)) {
            const std::string& name = found->groups[0];
            is_graders =
                names.contains(name) || (name.starts_with(grader_object) && name.ends_with(".o"));
        }
        (is_graders ? program.grader_messages : run.errors).append(line).append("\n");
    }
}

}  // namespace trojka::languages
