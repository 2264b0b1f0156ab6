#include "trojka/classroom/grade.hpp"

#include <mutex>
#include <set>
#include <span>

#include "trojka/classroom/companions.hpp"
#include "trojka/classroom/graders.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/classroom/sorting.hpp"
#include "trojka/classroom/spool.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/submission/stored.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

using judge::Status;

/// With more sources than this for one task, --pick best would only keep the class waiting.
constexpr std::size_t most_tried = 20;

Work unjudged_work(const task::Task& task, Status status, const Message& cause) {
    return {status, 0, {}, [&task, status, cause] {
                return submission::Result{judge::not_judged(task, status, cause)};
            }};
}

std::pair<double, bool> merit_of(const submission::Result& result) {
    return {result.judgement.points, result.judgement.status == Status::judged};
}

/// Whether the program may have failed only for want of another of the student's files.
bool lacks_a_part(const submission::Result& result) {
    const judge::Judgement& judgement = result.judgement;
    const auto cannot_import = [&](const judge::TestResult& test) {
        return languages::toolchain_for(result.source.path)
            ->failed_import.is_in(test.last_error_line);
    };
    return judgement.status == Status::compile_error ||
           std::ranges::any_of(judgement.subtasks, [&](const judge::SubtaskResult& subtask) {
               return std::ranges::any_of(subtask.tests, cannot_import);
           });
}

/// One student's files, and the marks that are being made of them.
struct StudentFiles {
    const HandedFiles& files;
    const SortedFiles& sorted;
    StudentMarks marks;
    /// The paths of the sources that were graded, and of their companions.
    std::set<std::string> used{};

    /// A later reason for a file replaces an earlier one.
    void leave(const HandedFile& file, Message reason) {
        std::erase_if(marks.unused, [&](const Unused& one) { return one.path == file.path; });
        marks.unused.push_back({file.path, std::move(reason)});
    }
};

class Grader {
public:
    Grader(const Grading& grading, Layout layout) : grading_(grading), layout_(layout) {}

    StudentMarks grade(HandIn hand_in) {
        const HandedFiles files = with_zips_opened(std::move(hand_in.files));
        const SortedFiles sorted = sort_files(files, pointers_to(grading_.tasks), grading_.known);
        StudentFiles student{files,
                             sorted,
                             {std::move(hand_in.student),
                              {},
                              sorted.unused,
                              sorted.is_doubtful,
                              sorted.has_unnamed_source}};
        StudentMarks& marks = student.marks;
        const auto unread = std::ranges::find(files, files::Flaw::unreadable, &HandedFile::flaw);
        if (unread != files.end()) had_fault = true;
        for (std::size_t index = 0; index < grading_.tasks.size(); ++index) {
            const judge::RunnableTask& task = grading_.tasks[index];
            marks.by_task.push_back(unread != files.end()
                                        ? unjudged_work(task, Status::ungraded, unread->fault)
                                        : work_for(task, sorted.by_task[index], student));
        }
        marks.is_incomplete = marks.is_incomplete || marks.has(Status::ungraded);
        std::erase_if(marks.unused,
                      [&](const Unused& one) { return student.used.contains(one.path); });
        std::ranges::stable_sort(marks.unused, {}, &Unused::path);
        return std::move(marks);
    }

    std::atomic<bool> had_fault = false;

private:
    Work work_for(const judge::RunnableTask& task, const Claims& claims, StudentFiles& student) {
        const HandedFiles& sources = claims.sources;
        if (sources.empty()) return unjudged_work(task, Status::missing, Message(phrases::no_file));
        if (const Message refusal = refusal_of(task, sources[0]); !refusal.empty()) {
            for (const HandedFile& file : sources) student.leave(file, refusal);
            return unjudged_work(task, Status::ungraded, refusal);
        }
        if (layout_ == Layout::google_forms && grading_.pick == Pick::none &&
            sources.size() + claims.weaker.size() > 1)
            return undecided(
                task, claims, student,
                Message(phrases::maybe_namesakes, student.marks.label, task.facts.name));
        HandedFiles tried = sources;
        if (grading_.pick == Pick::newest) {
            const std::time_t newest =
                std::ranges::max(sources, {}, &HandedFile::modified).modified;
            std::erase_if(tried, [&](const HandedFile& file) { return file.modified < newest; });
        }
        if (tried.size() > (grading_.pick == Pick::best ? most_tried : 1)) {
            std::vector<std::string> paths;
            for (const HandedFile& file : sources) paths.push_back(text::printable(file.path));
            return undecided(
                task, claims, student,
                Message(grading_.pick == Pick::newest ? phrases::same_age : phrases::several_files,
                        text::some_of(paths)));
        }
        try {
            return spooled(chosen_result(task, tried, claims, student));
        } catch (const std::exception& error) {
            had_fault = true;
            const Message cause = message_of(error);
            for (const HandedFile& file : sources) student.leave(file, cause);
            return unjudged_work(task, Status::ungraded, cause);
        }
    }

    [[nodiscard]] submission::Result judged(const judge::RunnableTask& task, const HandedFile& file,
                                            const StudentFiles& student) const {
        return submission::evaluate(
            task, {source_name(file.path), file.read(), companions_of(file, student.files)},
            {.settings = grading_.options.settings, .memory = grading_.options.memory});
    }

