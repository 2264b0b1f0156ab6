#include "trojka/serve/schema.hpp"

#include <fcntl.h>

#include <array>
#include <filesystem>

#include "trojka/os/descriptor.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/submission/stored.hpp"

namespace trojka::serve {
namespace {

constexpr int format_version = 2;
/// These are the bytes of "troj".
constexpr int application_id = 0x74726f6a;

constexpr std::array tables_of_both_versions{"CREATE TABLE lesson (coach_secret TEXT NOT NULL)",
                                             R"(CREATE TABLE students (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL UNIQUE))",
                                             R"(CREATE TABLE submissions (
        id INTEGER PRIMARY KEY, student INTEGER NOT NULL REFERENCES students,
        task TEXT NOT NULL, filename TEXT NOT NULL, is_trial INTEGER NOT NULL,
        received TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, is_done INTEGER NOT NULL DEFAULT 0,
        status TEXT, points REAL, subtasks TEXT, cause TEXT, cause_test TEXT))",
                                             "CREATE INDEX by_student ON submissions (student)"};

// The long texts have tables of their own, so that the table of marks is quick to read.
constexpr std::array added_in_version_2{
    "ALTER TABLE lesson ADD COLUMN projector_key TEXT",
    "ALTER TABLE students ADD COLUMN first_known_as TEXT",
    "ALTER TABLE students ADD COLUMN is_removed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE submissions ADD COLUMN is_outdated INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE submissions ADD COLUMN earlier_points REAL",
    "ALTER TABLE submissions ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE submissions ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0",
    R"(CREATE TABLE tasks (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, title TEXT NOT NULL,
        max_points REAL DEFAULT 0, subtask_count INTEGER DEFAULT 0, path TEXT DEFAULT '',
        batch INTEGER DEFAULT 0, seconds REAL, memory_mib INTEGER, file_io INTEGER DEFAULT 0,
        dialect TEXT DEFAULT '', stamp TEXT DEFAULT '', digest TEXT DEFAULT '',
        assumed_seconds REAL DEFAULT 0, edition TEXT DEFAULT '', opens TEXT DEFAULT '',
        closes TEXT DEFAULT '', attempts INTEGER DEFAULT 0, open_tests INTEGER DEFAULT 0,
        open_editorial INTEGER DEFAULT 0))",
    R"(CREATE TABLE extensions (
        student INTEGER NOT NULL REFERENCES students, task TEXT NOT NULL, closes TEXT NOT NULL,
        PRIMARY KEY (student, task)))",
    R"(CREATE TABLE rulings (
        student INTEGER NOT NULL REFERENCES students, task TEXT NOT NULL, points REAL NOT NULL,
        max_points REAL NOT NULL, comment TEXT NOT NULL, PRIMARY KEY (student, task)))",
    R"(CREATE TABLE sources (
        submission INTEGER PRIMARY KEY REFERENCES submissions, source TEXT NOT NULL))",
    R"(CREATE TABLE results (
        id INTEGER PRIMARY KEY, submission INTEGER NOT NULL REFERENCES submissions,
        judged TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, result TEXT NOT NULL))",
    "CREATE INDEX by_submission ON results (submission)",
    R"(CREATE TABLE counterexamples (
        submission INTEGER NOT NULL REFERENCES submissions, tests_were_open INTEGER NOT NULL,
        document TEXT NOT NULL, PRIMARY KEY (submission, tests_were_open)))",
    R"(CREATE TABLE reports_of_version_1 (
        submission INTEGER NOT NULL REFERENCES submissions, kind TEXT NOT NULL,
        language TEXT NOT NULL, html TEXT NOT NULL, PRIMARY KEY (submission, kind, language)))"};

