#include "trojka/serve/lesson.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <array>
#include <filesystem>
#include <numeric>

#include "trojka/os/error.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/serve/schema.hpp"
#include "trojka/submission/stored.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {
namespace {

using judge::Status;

/// The secret has 130 random bits. It has no i, l, o or u, which are misread from paper.
std::string new_secret() {
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    std::array<unsigned char, 26> bytes{};
    sandbox::checked(getentropy(bytes.data(), bytes.size()), "make a secret");
    std::string secret;
    for (const unsigned char byte : bytes) secret += letters[byte % letters.size()];
    return secret;
}

os::Descriptor locked(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw os::FileError(os::Use::writing, folder, error.value());
    os::Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock.is_open()) throw os::FileError(os::Use::reading, folder);
    if (faccessat(lock.number(), "lesson.sqlite", F_OK, 0) != 0 &&
        !std::filesystem::is_empty(folder))
        throw UsageError(phrases::other_files, folder);
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0) throw UsageError(phrases::in_use, folder);
    const os::Descriptor file(
        openat(lock.number(), "lesson.sqlite", O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file.is_open() || fsync(lock.number()) != 0) throw os::FileError(os::Use::writing, folder);
    return lock;
}

std::string database_in(const std::string& folder) {
    return std::filesystem::absolute(folder) / "lesson.sqlite";
}

std::optional<submission::Cause> cause_in(const Json& row) {
    using submission::with_key;
    const std::string key = row["cause"].is_string() ? row["cause"].get<std::string>() : "";
    if (const auto kind = with_key<diagnose::Kind>(key)) return submission::Cause{*kind};
    if (const auto status = with_key<Status>(key)) return submission::Cause{*status};
    if (const auto outcome = with_key<judge::TestOutcome>(key))
        return submission::Cause{*outcome, row["cause_test"]};
    return std::nullopt;
}

Submission submission_in(const Json& row) {
    Submission submission{row["id"],       row["student"],       row["task"],
                          row["filename"], row["is_trial"] == 1, row["local_time"]};
    submission.is_done = row["is_done"] == 1;
    submission.is_outdated = row["is_outdated"] == 1;
    if (const auto status = submission::with_key<Status>(
            row["status"].is_string() ? row["status"].get<std::string>() : ""))
        submission.work = {*status,
                           row["points"],
                           Json::parse(row["subtasks"].get<std::string>()),
                           {},
                           cause_in(row)};
    return submission;
}

}  // namespace

Lesson::Lesson(const std::string& folder) try
    : lock_(locked(folder)), writer_(database_in(folder)), reader_(database_in(folder)) {
    require_known_format(writer_, folder);
    if (fchmod(lock_.number(), S_IRWXU) != 0) throw os::FileError(os::Use::writing, folder);
    writer_.query("PRAGMA journal_mode = WAL");
    writer_.query("PRAGMA synchronous = FULL");
    bring_up_to_date(writer_, folder, new_secret());
    coach_secret_ = reader_.query("SELECT coach_secret FROM lesson").at(0)["coach_secret"];
} catch (const StorageFault& fault) {
    throw UsageError(phrases::cannot_open, folder, fault.message());
}

std::vector<Student> Lesson::students() {
    std::multimap<std::string, Student> by_name;
    for (const Json& row : reader_.query("SELECT * FROM students ORDER BY id")) {
        const std::string name = row["name"];
        by_name.emplace(text::folded(name), Student{{name}, row["id"], row["secret"]});
    }
    std::vector<Student> students;
    students.reserve(by_name.size());
    std::vector<classroom::Student*> pointers;
    pointers.reserve(by_name.size());
    for (const auto& [key, student] : by_name) pointers.push_back(&students.emplace_back(student));
    classroom::give_labels(pointers);
    return students;
}

std::optional<Student> Lesson::student_with(const std::string& secret) {
    const std::vector<Json> rows =
        reader_.query("SELECT * FROM students WHERE secret = ?", {secret});
    if (rows.empty()) return std::nullopt;
    const std::string name = rows[0]["name"];
    return Student{{name, "", text::printable(name)}, rows[0]["id"], secret};
}

bool Lesson::is_coach(const std::string& secret) const {
    return secret.size() == coach_secret_.size() &&
           std::inner_product(secret.begin(), secret.end(), coach_secret_.begin(), 0, std::bit_or(),
                              std::bit_xor()) == 0;
}

std::vector<std::string> Lesson::add_students(const std::vector<std::string>& names) {
    std::vector<std::string> secrets;
    writer_.transaction([&] {
        for (const std::string& name : names)
            writer_.query("INSERT INTO students (name, secret) VALUES (?, ?)",
                          {name, secrets.emplace_back(new_secret())});
    });
    return secrets;
}

std::optional<Id> Lesson::add(const Submission& submission, const std::string& source,
                              int most_waiting) {
    std::optional<Id> id;
    writer_.transaction([&] {
        const Json waiting = writer_
                                 .query(
                                     "SELECT count(*) AS count FROM submissions WHERE student = ? "
                                     "AND NOT is_done AND NOT is_outdated",
                                     {submission.student})
                                 .at(0);
        if (waiting["count"] >= most_waiting) return;
        id =
            writer_
                .query(
                    "INSERT INTO submissions (student, task, filename, is_trial) VALUES (?, ?, ?, "
                    "?) RETURNING id",
                    {submission.student, submission.task, submission.filename, submission.is_trial})
                .at(0)["id"]
                .get<Id>();
        writer_.query("INSERT INTO sources VALUES (?, ?)", {*id, source});
    });
    return id;
}

