#include "trojka/classroom/grade.hpp"

#include <mutex>

#include "trojka/classroom/phrases.hpp"
#include "trojka/classroom/sorting.hpp"
#include "trojka/classroom/spool.hpp"
#include "trojka/os/parallel.hpp"
#include "trojka/packages/folder.hpp"
#include "trojka/sandbox/packing.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

using judge::Status;

/// With more sources than this for one task, --pick best would only keep the class waiting.
constexpr std::size_t most_tried = 20;

Work unjudged_work(const task::Task& task, Status status, const Message& cause) {
    return {status, 0, {}, [&task, status, cause] {
                return Result{judge::not_judged(task, status, cause)};
            }};
}

class Grader {
public:
    Grader(const Examiner& examiner, const Grading& grading)
        : examiner_(examiner), grading_(grading) {}

    StudentMarks grade(HandIn hand_in) {
        const HandedFiles files = with_zips_opened(std::move(hand_in.files));
        SortedFiles sorted = sort_files(files, grading_.tasks, grading_.known);
        StudentMarks marks{
            std::move(hand_in.student), {}, std::move(sorted.unused), sorted.is_doubtful};
        const auto unread = std::ranges::find(files, true, &HandedFile::is_our_fault);
        if (unread != files.end()) had_fault = true;
        for (std::size_t index = 0; index < grading_.tasks.size(); ++index) {
            const task::Task& task = *grading_.tasks[index];
            const auto& [sources, has_helpers] = sorted.by_task[index];
            const Work& work = marks.by_task.emplace_back(
                unread != files.end() ? unjudged_work(task, Status::ungraded, unread->fault)
                                      : work_for(task, sources, marks.unused));
            marks.is_incomplete = marks.is_incomplete || work.status == Status::ungraded ||
                                  (has_helpers && work.status == Status::compile_error);
        }
        return marks;
    }

    std::atomic<bool> had_fault = false;

private:
    Work work_for(const task::Task& task, const HandedFiles& sources, std::vector<Unused>& unused) {
        if (sources.empty()) return unjudged_work(task, Status::missing, Message(phrases::no_file));
        HandedFiles tried = sources;
        if (grading_.pick == Pick::newest) {
            const std::time_t newest =
                std::ranges::max(sources, {}, &HandedFile::modified).modified;
            std::erase_if(tried, [&](const HandedFile& file) { return file.modified < newest; });
        }
        if (tried.size() > (grading_.pick == Pick::best ? most_tried : 1))
            return undecided(task, sources, unused);

        std::optional<Result> best;
        try {
            for (const HandedFile& file : tried) {
                Result result = examiner_.judge(task, file.path, file.read());
                if (!best || merit_of(result) > merit_of(*best)) best = std::move(result);
            }
        } catch (const std::exception& error) {
            had_fault = true;
            const Message cause(text::printable(error.what()));
            for (const HandedFile& file : sources) unused.push_back({file.path, cause});
            return unjudged_work(task, Status::ungraded, cause);
        }
        for (const HandedFile& file : sources) {
            if (file.path != best->path)
                unused.push_back(
                    {file.path, Message(phrases::passed_over, text::printable(best->path))});
        }
        if (grading_.needs_help) best->help = examiner_.help(task, *best);
        return spooled(*best);
    }

    static std::pair<double, bool> merit_of(const Result& result) {
        return {result.judgement.points, result.judgement.status == Status::judged};
    }

    Work undecided(const task::Task& task, const HandedFiles& sources,
                   std::vector<Unused>& unused) const {
        const bool tried_newest = grading_.pick == Pick::newest;
        std::vector<std::string> paths;
        for (const HandedFile& file : sources) {
            paths.push_back(text::printable(file.path));
            unused.push_back({file.path, Message(phrases::one_of_several, task.facts.name,
                                                 grading_.pick == Pick::best ? "newest" : "best")});
        }
        return unjudged_work(task, Status::ungraded,
                             Message(tried_newest ? phrases::same_age : phrases::several_files,
                                     packages::some_of(paths)));
    }

    Work spooled(const Result& result) {
        const judge::Judgement& judgement = result.judgement;
        const Spool::Ticket ticket = spool_->add(sandbox::pack(
            {to_bytes(judgement), to_bytes(result.help), result.path, result.source}));
        Work work = work_of(result);
        work.result = [spool = spool_, ticket] {
            const std::string bytes = spool->read(ticket);
            const std::vector<std::string_view> parts = sandbox::unpack(bytes);
            return Result{from_bytes<judge::Judgement>(std::string(parts.at(0))),
                          from_bytes<Help>(std::string(parts.at(1))), std::string(parts.at(2)),
                          std::string(parts.at(3))};
        };
        return work;
    }

    const Examiner& examiner_;
    const Grading& grading_;
    std::shared_ptr<Spool> spool_ = std::make_shared<Spool>();
};

}  // namespace

Marks grade(Roll roll, const Examiner& examiner, const Grading& grading,
            const judge::Progress& progress) {
    const std::size_t count = roll.hand_ins.size();
    Marks marks{grading.tasks, std::vector<StudentMarks>(count), std::move(roll.strays)};
    Grader grader(examiner, grading);
    std::mutex mutex;
    std::size_t done = 0;
    os::in_parallel(count, grading.jobs, [&](std::size_t index) {
        marks.students[index] = grader.grade(std::move(roll.hand_ins[index]));
        const std::lock_guard lock(mutex);
        progress(++done, count);
    });
    marks.had_fault = grader.had_fault;
    return marks;
}

}  // namespace trojka::classroom