void keep_a_copy(Database& database, const std::filesystem::path& folder) {
    const std::filesystem::path copy = folder / "lesson-version-1.sqlite";
    const std::string draft = copy.string() + ".draft";
    for (const char* ending : {"", "-journal"}) unlink((draft + ending).c_str());
    database.query("VACUUM INTO ?", {draft});
    const os::Descriptor file(open(draft.c_str(), O_RDONLY | O_CLOEXEC));
    const os::Descriptor entries(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (fsync(file.number()) != 0 || rename(draft.c_str(), copy.c_str()) != 0 ||
        fsync(entries.number()) != 0)
        throw os::FileError(os::Use::writing, copy);
}

std::vector<judge::TestResult> tests_in(const Json& tests) {
    constexpr int million = 1'000'000;
    std::vector<judge::TestResult> results;
    for (const Json& test : tests) {
        results.push_back(
            {.name = test.at("name"),
             .outcome = submission::with_key<judge::TestOutcome>(test.at("verdict")).value(),
             .score = {static_cast<int>(test.at("score").get<double>() * million), million},
             .usage = {test.at("cpu_seconds"),
                       static_cast<std::uint64_t>(test.at("peak_mib").get<double>() *
                                                  sandbox::mebibyte)},
             .checker_reason = Message(phrases::not_kept)});
    }
    return results;
}

/// Takes the figures from what `judge --json` printed, and none of the words, which may quote a
/// hidden test.
submission::Result result_in(const Json& object) {
    const auto points_in = [](const Json& part) {
        return part.at("score").is_null() ? 0 : part["score"].get<double>();
    };
    judge::Judgement judgement{
        .status = submission::with_key<judge::Status>(object.at("status")).value(),
        .cause = Message(phrases::earlier_result),
        .samples = tests_in(object.at("samples")),
        .points = points_in(object),
        .max_points = object.at("max_score")};
    for (const Json& subtask : object.at("subtasks"))
        judgement.subtasks.push_back(
            {points_in(subtask), subtask.at("max_score"), tests_in(subtask.at("tests"))});
    return {judgement};
}

void move_the_texts_of_version_1(Database& database) {
    database.query("UPDATE students SET first_known_as = name");
    database.query("INSERT INTO tasks (name, title) SELECT DISTINCT task, task FROM submissions");
    database.query("INSERT INTO sources SELECT submission, text FROM texts WHERE kind = 'source'");
    database.query(
        "INSERT INTO reports_of_version_1 SELECT * FROM texts WHERE kind NOT IN ('source', "
        "'judgement')");
    // The judgements are read one at a time, since a term's would not fit in memory.
    for (const Json& row :
         database.query("SELECT id, task, received FROM submissions ORDER BY id")) {
        for (const Json& old : database.query("SELECT text FROM texts WHERE submission = ? AND "
                                              "kind = 'judgement' AND language = 'en'",
                                              {row["id"]})) {
            const submission::Result result =
                result_in(Json::parse(old["text"].get<std::string>()));
            database.query("INSERT INTO results (submission, judged, result) VALUES (?, ?, ?)",
                           {row["id"], row["received"], submission::to_stored(result)});
            database.query(
                "UPDATE tasks SET max_points = ?, subtask_count = ? WHERE name = ?",
                {result.judgement.max_points, result.judgement.subtasks.size(), row["task"]});
        }
    }
    database.query("DROP TABLE texts");
}

}  // namespace

void require_known_format(Database& database, const std::string& folder) {
    const Json facts = database
                           .query(
                               "SELECT user_version, application_id, (SELECT count(*) FROM "
                               "sqlite_master) AS tables "
                               "FROM pragma_user_version, pragma_application_id")
                           .at(0);
    if (facts["tables"] != 0 && facts["application_id"] != application_id)
        throw UsageError(phrases::not_a_lesson, folder);
    if (facts["user_version"] > format_version)
        throw UsageError(phrases::newer_lesson, folder, facts["user_version"].dump(),
                         unsigned{format_version});
}

void bring_up_to_date(Database& database, const std::string& folder, std::string (*new_secret)()) {
    const int version = database.query("PRAGMA user_version").at(0)["user_version"];
    if (version == format_version) return;
    if (version == 1) keep_a_copy(database, std::filesystem::absolute(folder));
    database.transaction([&] {
        if (version == 0) {
            for (const char* statement : tables_of_both_versions) database.query(statement);
            database.query("INSERT INTO lesson VALUES (?)", {new_secret()});
            database.query("PRAGMA application_id = " + std::to_string(application_id));
        }
        for (const char* statement : added_in_version_2) database.query(statement);
        database.query("UPDATE lesson SET projector_key = ?", {new_secret()});
        if (version == 1) move_the_texts_of_version_1(database);
        database.query("PRAGMA user_version = " + std::to_string(format_version));
    });
}

}  // namespace trojka::serve
