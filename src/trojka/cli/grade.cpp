#include "trojka/classroom/grade.hpp"

#include <memory>

#include "trojka/classroom/phrases.hpp"
#include "trojka/cli/arguments.hpp"
#include "trojka/cli/grade_outputs.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/task_reports.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::cli {
namespace {

using classroom::Layout;
using classroom::Pick;
using classroom::StudentMarks;

struct GradeCall {
    std::vector<std::string> tasks;
    GradePaths paths;
    std::optional<Layout> layout;
    Pick pick = Pick::none;
    std::optional<double> out_of;
    bool is_fresh = false;
    JudgeArguments arguments;
};

template <class Value, class Target>
Parameter choice(const std::string& name, std::string help, Target& target,
                 const std::vector<std::pair<std::string, Value>>& values) {
    const auto name_of = &std::pair<std::string, Value>::first;
    std::string words;
    for (const auto& [word, value] : values) words += (words.empty() ? "" : "|") + word;
    return {name, words, std::move(help), [=, &target](const std::string& given) {
                const auto found = std::ranges::find(values, given, name_of);
                if (found == values.end())
                    throw UsageError(phrases::one_of, name, text::list_names(values, name_of));
                target = found->second;
            }};
}

double parse_maximum(std::string given) {
    std::ranges::replace(given, ',', '.');
    const std::optional<double> most = text::number_in(given);
    if (!most || *most < 0.01 || *most > 1e6) throw UsageError(phrases::bad_maximum);
    return *most;
}

classroom::Roll roll_of(const GradeCall& call, const classroom::Tasks& known, Language language) {
    const std::string& path = call.paths.download;
    classroom::HandedFiles files = classroom::list_class(path);
    // A coach may keep the task's own folder among the students'.
    for (const task::Task* task : known) {
        if (task->facts.path.empty()) continue;
        const std::string inner = std::filesystem::proximate(task->facts.path, path);
        std::erase_if(files, [&](const classroom::HandedFile& file) {
            return file.path == inner || file.path.starts_with(inner + "/");
        });
    }
    if (!call.layout && files.size() == 1 &&
        classroom::kind_of(files[0].path) == classroom::FileKind::zip)
        throw UsageError(phrases::only_a_zip, path, files[0].path);
    classroom::Roll roll = classroom::call_roll(std::move(files), known, call.layout);
    if (!roll.doubt.empty()) throw UsageError(roll.doubt);
    if (roll.hand_ins.empty()) throw UsageError(phrases::no_hand_ins, path);
    for (const Message& remark : roll.remarks) print_diagnostic(remark, language);
    return roll;
}

/// Refuses a class in which no file tells its task.
void require_task_names(const classroom::Gradebook& marks, Layout layout) {
    const auto has_nothing = [](const StudentMarks& student) {
        return std::ranges::all_of(student.by_task, [](const classroom::Work& work) {
            return work.status == judge::Status::missing;
        });
    };
    if ((layout == Layout::open_eclass || layout == Layout::files) &&
        std::ranges::all_of(marks.students, has_nothing) &&
        std::ranges::any_of(marks.students, &StudentMarks::has_unnamed_source))
        throw UsageError(classroom::phrases::needs_task);
}

/// Gives the count.
std::size_t list_ungraded(const classroom::Gradebook& marks, Language language) {
    std::size_t count = 0;
    for (const StudentMarks& student : marks.students) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const classroom::Work& work = student.by_task[task];
            if (work.status != judge::Status::ungraded) continue;
            ++count;
            print_diagnostic(Message(phrases::ungraded, student.label,
                                     marks.tasks[task]->facts.name, work.result().judgement.cause),
                             language);
        }
    }
    return count;
}

