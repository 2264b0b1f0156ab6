#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/report/csv.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/summary.hpp"

namespace trojka::cli {
namespace {

struct GradeCall {
    classroom::Tasks tasks;
    std::string folder;
    std::optional<std::string> csv;
    JudgeArguments arguments;
};

void list_ungraded(const classroom::Marks& marks, Language language) {
    for (const classroom::StudentMarks& student : marks.students) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const judge::Judgement& judgement = student.by_task[task];
            if (judgement.status != judge::Status::ungraded) continue;
            print_diagnostic(Message(phrases::ungraded, student.name, marks.tasks[task]->facts.name,
                                     judgement.cause)
                                 .text(language));
        }
    }
}

void print_marks(const classroom::Marks& marks, bool json, Language language) {
    if (!json) return print(report::class_summary(marks), language);
    os::OutputFile output("-");
    report::write_marks_json(output, marks, language);
    output.commit();
}

Exit grade(const GradeCall& call, Language language) {
    const classroom::ClassFolder found = classroom::read_class(call.folder, call.tasks);
    for (const Message& warning : found.warnings) print_diagnostic(warning.text(language));
    if (found.students.empty())
        throw UsageError(call.folder + " holds no folders; it needs one for each student");

    Judging judging(call.arguments, language);
    // A bad path or a broken sandbox should fail now, and not after the whole class is judged.
    OptionalOutput csv(call.csv);
    OptionalOutput html(call.arguments.html);
    judging.sandbox.require_working();

    const classroom::Marks marks =
        classroom::grade(judging.sandbox, judging.compiler, call.tasks, found.students,
                         judging.settings, judging.progress(phrases::programs_done));
    judging.status.end();
    list_ungraded(marks, language);
    try_each({[&] { csv.write(report::marks_csv(marks, language)); },
              [&] {
                  html.write([&](portable::Sink& sink) {
                      report::write_marks_html(sink, marks, language);
                  });
              },
              [&] {
                  if (call.csv != "-" && call.arguments.html != "-")
                      print_marks(marks, call.arguments.json, language);
              }});
    if (marks.had_fault) return Exit::our_fault;
    return marks.had_ambiguity ? Exit::usage_error : Exit::done;
}

}  // namespace

Command grade_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<GradeCall>();
    for (const task::Task& task : tasks) call->tasks.push_back(&task);
    return {"grade", "Judge a whole class", "trojka grade my-class --csv marks.csv",
            call->arguments.append_to(
                {{"DIR", "", "A folder with one folder for each student",
                  [call](const std::string& path) { call->folder = path; }, true},
                 path_parameter("--csv", "Also write the marks for a spreadsheet", call->csv),
                 call->arguments.all_tests_parameter()}),
            [call](Language language) { return grade(*call, language); }};
}

}  // namespace trojka::cli
