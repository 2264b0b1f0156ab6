#include <memory>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/report/csv.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"

namespace trojka::cli {
namespace {

struct GradeCall {
    classroom::Tasks built_in;
    std::vector<ChosenTask> chosen;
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

classroom::Tasks tasks_to_grade(const GradeCall& call, Language language) {
    classroom::Tasks tasks;
    for (const ChosenTask& chosen : call.chosen) {
        const task::Facts& facts = tasks.emplace_back(&call.arguments.open(chosen))->facts;
        if (std::ranges::count(tasks, facts.name,
                               [](const task::Task* task) { return task->facts.name; }) > 1)
            throw UsageError("two tasks are named " + facts.name +
                             ", so students' files could not tell them apart");
        if (const Message assumed = judge::assumptions(facts, call.arguments.settings);
            !assumed.empty())
            print_diagnostic(
                Message(phrases::of_task, facts.name, Message(report::phrases::assumed, assumed))
                    .text(language));
    }
    return tasks.empty() ? call.built_in : tasks;
}

Exit grade(const GradeCall& call, Language language) {
    const classroom::Tasks tasks = tasks_to_grade(call, language);
    const classroom::ClassFolder found = classroom::read_class(call.folder, tasks, call.built_in);
    for (const Message& warning : found.warnings) print_diagnostic(warning.text(language));
    if (found.students.empty())
        throw UsageError(call.folder + " holds no folders; it needs one for each student");

    Judging judging(call.arguments, language);
    // A bad path or a broken sandbox should fail now, and not after the whole class is judged.
    OptionalOutput csv(call.csv);
    OptionalOutput html(call.arguments.html);
    judging.sandbox.require_working();

    const classroom::Marks marks =
        classroom::grade(judging.sandbox, judging.compiler, tasks, found.students, judging.settings,
                         judging.progress(phrases::programs_done));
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
    for (const task::Task& task : tasks) call->built_in.push_back(&task);
    return {"grade", "Judge a whole class", "trojka grade my-class --csv marks.csv",
            call->arguments.append_to(
                {{"DIR", "", "A folder with one folder for each student",
                  [call](const std::string& path) { call->folder = path; }, true},
                 {"--task", "TASK", "Grade only this task, which may be a folder or a zip",
                  [call, &tasks](const std::string& given) {
                      call->chosen.emplace_back().choose(tasks, given);
                  },
                  false, true},
                 path_parameter("--csv", "Also write the marks for a spreadsheet", call->csv),
                 call->arguments.all_tests_parameter()}),
            [call](Language language) { return grade(*call, language); }};
}

}  // namespace trojka::cli
