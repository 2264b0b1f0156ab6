// The lesson's folder, which is a stored format. docs/lesson.md describes it.
#pragma once

#include <map>
#include <optional>

#include "trojka/classroom/gradebook.hpp"
#include "trojka/judge/test_runner.hpp"
#include "trojka/os/descriptor.hpp"
#include "trojka/serve/database.hpp"
#include "trojka/serve/times.hpp"

namespace trojka::serve {

using Id = std::int64_t;

inline constexpr std::size_t most_students = 2000;

struct Student : classroom::Student {
    Id number = 0;
    std::string secret{};
    /// The name that the student was added under, which a roster may still have.
    std::string first_known_as{};
    /// A removed student has no link and no row of marks. The work is kept.
    bool is_removed = false;
};

/// What an option of the command opened is hidden again when the task is given without it.
enum class Opened { no, by_option, by_coach };

/// What the lesson remembers of a task, even once its files are gone.
struct StoredTask {
    /// It has only the name, the title and the points, which is all that a table of marks needs.
    task::Task outline;
    /// The folder, the zip or a built-in task's name. A task of version 1 has none until it is
    /// given again.
    std::string path{};
    /// The tasks that one command added share this number. A later command's is higher.
    Id batch = 0;
    judge::Settings options{};

    /// This changes with any of the task's files, and spares reading them while it does not.
    std::string stamp{};
    /// This changes with the tests, the checker and the scoring.
    std::string digest{};
    /// The time limit of a task that states none, which holds for as long as the digest does.
    double assumed_seconds = 0;
    /// The digest with the limits and the options, which together decide every mark.
    std::string edition{};

    Time opens{};
    Time closes{};
    /// This is 0 if there is no limit.
    int attempts = 0;
    Opened tests = Opened::no;
    Opened editorial = Opened::no;

    [[nodiscard]] const std::string& name() const { return outline.facts.name; }
    [[nodiscard]] double max_points() const { return task::rounded(outline.max_points()); }
    [[nodiscard]] bool has_opened() const { return opens <= now(); }
    [[nodiscard]] submission::Tests shown_tests() const {
        return tests == Opened::no ? submission::Tests::hidden : submission::Tests::open;
    }
};

struct Submission {
    Id id = 0;
    Id student = 0;
    std::string task;
    std::string filename;
    /// Version 1 also stored runs on the samples, which earn no points.
    bool is_trial = false;
    Time received{};
    /// Whether it came after its student's deadline, as that now stands.
    bool is_late = false;
    /// The score is there before the notes are.
    std::optional<classroom::Work> work{};
    bool is_done = false;
    /// Whether the mark was given under an earlier form of the task, and must be given again.
    bool is_outdated = false;
    /// The points before it was last judged again.
    std::optional<double> earlier_points{};
    /// How often it has been outdated.
    Id revision = 0;

    [[nodiscard]] bool counts() const { return !is_trial && !is_late; }
    [[nodiscard]] bool has_score() const {
        return work && work->status != judge::Status::ungraded && !is_outdated;
    }
    /// A submission that waits for its score costs one too, until it is known not to compile.
    [[nodiscard]] bool costs_an_attempt() const {
        return !is_trial && !(work && work->status == judge::Status::compile_error);
    }
};

/// The coach's own mark, which overrules the judge's.
struct Ruling {
    double points = 0;
    /// What the task was worth when she gave it.
    double max_points = 0;
    std::string comment{};
};

/// A student's number and a task's name.
using Place = std::pair<Id, std::string>;

/// Threads may share a lesson. A method that writes has reached the disk when it returns, and
/// throws StorageFault otherwise.
class Lesson {
public:
    /// Makes the folder if need be, and migrates a lesson of version 1. Throws UsageError if
    /// another server has it, or if it is neither empty nor a lesson that this release can read.
    explicit Lesson(const std::string& folder);

