#include "trojka/classroom/grade.hpp"

#include <algorithm>
#include <mutex>

#include "trojka/classroom/phrases.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

struct Submission {
    std::string path;
    const task::Task* task;
    judge::Judgement* judgement;
};

/// Judges a task for which the student has no file, or several.
judge::Judgement without_a_file(const task::Task& task,
                                const std::vector<std::filesystem::path>& files) {
    if (files.empty())
        return judge::not_judged(task, judge::Status::missing, Message(phrases::no_file));
    const std::string names =
        text::list_names(files, [](const auto& file) { return text::printable(file.string()); });
    return judge::not_judged(task, judge::Status::ungraded, Message(phrases::several_files, names));
}

}  // namespace

Marks grade(const sandbox::Sandbox& sandbox, const languages::Compiler& compiler,
            const Tasks& tasks, const std::vector<StudentFolder>& students,
            const judge::Settings& settings, const judge::Progress& progress) {
    Marks marks{tasks};
    marks.students.reserve(students.size());

    std::vector<Submission> submissions;
    for (const StudentFolder& student : students) {
        marks.students.push_back({text::valid_utf8(student.path.filename().string()),
                                  std::vector<judge::Judgement>(tasks.size())});
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            judge::Judgement& judgement = marks.students.back().by_task[task];
            const auto& files = student.candidates[task];
            if (!student.fault.empty()) {
                judgement = judge::not_judged(*tasks[task], judge::Status::ungraded,
                                              Message(text::printable(student.fault)));
                marks.had_fault = true;
            } else if (files.size() == 1) {
                submissions.push_back({student.path / files[0], tasks[task], &judgement});
            } else {
                judgement = without_a_file(*tasks[task], files);
                marks.had_ambiguity = marks.had_ambiguity || !files.empty();
            }
        }
    }

    // Whole submissions run side by side, since compiling takes one core.
    judge::Settings each = settings;
    each.jobs =
        std::max(1U, settings.jobs / std::max(1U, static_cast<unsigned>(submissions.size())));
    std::mutex mutex;
    std::size_t done = 0;
    os::in_parallel(submissions.size(), settings.jobs, [&](std::size_t index) {
        const auto& [path, task, judgement] = submissions[index];
        try {
            *judgement =
                judge::judge(sandbox, *task, compiler.build(path, task->facts.macro), each);
        } catch (const std::exception& error) {
            *judgement = judge::not_judged(*task, judge::Status::ungraded,
                                           Message(text::printable(error.what())));
        }
        const std::lock_guard lock(mutex);
        marks.had_fault = marks.had_fault || judgement->status == judge::Status::ungraded;
        progress(++done, submissions.size());
    });
    return marks;
}

}  // namespace trojka::classroom
