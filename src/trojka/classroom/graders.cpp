#include "trojka/classroom/graders.hpp"

#include <algorithm>

#include "trojka/classroom/names.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/judge/grader.hpp"
#include "trojka/text/format.hpp"

namespace trojka::classroom {

bool belongs_to_grader(const task::Task& task, const HandedFile& file) {
    // Editors give this name to a student's own source too.
    if (!task.grader || text::lower_case(stem_of(file.path)) == "main") return false;
    for (const auto* builds : {&task.grader->by_language, &task.grader->handed_out}) {
        for (const auto& [language, build] : *builds) {
            if (build.files.contains(files::name_of(file.path))) return true;
        }
    }
    return false;
}

bool has_main_in_grader(const task::Task& task, const HandedFile& file) {
    static const text::Regex main(R"((?m)^\s*(int|signed) +main *\()");
    if (!task.grader || !refusal_of(task, file).empty()) return false;
    const auto grader = judge::grader_for(task, source_name(file.path));
    return !grader->entry.empty() || std::ranges::any_of(grader->files, [](const auto& one) {
        return main.is_in(one.second);
    });
}

Message refusal_of(const task::Task& task, const HandedFile& file) {
    return judge::language_refusal(task, source_name(file.path));
}

}  // namespace trojka::classroom