void Lesson::set_result(const Submission& submission, const submission::Result& result,
                        bool is_amended) {
    const classroom::Work work = classroom::work_of(result);
    Json cause;
    if (work.cause)
        std::visit([&](auto kind) { cause = submission::key_of(kind); }, work.cause->kind);
    const std::string stored = submission::to_stored(result);
    writer_.transaction([&] {
        writer_.query(
            "UPDATE submissions SET is_done = ?, is_outdated = 0, status = ?, points = ?, subtasks "
            "= ?, cause = ?, "
            "cause_test = ? WHERE id = ?",
            {submission.is_done, submission::key_of(work.status), work.points,
             Json(work.subtasks).dump(), cause, work.cause ? work.cause->test : "", submission.id});
        writer_.query(is_amended ? "UPDATE results SET result = ?2 WHERE id = (SELECT max(id) FROM "
                                   "results WHERE submission = ?1)"
                                 : "INSERT INTO results (submission, result) VALUES (?1, ?2)",
                      {submission.id, stored});
    });
}

void Lesson::set_counterexample(Id submission, submission::Tests tests,
                                const document::Document& document) {
    writer_.query("INSERT OR REPLACE INTO counterexamples VALUES (?, ?, ?)",
                  {submission, tests == submission::Tests::open, submission::to_stored(document)});
}

void Lesson::add_tasks(const classroom::Tasks& tasks) {
    const auto attach = [&](const std::string& from, const std::string& to) {
        if (writer_
                .query("DELETE FROM tasks WHERE name = ? AND is_of_version_1 RETURNING name",
                       {from})
                .empty())
            return;
        writer_.query(
            "UPDATE submissions SET task = ?, is_done = 0, is_outdated = status IS NOT NULL WHERE "
            "task = ?",
            {to, from});
    };
    writer_.transaction([&] {
        for (const task::Task* const task : tasks) {
            const task::Facts& facts = task->facts;
            const auto answers_to_it = [&](const task::Task* other) {
                return other->facts.name == facts.former_name ||
                       other->facts.former_name == facts.former_name;
            };
            attach(facts.name, facts.name);
            if (std::ranges::count_if(tasks, answers_to_it) == 1)
                attach(facts.former_name, facts.name);
            writer_.query("INSERT OR IGNORE INTO tasks (name) VALUES (?)", {facts.name});
        }
    });
}

std::vector<Submission> Lesson::submissions(const std::string& condition,
                                            const std::vector<Json>& values) {
    std::vector<Submission> found;
    for (const Json& row : reader_.query(
             "SELECT *, datetime(received, 'localtime') AS local_time FROM submissions WHERE " +
                 condition,
             values))
        found.push_back(submission_in(row));
    return found;
}

std::optional<Submission> Lesson::submission(Id id) {
    const std::vector<Submission> found = submissions("id = ?", {id});
    if (found.empty()) return std::nullopt;
    return found[0];
}

std::vector<Submission> Lesson::submissions_of(Id student) {
    return submissions("student = ? ORDER BY id DESC", {student});
}

std::vector<Submission> Lesson::unfinished() {
    return submissions("NOT is_done OR status = 'ungraded' ORDER BY id");
}

std::string Lesson::source(Id submission) {
    return reader_.query("SELECT source FROM sources WHERE submission = ?", {submission})
        .at(0)["source"];
}

std::optional<submission::Result> Lesson::result(const Submission& submission) {
    const std::vector<Json> rows =
        reader_.query("SELECT result FROM results WHERE submission = ? ORDER BY id DESC LIMIT 1",
                      {submission.id});
    if (rows.empty()) return std::nullopt;
    submission::Result result = submission::stored_result(rows[0]["result"].get<std::string>());
    result.source = {submission.filename, source(submission.id)};
    return result;
}

std::optional<document::Document> Lesson::counterexample(Id submission, submission::Tests tests) {
    const std::vector<Json> rows = reader_.query(
        "SELECT document FROM counterexamples WHERE submission = ? AND tests_were_open = ?",
        {submission, tests == submission::Tests::open});
    if (rows.empty()) return std::nullopt;
    return submission::stored_document(rows[0]["document"].get<std::string>());
}

std::string Lesson::report_of_version_1(Id submission, Language language) {
    std::string html;
    for (const Json& row : reader_.query("SELECT html FROM reports_of_version_1 WHERE submission = "
                                         "? AND language = ? ORDER BY kind != 'report'",
                                         {submission, document::language_code(language)}))
        html += row["html"].get<std::string>();
    return html;
}

std::vector<Submission> Lesson::best_submissions() {
    return submissions(R"(id IN (
        SELECT id FROM (
            SELECT id, row_number() OVER (
                PARTITION BY student, task, coalesce(status, 'ungraded') = 'ungraded'
                ORDER BY points DESC, status = 'judged' DESC, id DESC) AS place
            FROM submissions WHERE NOT is_trial)
        WHERE place = 1))");
}

}  // namespace trojka::serve
