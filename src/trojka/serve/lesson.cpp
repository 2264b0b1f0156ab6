#include "trojka/serve/lesson.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <array>
#include <filesystem>
#include <numeric>

#include "trojka/files/read_zip.hpp"
#include "trojka/os/error.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::serve {
namespace {

using judge::Status;

constexpr int format_version = 1;
/// These are the bytes of "troj".
constexpr int application_id = 0x74726f6a;

constexpr std::array schema{"CREATE TABLE lesson (coach_secret TEXT NOT NULL)",
                            "CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT NOT NULL, "
                            "secret TEXT NOT NULL UNIQUE)",
                            R"(CREATE TABLE submissions (
        id INTEGER PRIMARY KEY, student INTEGER NOT NULL REFERENCES students,
        task TEXT NOT NULL, filename TEXT NOT NULL, is_trial INTEGER NOT NULL,
        received TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, is_done INTEGER NOT NULL DEFAULT 0,
        status TEXT, points REAL, subtasks TEXT, cause TEXT, cause_test TEXT))",
                            "CREATE INDEX by_student ON submissions (student)",
                            R"(CREATE TABLE texts (
        submission INTEGER NOT NULL REFERENCES submissions, kind TEXT NOT NULL,
        language TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (submission, kind, language)))"};

const char* key_of(Text kind) {
    constexpr std::array keys{"source", "judgement", "report", "counterexample",
                              "students_counterexample"};
    return keys.at(static_cast<std::size_t>(kind));
}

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
        throw UsageError(folder +
                         " holds other files, and no lesson; give a new or an empty folder");
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0)
        throw UsageError("another trojka serve is already using " + folder);
    const os::Descriptor file(
        openat(lock.number(), "lesson.sqlite", O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file.is_open() || fsync(lock.number()) != 0) throw os::FileError(os::Use::writing, folder);
    return lock;
}

std::string database_in(const std::string& folder) {
    return std::filesystem::absolute(folder) / "lesson.sqlite";
}

void require_known_format(Database& database, const std::string& folder) {
    const Json facts = database
                           .query(
                               "SELECT user_version, application_id, (SELECT count(*) FROM "
                               "sqlite_master) AS tables "
                               "FROM pragma_user_version, pragma_application_id")
                           .at(0);
    if (facts["tables"] != 0 && facts["application_id"] != application_id)
        throw UsageError(database_in(folder) + " is not a lesson of trojka's");
    if (facts["user_version"] > format_version)
        throw UsageError(folder + " is a lesson of version " + facts["user_version"].dump() +
                         ", from a newer trojka; this one reads version " +
                         std::to_string(format_version));
}

std::optional<classroom::Cause> cause_in(const Json& row) {
    using report::with_key;
    const std::string key = row["cause"].is_string() ? row["cause"].get<std::string>() : "";
    if (const auto kind = with_key(key, diagnose::Kind::slow)) return classroom::Cause{*kind};
    if (const auto status = with_key(key, Status::ungraded)) return classroom::Cause{*status};
    if (const auto outcome = with_key(key, judge::TestOutcome::skipped))
        return classroom::Cause{*outcome, row["cause_test"]};
    return std::nullopt;
}

Submission submission_in(const Json& row) {
    Submission submission{row["id"],       row["student"],       row["task"],
                          row["filename"], row["is_trial"] == 1, row["local_time"]};
    submission.is_done = row["is_done"] == 1;
    if (const auto status = report::with_key(
            row["status"].is_string() ? row["status"].get<std::string>() : "", Status::ungraded))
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
    if (fchmod(lock_.number(), S_IRWXU) != 0) throw os::FileError(os::Use::reading, folder);
    writer_.query("PRAGMA journal_mode = WAL");
    writer_.query("PRAGMA synchronous = FULL");
    writer_.transaction([&] {
        if (writer_.query("PRAGMA user_version").at(0)["user_version"] != 0) return;
        for (const char* statement : schema) writer_.query(statement);
        writer_.query("INSERT INTO lesson VALUES (?)", {new_secret()});
        writer_.query("PRAGMA application_id = " + std::to_string(application_id));
        writer_.query("PRAGMA user_version = " + std::to_string(format_version));
    });
    coach_secret_ = reader_.query("SELECT coach_secret FROM lesson").at(0)["coach_secret"];
} catch (const StorageFault& fault) {
    throw UsageError("cannot open the lesson in " + folder + ": " + fault.what());
}

