#include "trojka/serve/lesson.hpp"

namespace trojka::serve {
namespace {

StoredTask task_in(const Json& row) {
    StoredTask task{.outline = {.facts = {.name = row["name"], .title = row["title"]}},
                    .path = row["path"],
                    .batch = row["batch"],
                    .stamp = row["stamp"],
                    .digest = row["digest"],
                    .assumed_seconds = row["assumed_seconds"],
                    .edition = row["edition"],
                    .opens = row["opens"],
                    .closes = row["closes"],
                    .attempts = row["attempts"],
                    .tests = row["open_tests"],
                    .editorial = row["open_editorial"]};
    task.outline.full_score = row["max_points"].get<double>();
    task.outline.subtasks.resize(row["subtask_count"].get<std::size_t>());
    if (!row["seconds"].is_null()) task.options.seconds = row["seconds"].get<double>();
    if (!row["memory_mib"].is_null())
        task.options.memory_mib = row["memory_mib"].get<std::uint64_t>();
    task.options.file_io = row["file_io"] == 1;
    task.options.dialect = row["dialect"];
    return task;
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace

std::vector<StoredTask> Lesson::tasks() {
    std::vector<StoredTask> tasks;
    reader_.visit("SELECT * FROM tasks ORDER BY batch, id", {},
                  [&](const Json& row) { tasks.push_back(task_in(row)); });
    return tasks;
}

std::optional<StoredTask> Lesson::task(const std::string& name) {
    const std::vector<Json> rows = reader_.query("SELECT * FROM tasks WHERE name = ?", {name});
    if (rows.empty()) return std::nullopt;
    return task_in(rows[0]);
}

void Lesson::store(const StoredTask& task) {
    const judge::Settings& options = task.options;
    execute(
        R"(REPLACE INTO tasks (
            id, name, title, max_points, subtask_count, path, batch, seconds, memory_mib, file_io,
            dialect, stamp, digest, assumed_seconds, edition, opens, closes, attempts, open_tests,
            open_editorial)
        VALUES ((SELECT id FROM tasks WHERE name = ?1 AND path != ''),
                ?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        {task.name(), task.outline.facts.title, task.max_points(), task.outline.subtasks.size(),
         task.path, task.batch, or_null(options.seconds), or_null(options.memory_mib),
         options.file_io, options.dialect, task.stamp, task.digest, task.assumed_seconds,
         task.edition, task.opens, task.closes, task.attempts, task.tests, task.editorial});
}

void Lesson::change_task(const std::string& name, const std::function<void(StoredTask&)>& change) {
    write([&] {
        StoredTask stored = task(name).value();
        change(stored);
        store(stored);
    });
}

void Lesson::rename_task(const std::string& from, const std::string& to) {
    write([&] {
        writer_.query("UPDATE tasks SET name = ? WHERE name = ?", {to, from});
        for (const std::string table : {"submissions", "extensions", "rulings"})
            writer_.query("UPDATE " + table + " SET task = ? WHERE task = ?", {to, from});
    });
}

void Lesson::outdate(const std::string& task) {
    write([&] {
        writer_.query(R"(UPDATE submissions SET
                is_done = 0, is_outdated = status IS NOT NULL, revision = revision + 1,
                earlier_points = iif(status = 'ungraded', earlier_points, points)
            WHERE task = ? AND NOT is_trial)",
                      {task});
        writer_.query(
            "DELETE FROM counterexamples WHERE submission IN (SELECT id FROM submissions WHERE "
            "task = ?)",
            {task});
    });
}

std::map<Place, Time> Lesson::extensions() {
    std::map<Place, Time> extensions;
    for (const Json& row : reader_.query("SELECT * FROM extensions"))
        extensions[{row["student"], row["task"]}] = row["closes"];
    return extensions;
}

void Lesson::set_extension(const Place& place, const Time& closes) {
    const auto& [student, task] = place;
    if (closes.empty())
        return execute("DELETE FROM extensions WHERE student = ? AND task = ?", {student, task});
    execute("REPLACE INTO extensions VALUES (?, ?, ?)", {student, task, closes});
}

std::map<Place, Ruling> Lesson::rulings() {
    std::map<Place, Ruling> rulings;
    for (const Json& row : reader_.query("SELECT * FROM rulings"))
        rulings[{row["student"], row["task"]}] = {row["points"], row["max_points"], row["comment"]};
    return rulings;
}

void Lesson::set_ruling(const Place& place, const std::optional<Ruling>& ruling) {
    const auto& [student, task] = place;
    if (!ruling)
        return execute("DELETE FROM rulings WHERE student = ? AND task = ?", {student, task});
    execute("REPLACE INTO rulings VALUES (?, ?, ?, ?, ?)",
            {student, task, ruling->points, ruling->max_points, ruling->comment});
}

}  // namespace trojka::serve
