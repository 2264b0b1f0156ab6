#include "trojka/serve/lesson.hpp"
#include "trojka/submission/stored.hpp"

namespace trojka::serve {
namespace {

using judge::Status;

/// An extension never shortens a student's time, and a task with no deadline needs none.
constexpr const char* select_submissions = R"(SELECT submissions.*,
        tasks.closes != '' AND received > max(tasks.closes, coalesce(extensions.closes, ''))
            AS is_late
    FROM submissions JOIN tasks ON tasks.name = submissions.task
    LEFT JOIN extensions USING (student, task) WHERE )";

std::optional<submission::Cause> cause_in(const Json& row) {
    using submission::with_key;
    const std::string key = row["cause"].is_string() ? row["cause"].get<std::string>() : "";
    if (const auto kind = with_key<diagnose::Kind>(key))
        return submission::Cause{*kind, row["cause_test"]};
    if (const auto status = with_key<Status>(key)) return submission::Cause{*status};
    if (const auto outcome = with_key<judge::TestOutcome>(key))
        return submission::Cause{*outcome, row["cause_test"]};
    return std::nullopt;
}

Submission submission_in(const Json& row) {
    Submission submission{.id = row["id"],
                          .student = row["student"],
                          .task = row["task"],
                          .filename = row["filename"],
                          .is_trial = row["is_trial"] == 1,
                          .received = row["received"],
                          .is_late = row["is_late"] == 1,
                          .is_done = row["is_done"] == 1,
                          .is_outdated = row["is_outdated"] == 1,
                          .revision = row["revision"]};
    if (!row["earlier_points"].is_null())
        submission.earlier_points = row["earlier_points"].get<double>();
    if (row["status"].is_null()) return submission;
    classroom::Work& work = submission.work.emplace();
    work.status = submission::with_key<Status>(row["status"]).value();
    work.points = row["points"];
    Json::parse(row["subtasks"].get<std::string>()).get_to(work.subtasks);
    work.cause = cause_in(row);
    return submission;
}

}  // namespace

Id Lesson::add(const Submission& submission, const std::string& source) {
    Id id = 0;
    write([&] {
        id = writer_
                 .query(
                     R"(INSERT INTO submissions (student, task, filename, is_trial, received, bytes)
                           VALUES (?, ?, ?, 0, ?, ?) RETURNING id)",
                     {submission.student, submission.task, submission.filename, submission.received,
                      source.size()})
                 .at(0)["id"];
        writer_.query("INSERT INTO sources VALUES (?, ?)", {id, source});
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
    write([&] {
        const std::vector<Json> changed = writer_.query(
            R"(UPDATE submissions SET is_done = ?, is_outdated = 0, status = ?, points = ?,
                   subtasks = ?, cause = ?, cause_test = ?, bytes = ?
               WHERE id = ? AND revision = ? RETURNING id)",
            {submission.is_done, submission::key_of(work.status), work.points,
             Json(work.subtasks).dump(), cause, work.cause ? work.cause->test : "",
             source(submission.id).size() + stored.size(), submission.id, submission.revision});
        if (changed.empty()) return;
        writer_.query(is_amended ? "UPDATE results SET result = ?2 WHERE id = (SELECT max(id) FROM "
                                   "results WHERE submission = ?1)"
                                 : "INSERT INTO results (submission, result) VALUES (?1, ?2)",
                      {submission.id, stored});
    });
}

void Lesson::set_counterexample(const Submission& submission, submission::Tests tests,
                                const document::Document& document) {
    execute(
        "REPLACE INTO counterexamples SELECT id, ?, ? FROM submissions WHERE id = ? AND revision = "
        "?",
        {tests == submission::Tests::open, submission::to_stored(document), submission.id,
         submission.revision});
}

std::vector<Submission> Lesson::submissions(const std::string& condition,
                                            const std::vector<Json>& values) {
    std::vector<Submission> found;
    reader_.visit(select_submissions + condition, values,
                  [&](const Json& row) { found.push_back(submission_in(row)); });
    return found;
}

std::optional<Submission> Lesson::submission(Id id) {
    const std::vector<Submission> found = submissions("submissions.id = ?", {id});
    if (found.empty()) return std::nullopt;
    return found[0];
}

std::vector<Submission> Lesson::submissions_of(Id student) {
    return submissions("student = ? ORDER BY submissions.id DESC", {student});
}

void Lesson::visit_submissions(std::optional<Id> student,
                               const std::function<void(const Submission&)>& visit) {
    const std::string whose = student ? "student = " + std::to_string(*student) : "true";
    // A term's submissions take long to read, and the students' pages should not wait for that.
    (student ? reader_ : scanner_)
        .visit(select_submissions + whose + " ORDER BY submissions.id", {},
               [&](const Json& row) { visit(submission_in(row)); });
}

std::vector<Submission> Lesson::take_up_unfinished(const std::string& task) {
    execute("UPDATE submissions SET is_done = 0 WHERE task = ? AND status = 'ungraded'", {task});
    return submissions("task = ? AND NOT is_done ORDER BY points DESC, submissions.id", {task});
}

std::size_t Lesson::bytes_stored(const Place& place) {
    return reader_
        .query("SELECT total(bytes) AS bytes FROM submissions WHERE student = ? AND task = ?",
               {place.first, place.second})
        .at(0)["bytes"];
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

std::vector<std::pair<Time, judge::Judgement>> Lesson::judgements(Id submission) {
    std::vector<std::pair<Time, judge::Judgement>> found;
    reader_.visit("SELECT * FROM results WHERE submission = ? ORDER BY id", {submission},
                  [&](const Json& row) {
                      found.emplace_back(
                          row["judged"],
                          submission::stored_result(row["result"].get<std::string>()).judgement);
                  });
    return found;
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

}  // namespace trojka::serve