    submission::Result chosen_result(const judge::RunnableTask& task, HandedFiles tried,
                                     const Claims& claims, StudentFiles& student) const {
        HandedFiles rivals = student.sorted.unnamed;
        std::erase_if(rivals,
                      [&](const HandedFile& file) { return !refusal_of(task, file).empty(); });
        const bool takes_weaker =
            grading_.pick == Pick::best && tried.size() + claims.weaker.size() <= most_tried;
        std::ranges::copy(claims.weaker, std::back_inserter(takes_weaker ? tried : rivals));
        std::string chosen = tried[0].path;
        submission::Result best = judged(task, tried[0], student);
        for (const HandedFile& file : std::span(tried).subspan(1)) {
            if (best.judgement.has_full_marks()) break;
            submission::Result result = judged(task, file, student);
            if (merit_of(result) <= merit_of(best)) continue;
            best = std::move(result);
            chosen = file.path;
        }
        const std::string path = text::printable(chosen);
        for (const HandedFiles* files : {&claims.sources, &claims.weaker}) {
            for (const HandedFile& file : *files)
                student.leave(file, Message(phrases::passed_over, path));
        }
        student.used.insert(chosen);
        for (const auto& [name, text] : best.source.companions) {
            if (best.judgement.status == Status::judged)
                student.used.insert(files::folder_of(chosen) + name);
        }
        if (!best.judgement.has_full_marks()) {
            compare_with_rivals(task, best, rivals, claims, path, student);
            submission::add_help(task, grading_.options, best);
        }
        // A source may have been built under another name, such as without ".txt".
        best.source.path = chosen;
        return best;
    }

    /// A name can mislead, so a choice that loses points is checked against the programs that it
    /// was preferred to. If one of them scores more, the total is incomplete.
    void compare_with_rivals(const judge::RunnableTask& task, const submission::Result& chosen,
                             const HandedFiles& rivals, const Claims& claims,
                             const std::string& path, StudentFiles& student) const {
        bool& is_incomplete = student.marks.is_incomplete;
        is_incomplete = is_incomplete || claims.has_unread_rival || rivals.size() > most_tried ||
                        ((student.sorted.has_helpers || !rivals.empty()) && lacks_a_part(chosen));
        for (const HandedFile& file :
             std::span(rivals).first(std::min(rivals.size(), most_tried))) {
            if (judged(task, file, student).judgement.points <= chosen.judgement.points) continue;
            is_incomplete = true;
            student.used.erase(file.path);
            if (std::ranges::count(claims.weaker, file.path, &HandedFile::path) > 0)
                student.leave(file, Message(phrases::scores_more, path));
        }
    }

    Work undecided(const task::Task& task, const Claims& claims, StudentFiles& student,
                   const Message& cause) const {
        for (const HandedFiles* files : {&claims.sources, &claims.weaker}) {
            for (const HandedFile& file : *files)
                student.leave(file, Message(phrases::one_of_several, task.facts.name,
                                            grading_.pick == Pick::best ? "newest" : "best"));
        }
        return unjudged_work(task, Status::ungraded, cause);
    }

    Work spooled(const submission::Result& result) {
        Work work = work_of(result);
        work.source = [spool = spool_, path = result.source.path,
                       ticket = spool_->add(result.source.text)] {
            return submission::Source{path, spool->read(ticket)};
        };
        if (!grading_.keeps_results && result.judgement.status == Status::judged) return work;
        work.result = [spool = spool_, source = work.source,
                       ticket = spool_->add(submission::to_stored(result))] {
            submission::Result whole = submission::stored_result(spool->read(ticket));
            whole.source = source();
            return whole;
        };
        return work;
    }

    const Grading& grading_;
    Layout layout_;
    std::shared_ptr<Spool> spool_ = std::make_shared<Spool>();
};

std::vector<SimilarWork> similar_work(const Gradebook& marks) {
    std::vector<SimilarWork> all;
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        std::vector<HandedIn> sources(marks.students.size());
        for (std::size_t student = 0; student < sources.size(); ++student) {
            sources[student] = marks.handed_in(student, task);
            // The whole class is in memory here, so only what is compared is kept.
            std::string& source = sources[student].source;
            source.resize(std::min(source.size(), longest_compared));
            source.shrink_to_fit();
        }
        for (SimilarPair& pair : similar_pairs(sources)) all.push_back({task, std::move(pair)});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const SimilarWork& one) { return one.pair.percent; });
    return all;
}

}  // namespace

Gradebook grade(Roll roll, const Grading& grading, const judge::Progress& progress) {
    const std::size_t count = roll.hand_ins.size();
    Gradebook marks{pointers_to(grading.tasks), std::vector<StudentMarks>(count),
                    std::move(roll.strays)};
    Grader grader(grading, roll.layout);
    std::mutex mutex;
    std::size_t done = 0;
    os::in_parallel(count, grading.jobs, [&](std::size_t index) {
        marks.students[index] = grader.grade(std::move(roll.hand_ins[index]));
        const std::lock_guard lock(mutex);
        progress(++done, count);
    });
    marks.had_fault = grader.had_fault;
    marks.similar = similar_work(marks);
    return marks;
}

}  // namespace trojka::classroom
