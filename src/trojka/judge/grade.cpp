#include "trojka/judge/grade.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "trojka/core/names.hpp"
#include "trojka/io/parallel.hpp"
#include "trojka/judge/text.hpp"
#include "trojka/judge/words.hpp"

namespace trojka::judge {
namespace {

struct Submission {
    std::string path;
    const detail::Suite* suite;
    Judgement* judgement;
};

/// The judgement of a task for which the student has no one file.
Judgement without_a_file(const detail::Task& task, const std::vector<std::filesystem::path>& files,
                         Language language) {
    if (files.empty())
        return not_judged(task, Status::missing, Message(words::no_file).text(language));
    const std::string names =
        detail::list_names(files, [](const auto& file) { return printable(file.string()); });
    return not_judged(task, Status::ungraded, Message(words::several_files, names).text(language));
}

}  // namespace

Marks grade(const sandbox::Sandbox& sandbox, const Compiler& compiler, const Tasks& tasks,
            const std::vector<StudentFolder>& students, const Settings& settings,
            const Progress& progress) {
    std::deque<detail::Suite> suites;
    for (const detail::Task* task : tasks) suites.emplace_back(*task);
    Marks marks{tasks};
    marks.students.reserve(students.size());

    std::vector<Submission> submissions;
    for (const StudentFolder& student : students) {
        marks.students.push_back(
            {valid_utf8(student.path.filename().string()), std::vector<Judgement>(tasks.size())});
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            Judgement& judgement = marks.students.back().by_task[task];
            const auto& files = student.candidates[task];
            if (!student.fault.empty()) {
                judgement = not_judged(*tasks[task], Status::ungraded, printable(student.fault));
                marks.had_fault = true;
            } else if (files.size() == 1) {
                submissions.push_back({student.path / files[0], &suites[task], &judgement});
            } else {
                judgement = without_a_file(*tasks[task], files, settings.language);
                marks.had_ambiguity = marks.had_ambiguity || !files.empty();
            }
        }
    }

    // Whole submissions run side by side, since compiling takes one core.
    Settings each = settings;
    each.jobs =
        std::max(1U, settings.jobs / std::max(1U, static_cast<unsigned>(submissions.size())));
    std::mutex mutex;
    std::size_t done = 0;
    detail::in_parallel(submissions.size(), settings.jobs, [&](std::size_t index) {
        const auto& [path, suite, judgement] = submissions[index];
        try {
            *judgement = judge(sandbox, *suite, compiler.build(path), each);
        } catch (const std::exception& error) {
            *judgement = not_judged(suite->task, Status::ungraded, printable(error.what()));
        }
        const std::lock_guard lock(mutex);
        marks.had_fault = marks.had_fault || judgement->status == Status::ungraded;
        progress(++done, submissions.size());
    });
    return marks;
}

}  // namespace trojka::judge