std::vector<Member> Lesson::members() {
    std::multimap<std::string, Member> by_name;
    for (const Json& row : reader_.query("SELECT * FROM students ORDER BY id")) {
        const std::string name = row["name"];
        by_name.emplace(text::folded(name), Member{{name}, row["id"], row["secret"]});
    }
    std::vector<Member> members;
    members.reserve(by_name.size());
    std::vector<classroom::Student*> students;
    students.reserve(by_name.size());
    for (const auto& [key, member] : by_name) students.push_back(&members.emplace_back(member));
    classroom::give_labels(students);
    return members;
}

std::optional<Member> Lesson::member_with(const std::string& secret) {
    const std::vector<Json> rows =
        reader_.query("SELECT * FROM students WHERE secret = ?", {secret});
    if (rows.empty()) return std::nullopt;
    const std::string name = rows[0]["name"];
    return Member{{name, "", text::printable(name)}, rows[0]["id"], secret};
}

bool Lesson::is_coach(const std::string& secret) const {
    return secret.size() == coach_secret_.size() &&
           std::inner_product(secret.begin(), secret.end(), coach_secret_.begin(), 0, std::bit_or(),
                              std::bit_xor()) == 0;
}

std::vector<std::string> Lesson::add_members(const std::vector<std::string>& names) {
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
        const Json waiting =
            writer_
                .query(
                    "SELECT count(*) AS count FROM submissions WHERE student = ? AND NOT is_done",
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
        writer_.query("INSERT INTO texts VALUES (?, 'source', '', ?)", {*id, source});
    });
    return id;
}

void Lesson::add_texts(Id submission, const Texts& texts) {
    for (const auto& [kind, text_in] : texts) {
        writer_.query(
            "INSERT OR REPLACE INTO texts VALUES (?1, ?2, 'en', ?3), (?1, ?2, 'el', ?4)",
            {submission, key_of(kind), text_in(Language::english), text_in(Language::greek)});
    }
}

void Lesson::rename_task(const std::string& from, const std::string& to) {
    writer_.query(
        "UPDATE submissions SET task = ?2 WHERE task = ?1 AND NOT EXISTS (SELECT 1 FROM texts "
        "JOIN submissions AS other ON other.id = submission WHERE other.task = ?1 AND "
        "kind = 'judgement' AND instr(text, '\"is_marked_for_students\"'))",
        {from, to});
}

void Lesson::set_result(const Submission& submission, const Texts& texts) {
    const classroom::Work& work = submission.work.value();
    Json cause;
    if (work.cause)
        std::visit([&](auto kind) { cause = report::name_of(kind).key; }, work.cause->kind);
    writer_.transaction([&] {
        writer_.query(
            "UPDATE submissions SET is_done = ?, status = ?, points = ?, subtasks = ?, cause = ?, "
            "cause_test = ? WHERE id = ?",
            {submission.is_done, report::name_of(work.status).key, work.points,
             Json(work.subtasks).dump(), cause, work.cause ? work.cause->test : "", submission.id});
        add_texts(submission.id, texts);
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

std::optional<std::string> Lesson::text(Id submission, Text kind, Language language) {
    const std::vector<Json> rows = reader_.query(
        "SELECT text FROM texts WHERE submission = ? AND kind = ? AND language IN ('', ?)",
        {submission, key_of(kind), document::language_code(language)});
    if (rows.empty()) return std::nullopt;
    return rows[0]["text"].get<std::string>();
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
