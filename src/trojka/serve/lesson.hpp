// The lesson's folder, which is a stored format. docs/lesson.md describes it.
#pragma once

#include <map>
#include <optional>

#include "trojka/classroom/gradebook.hpp"
#include "trojka/os/descriptor.hpp"
#include "trojka/serve/database.hpp"

namespace trojka::serve {

using Id = std::int64_t;

inline constexpr std::size_t most_students = 2000;

struct Student : classroom::Student {
    Id number = 0;
    std::string secret{};
};

struct Submission {
    Id id = 0;
    Id student = 0;
    std::string task;
    std::string filename;
    /// Whether the program is only run on the samples, and earns no points.
    bool is_trial = false;
    /// The local date and time.
    std::string received{};
    /// The score is there before the notes are.
    std::optional<classroom::Work> work{};
    bool is_done = false;
    /// Whether the mark was given under an earlier form of the task, and must be given again.
    bool is_outdated = false;
};

/// Threads may share a lesson. A method that writes has reached the disk when it returns, and
/// throws StorageFault otherwise.
class Lesson {
public:
    /// Makes the folder if need be, and migrates a lesson of version 1. Throws UsageError if
    /// another server has it, or if it is neither empty nor a lesson that this release can read.
    explicit Lesson(const std::string& folder);

    [[nodiscard]] const std::string& coach_secret() const { return coach_secret_; }
    /// Takes the same time however much of the secret is right.
    [[nodiscard]] bool is_coach(const std::string& secret) const;

    /// The students are in alphabetical order.
    std::vector<Student> students();
    std::optional<Student> student_with(const std::string& secret);
    /// Gives their secrets.
    std::vector<std::string> add_students(const std::vector<std::string>& names);

    /// Gives the new id, or nothing if the student already has `most_waiting` that are not done.
    std::optional<Id> add(const Submission& submission, const std::string& source,
                          int most_waiting);
    /// Puts a result on record, and gives the submission its mark. If `is_amended`, the result only
    /// adds help to the latest one, which it replaces.
    void set_result(const Submission& submission, const submission::Result& result,
                    bool is_amended);

    /// A failing input that was found with the tests hidden comes from no hidden test.
    void set_counterexample(Id submission, submission::Tests tests,
                            const document::Document& document);

    /// Notes that these tasks are served. Work of version 1 that bears a task's name, or its former
    /// name and no other task's, becomes that task's and is outdated.
    void add_tasks(const classroom::Tasks& tasks);

    std::optional<Submission> submission(Id id);
    /// The newest comes first.
    std::vector<Submission> submissions_of(Id student);
    /// Gives those that are not done, and those that a fault left ungraded. The oldest comes first.
    std::vector<Submission> unfinished();
    /// Gives each student's best submission for each task, and the newest of equal ones. If some
    /// have no score yet, one of those is given as well.
    std::vector<Submission> best_submissions();
    std::string source(Id submission);
    /// Gives the latest result whole, with its source.
    std::optional<submission::Result> result(const Submission& submission);
    std::optional<document::Document> counterexample(Id submission, submission::Tests tests);

    /// Gives the HTML that version 1 stored. It may quote hidden tests, so only the coach may see
    /// it.
    std::string report_of_version_1(Id submission, Language language);

private:
    std::vector<Submission> submissions(const std::string& condition,
                                        const std::vector<Json>& values = {});

    os::Descriptor lock_;
    Database writer_;
    /// A connection of its own lets pages be read while a write waits for the disk.
    Database reader_;
    std::string coach_secret_;
};

}  // namespace trojka::serve
