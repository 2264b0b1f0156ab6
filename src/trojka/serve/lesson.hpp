// The lesson's folder, which is a stored format. docs/lesson.md describes it.
#pragma once

#include <map>
#include <optional>

#include "trojka/classroom/marks.hpp"
#include "trojka/os/descriptor.hpp"
#include "trojka/serve/database.hpp"

namespace trojka::serve {

using Id = std::int64_t;

struct Member : classroom::Student {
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
};

/// What is kept of a submission besides its row. All but the source are kept in both languages.
/// A `counterexample` may come from any test, and a `students_counterexample` from no hidden one.
enum class Text { source, judgement, report, counterexample, students_counterexample };

using Texts = std::map<Text, std::function<std::string(Language)>>;

/// Threads may share a lesson. A method that writes has reached the disk when it returns, and
/// throws StorageFault otherwise.
class Lesson {
public:
    /// Makes the folder if need be. Throws UsageError if another server has it, or if it is neither
    /// empty nor a lesson that this release can read.
    explicit Lesson(const std::string& folder);

    [[nodiscard]] const std::string& coach_secret() const { return coach_secret_; }
    /// Takes the same time however much of the secret is right.
    [[nodiscard]] bool is_coach(const std::string& secret) const;

    /// The students are in alphabetical order.
    std::vector<Member> members();
    std::optional<Member> member_with(const std::string& secret);
    /// Gives their secrets.
    std::vector<std::string> add_members(const std::vector<std::string>& names);

    /// Gives the new id, or nothing if the student already has `most_waiting` that are not done.
    std::optional<Id> add(const Submission& submission, const std::string& source,
                          int most_waiting);
    void set_result(const Submission& submission, const Texts& texts);
    void add_texts(Id submission, const Texts& texts);

    /// Migrates work that was stored when a task was always named after its tests. Results of that
    /// time lack `is_marked_for_students`, so another task's work is never taken.
    void rename_task(const std::string& from, const std::string& to);

    std::optional<Submission> submission(Id id);
    /// The newest comes first.
    std::vector<Submission> submissions_of(Id student);
    /// Gives those that are not done, and those that a fault left ungraded. The oldest comes first.
    std::vector<Submission> unfinished();
    /// Gives each student's best submission for each task, and the newest of equal ones. If some
    /// have no score yet, one of those is given as well.
    std::vector<Submission> best_submissions();
    std::optional<std::string> text(Id submission, Text kind,
                                    Language language = Language::english);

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
