#include <memory>

#include "trojka/cli/judging.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/cli/signals.hpp"
#include "trojka/cli/words.hpp"
#include "trojka/io/output_file.hpp"
#include "trojka/report/csv.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/terminal.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::cli {
namespace {

struct GradeCall {
    std::string folder;
    std::optional<std::string> csv;
    JudgeArguments arguments;
};

void tell_of_ungraded(const judge::Marks& marks, Language language) {
    for (const judge::StudentMarks& student : marks.students) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const judge::Judgement& judgement = student.by_task[task];
            if (judgement.status != judge::Status::ungraded) continue;
            tell(Message(words::ungraded, student.name,
                         std::string(marks.tasks[task]->facts().name), judgement.message)
                     .text(language));
        }
    }
}

void print_marks(const judge::Marks& marks, bool json, Language language) {
    if (!json) return print(report::marks_text(marks, language));
    detail::OutputFile output("-");
    report::write_marks_json(output, marks);
    output.commit();
}

Exit grade(const GradeCall& call, Language language) {
    Judging judging(call.arguments, language);
    const judge::Tasks tasks = detail::all_tasks();
    const judge::ClassFolder found = judge::read_class(call.folder, tasks);
    for (const Message& warning : found.warnings) tell(warning.text(language));
    if (found.students.empty())
        throw Unusable(call.folder + " holds no folders; it needs one for each student");

    // Both fail now, if they are going to, and not after the whole class.
    std::optional<detail::OutputFile> csv;
    if (call.csv) csv.emplace(*call.csv);
    const RemoveOnSignal draft(csv ? csv->draft_path() : "");
    judging.sandbox.require_working();

    const judge::Marks marks =
        judge::grade(judging.sandbox, judging.compiler, tasks, found.students, judging.settings,
                     judging.progress(words::programs_done));
    judging.status.clear();
    tell_of_ungraded(marks, language);
    // Either copy of the marks survives a failure to write the other.
    std::exception_ptr csv_failure;
    try {
        if (csv) {
            csv->write(report::marks_csv(marks, language));
            csv->commit();
        }
    } catch (const std::exception&) {
        csv_failure = std::current_exception();
    }
    if (call.csv != "-") print_marks(marks, call.arguments.json, language);
    if (csv_failure) std::rethrow_exception(csv_failure);
    if (marks.had_fault) return Exit::our_fault;
    return marks.had_ambiguity ? Exit::unusable : Exit::done;
}

}  // namespace

Command grade_command() {
    const auto call = std::make_shared<GradeCall>();
    return {
        "grade", "Judge a whole class", "trojka grade my-class --csv marks.csv",
        call->arguments.added_to({{"DIR", "", "A folder with one folder for each student",
                                   [call](const std::string& path) { call->folder = path; }, true},
                                  {"--csv", "FILE", "Also write the marks for a spreadsheet",
                                   [call](const std::string& path) { call->csv = path; }}}),
        [call](Language language) { return grade(*call, language); }};
}

}  // namespace trojka::cli