Exit grade(const GradeCall& call, Language language) {
    GradePaths paths = call.paths;
    paths.html = call.arguments.html;
    const JudgeArguments& arguments = call.arguments;
    Paths inputs;
    for (const std::string& given : call.tasks) {
        if (formats::built_in_named(given) == nullptr) inputs.emplace_back(given);
    }
    require_safe_paths(paths, std::move(inputs));
    const sandbox::Sandbox sandbox("/proc/self/exe", arguments.isolation());
    StatusLine opening(report::phrases::opening, language);
    const auto tasks =
        formats::open_tasks(call.tasks, sandbox, formats::need_for(arguments.settings),
                            opening.counter(report::phrases::timing));
    opening.end();
    if (!call.tasks.empty())
        report::print_assumptions(classroom::pointers_to(tasks), arguments.settings, language);

    // A file may be named after a built-in task that is not being graded.
    std::deque<task::Task> others;
    classroom::Grading grading{
        tasks, classroom::pointers_to(tasks), call.pick, {}, arguments.settings.jobs};
    for (const task::BuiltIn& built_in : tasks::all_tasks()) {
        if (std::ranges::none_of(tasks, [&](const task::Task& task) {
                return task.facts.name == built_in.facts.name;
            }))
            grading.known.push_back(&others.emplace_back(task::Task{built_in.facts}));
    }
    classroom::Roll roll = roll_of(call, grading.known, language);
    const Layout layout = roll.layout;
    GradeOutputs outputs(paths, roll);
    StatusLine status(phrases::compiling, language);
    sandbox.require_working();

    submission::Memory memory{call.is_fresh};
    const bool needs_help = paths.html || paths.feedback;
    grading.options = {
        arguments.settings, needs_help, needs_help && !arguments.no_diagnosis, {}, &memory};
    grading.keeps_results = needs_help || arguments.json;
    // Whole hand-ins run side by side, since compiling takes one core.
    grading.options.settings.jobs =
        std::max(1U, grading.jobs / static_cast<unsigned>(roll.hand_ins.size()));
    classroom::Gradebook marks =
        classroom::grade(std::move(roll), grading, status.counter(phrases::students_done));
    marks.out_of = call.out_of;
    status.end();

    if (const std::size_t reused = memory.reused; reused > 0)
        print_diagnostic(Message(phrases::reused, reused), language);
    require_task_names(marks, layout);
    const std::size_t ungraded = list_ungraded(marks, language);
    outputs.write(marks, call.arguments.json, language);
    if (marks.had_fault) return Exit::our_fault;
    return ungraded > 0 ? Exit::usage_error : Exit::done;
}

}  // namespace

Command grade_command() {
    const auto call = std::make_shared<GradeCall>();
    GradePaths& paths = call->paths;
    return {
        "grade", "Judge a whole class", "trojka grade download.zip --csv marks.csv",
        call->arguments.append_to(
            {{"DIR", "", "A school platform's download, or a folder of hand-ins",
              [&paths](const std::string& path) { paths.download = path; }, true},
             tasks_parameter("Grade only this task, which may be a folder or a zip", call->tasks),
             choice<Layout>(
                 "--layout",
                 "Take each folder, each file or each name from Google Forms for one student",
                 call->layout,
                 {{"folders", Layout::folders},
                  {"files", Layout::files},
                  {"forms", Layout::google_forms}}),
             choice<Pick>("--pick", "Choose among several sources for one task", call->pick,
                          {{"best", Pick::best}, {"newest", Pick::newest}}),
             path_parameter("--csv", "Also write the marks for a spreadsheet", paths.csv),
             {"--feedback", "PATH", "Also write each student's page, in a folder or a .zip",
              [&paths](const std::string& path) { paths.feedback = path; }},
             {"--out-of", "N", "Add a grade, which is the total scaled to N",
              [call](const std::string& given) { call->out_of = parse_maximum(given); }},
             {"--worksheet", "IN OUT", "Fill in Moodle's grading worksheet",
              [&paths](const std::string& path) { paths.worksheets.push_back(path); }},
             flag("--overwrite", "Replace a different grade that the worksheet holds",
                  paths.overwrites),
             flag("--fresh", "Judge everything again", call->is_fresh),
             call->arguments.all_tests_parameter(),
             call->arguments.no_diagnosis_parameter()}),
        [call](Language language) { return grade(*call, language); }};
}

}  // namespace trojka::cli
