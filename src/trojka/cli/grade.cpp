#include "trojka/classroom/grade.hpp"

#include <memory>

#include "trojka/classroom/phrases.hpp"
#include "trojka/cli/arguments.hpp"
#include "trojka/cli/chosen_tasks.hpp"
#include "trojka/cli/grade_outputs.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/formats/yaml.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::cli {
namespace {

using classroom::Layout;
using classroom::Pick;
using classroom::StudentMarks;

struct GradeCall {
    explicit GradeCall(const tasks::TaskList& built_in) : tasks(built_in) {}

    ChosenTasks tasks;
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
                    throw UsageError(name + " must be one of " + text::list_names(values, name_of));
                target = found->second;
            }};
}

double parse_maximum(std::string given) {
    std::ranges::replace(given, ',', '.');
    const std::optional<double> most = text::number_in(given);
    if (!most || *most < 0.01 || *most > 1e6)
        throw UsageError("--out-of must be a number from 0.01 to 1000000");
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
        throw UsageError(
            path + " holds only " + files[0].path +
            "; give that zip if it is the class, or --layout files if it is a student's");
    classroom::Roll roll = classroom::call_roll(std::move(files), known, call.layout);
    if (!roll.doubt.empty()) throw UsageError(roll.doubt.text(language));
    if (roll.hand_ins.empty())
        throw UsageError(path +
                         " holds no hand-ins; it needs a platform's download, or folders or "
                         "files, one for each student");
    for (const Message& remark : roll.remarks) print_diagnostic(remark.text(language));
    return roll;
}

/// Refuses a class in which no file tells its task.
void require_task_names(const classroom::Marks& marks, Layout layout, Language language) {
    const auto is_unnamed = [](const classroom::Unused& file) {
        return file.reason.uses(classroom::phrases::names_no_task);
    };
    const auto has_unnamed = [&](const StudentMarks& student) {
        return std::ranges::any_of(student.unused, is_unnamed);
    };
    const auto has_nothing = [](const StudentMarks& student) {
        return std::ranges::all_of(student.by_task, [](const classroom::Work& work) {
            return work.status == judge::Status::missing;
        });
    };
    if ((layout == Layout::open_eclass || layout == Layout::files) &&
        std::ranges::all_of(marks.students, has_nothing) &&
        std::ranges::any_of(marks.students, has_unnamed))
        throw UsageError(Message(classroom::phrases::needs_task).text(language));
}

/// Gives the count.
std::size_t list_ungraded(const classroom::Marks& marks, Language language) {
    std::size_t count = 0;
    for (const StudentMarks& student : marks.students) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const classroom::Work& work = student.by_task[task];
            if (work.status != judge::Status::ungraded) continue;
            ++count;
            print_diagnostic(Message(phrases::ungraded, student.label,
                                     marks.tasks[task]->facts.name, work.result().judgement.cause)
                                 .text(language));
        }
    }
    return count;
}

Exit grade(const GradeCall& call, Language language) {
    GradePaths paths = call.paths;
    paths.html = call.arguments.html;
    require_safe_paths(paths, call.tasks.paths());
    classroom::Grading grading{call.tasks.open(call.arguments, language),
                               {},
                               call.pick,
                               paths.html || paths.feedback,
                               call.arguments.settings.jobs};
    grading.known = call.tasks.with_built_in(grading.tasks);
    classroom::Roll roll = roll_of(call, grading.known, language);
    const Layout layout = roll.layout;
    GradeOutputs outputs(paths, roll);

    Judging judging(call.arguments, language);
    judging.sandbox.require_working();
    // Whole hand-ins run side by side, since compiling takes one core.
    judge::Settings each = call.arguments.settings;
    each.jobs = std::max(1U, each.jobs / static_cast<unsigned>(roll.hand_ins.size()));
    const classroom::Examiner examiner{judging.sandbox, judging.compiler, each, call.is_fresh,
                                       judging.diagnoses};
    classroom::Marks marks = classroom::grade(std::move(roll), examiner, grading,
                                              judging.progress(phrases::students_done));
    marks.out_of = call.out_of;
    judging.status.end();

    if (const std::size_t reused = examiner.reused; reused > 0)
        print_diagnostic(Message(phrases::reused, reused).text(language));
    require_task_names(marks, layout, language);
    const std::size_t ungraded = list_ungraded(marks, language);
    outputs.write(marks, call.arguments.json, language);
    if (marks.had_fault) return Exit::our_fault;
    return ungraded > 0 ? Exit::usage_error : Exit::done;
}

}  // namespace

Command grade_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<GradeCall>(tasks);
    GradePaths& paths = call->paths;
    return {"grade", "Judge a whole class", "trojka grade download.zip --csv marks.csv",
            call->arguments.append_to(
                {{"DIR", "", "A school platform's download, or a folder of hand-ins",
                  [&paths](const std::string& path) { paths.download = path; }, true},
                 call->tasks.parameter("Grade only this task, which may be a folder or a zip"),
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