    /// Either all that `work` writes is stored or none of it is, and no other thread writes
    /// meanwhile. What `work` reads is the lesson as it was before.
    void write(const std::function<void()>& work);

    /// Leaves the whole lesson in its one file. Any later call waits until the process ends.
    void close();

    [[nodiscard]] const std::string& coach_secret() const { return coach_secret_; }
    /// Takes the same time however much of the secret is right.
    [[nodiscard]] bool is_coach(const std::string& secret) const;
    /// This key opens the projector's page, and nothing else.
    [[nodiscard]] const std::string& projector_key() const { return projector_key_; }

    /// The students are in alphabetical order, and include the removed ones.
    std::vector<Student> students();
    std::optional<Student> student_with(const std::string& secret);
    /// Gives the student's secret.
    std::string add_student(const std::string& name);
    void rename(Id student, const std::string& name);
    void set_removed(Id student, bool is_removed);
    std::string replace_secret(Id student);

    // lesson_tasks.cpp has the tasks, and what the coach decides about them.

    /// The tasks are in the order in which they were added.
    std::vector<StoredTask> tasks();
    std::optional<StoredTask> task(const std::string& name);
    /// Adds the task, or replaces the one of its name.
    void store(const StoredTask& task);
    /// Changes a task within one transaction.
    void change_task(const std::string& name, const std::function<void(StoredTask&)>& change);
    /// Gives a task another name, with all the work on it.
    void rename_task(const std::string& from, const std::string& to);
    /// Marks every submission of the task as waiting to be judged again.
    void outdate(const std::string& task);

    std::map<Place, Time> extensions();
    /// An empty time withdraws the extension.
    void set_extension(const Place& place, const Time& closes);
    std::map<Place, Ruling> rulings();
    void set_ruling(const Place& place, const std::optional<Ruling>& ruling);

    // lesson_submissions.cpp has the students' work.

    Id add(const Submission& submission, const std::string& source);
    /// Puts a result on record, and gives the submission its mark, unless it has been outdated
    /// since it was read. If `is_amended`, the result only adds help to the latest one, which it
    /// replaces.
    void set_result(const Submission& submission, const submission::Result& result,
                    bool is_amended);
    /// A failing input that was found with the tests hidden comes from no hidden test.
    void set_counterexample(const Submission& submission, submission::Tests tests,
                            const document::Document& document);

    std::optional<Submission> submission(Id id);
    /// The newest comes first.
    std::vector<Submission> submissions_of(Id student);
    /// Visits everyone's submissions, or one student's, from the oldest.
    void visit_submissions(std::optional<Id> student,
                           const std::function<void(const Submission&)>& visit);
    /// Gives a task's submissions that are not done, after counting among them those that a fault
    /// left ungraded. Those with the most points come first, since they are likely to count.
    std::vector<Submission> take_up_unfinished(const std::string& task);
    /// Gives the bytes of a student's sources and latest results for a task.
    std::size_t bytes_stored(const Place& place);

    std::string source(Id submission);
    /// Gives the latest result whole, with its source.
    std::optional<submission::Result> result(const Submission& submission);
    /// Gives each judgement that the submission has had, with its time. The oldest comes first.
    std::vector<std::pair<Time, judge::Judgement>> judgements(Id submission);
    std::optional<document::Document> counterexample(Id submission, submission::Tests tests);

    /// Gives the HTML that version 1 stored. It may quote hidden tests, so only the coach may see
    /// it.
    std::string report_of_version_1(Id submission, Language language);

private:
    void execute(std::string_view statement, const std::vector<Json>& values);
    std::vector<Submission> submissions(const std::string& condition,
                                        const std::vector<Json>& values);

    os::Descriptor lock_;
    Database writer_;
    /// A connection of its own lets pages be read while a write waits for the disk.
    Database reader_;
    /// The coach's pages read every submission through this one.
    Database scanner_;
    std::string coach_secret_;
    std::string projector_key_;
};

}  // namespace trojka::serve
