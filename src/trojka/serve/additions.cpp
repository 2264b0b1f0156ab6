#include "trojka/serve/additions.hpp"

#include <filesystem>

#include "trojka/serve/digest.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::serve {
namespace {

std::string path_of(const task::Task& task) {
    return task.built_in != nullptr ? task.facts.name
                                    : std::filesystem::canonical(task.facts.path).string();
}

/// Finds the stored task that a given one is. A task keeps its marks if it is edited, moved or
/// renamed, but not if two of these happen at once, since then it may as well be another task.
const StoredTask* stored_as(const judge::RunnableTask& task, const std::vector<StoredTask>& stored,
                            const std::deque<judge::RunnableTask>& given) {
    const task::Facts& facts = task.facts;
    const std::string path = path_of(task);
    if (const auto named = std::ranges::find(stored, facts.name, &StoredTask::name);
        named != stored.end()) {
        if (named->path.empty() || named->path == path || named->digest == digest_of(task))
            return &*named;
        throw UsageError(phrases::name_is_taken, facts.name, named->path, path);
    }
    // Version 1 named bare tests by what their names begin with, which several tasks may share.
    const bool has_own_former_name = std::ranges::count_if(given, [&](const task::Task& other) {
                                         return other.facts.name == facts.former_name ||
                                                other.facts.former_name == facts.former_name;
                                     }) == 1;
    const auto renamed = std::ranges::find_if(stored, [&](const StoredTask& one) {
        return one.path.empty() ? has_own_former_name && one.name() == facts.former_name
                                : one.path == path && one.digest == digest_of(task);
    });
    return renamed == stored.end() ? nullptr : &*renamed;
}

void open_by_option(Opened& opened, bool has_option, bool is_given) {
    if (opened != Opened::by_coach && (has_option || is_given))
        opened = has_option ? Opened::by_option : Opened::no;
}

/// Tells whether the options change anything.
bool apply_limits(StoredTask& task, const TaskOptions& options) {
    const auto state = [&] {
        const judge::Settings& own = task.options;
        return std::tuple(own.seconds, own.memory_mib, own.file_io, own.dialect, task.opens);
    };
    const auto before = state();
    const judge::Settings& given = options.settings;
    if (given.seconds) task.options.seconds = given.seconds;
    if (given.memory_mib) task.options.memory_mib = given.memory_mib;
    if (given.file_io) task.options.file_io = true;
    if (!given.dialect.empty()) task.options.dialect = given.dialect;
    if (!options.opens.empty()) task.opens = options.opens;
    return state() != before;
}

/// Accents, letter case, spacing and Unicode's forms make no other student.
std::string plain(const std::string& name) {
    return text::list_names(text::words_of(text::folded(name)));
}

/// Gives the tasks that are named, under their new names, or else all that the lesson has.
std::vector<StoredTask> tasks_to_store(Lesson& lesson,
                                       const std::deque<judge::RunnableTask>& given) {
    const std::vector<StoredTask> stored = lesson.tasks();
    std::vector<StoredTask> tasks = given.empty() ? stored : std::vector<StoredTask>();
    for (const judge::RunnableTask& task : given) {
        const StoredTask* const known = stored_as(task, stored, given);
        if (known != nullptr && known->name() != task.facts.name)
            lesson.rename_task(known->name(), task.facts.name);
        StoredTask& added = tasks.emplace_back(known != nullptr ? *known : StoredTask());
        if (added.path.empty()) added.batch = stored.empty() ? 1 : stored.back().batch + 1;
        added.outline.facts.name = task.facts.name;
        added.outline.facts.title = task.facts.title;
        added.path = path_of(task);
    }
    return tasks;
}

}  // namespace

std::vector<Message> add_tasks(Lesson& lesson, const std::deque<judge::RunnableTask>& given,
                               const TaskOptions& options) {
    std::vector<std::string> spared;
    lesson.write([&] {
        std::vector<StoredTask> tasks = tasks_to_store(lesson, given);
        const Id newest = std::ranges::max(tasks, {}, &StoredTask::batch).batch;
        for (StoredTask& task : tasks) {
            open_by_option(task.tests, options.opens_tests, !given.empty());
            open_by_option(task.editorial, options.opens_editorials, !given.empty());
            StoredTask limited = task;
            if (apply_limits(limited, options) && task.batch != newest)
                spared.push_back(task.name());
            lesson.store(task.batch == newest ? limited : task);
        }
    });
    if (spared.empty()) return {};
    return {Message(phrases::keep_their_options, text::some_of(spared))};
}

std::vector<Message> enrol(Lesson& lesson, std::vector<std::string> names) {
    std::vector<Student> unmatched = lesson.students();
    const std::size_t known = unmatched.size();
    // Takes out the names and the students that match, one to one.
    const auto match = [&](std::string Student::*known_as, bool is_exact) {
        const auto key_of = [&](const std::string& name) { return is_exact ? name : plain(name); };
        std::multimap<std::string, Student> by_key;
        for (const Student& student : unmatched) by_key.emplace(key_of(student.*known_as), student);
        std::erase_if(names, [&](const std::string& name) {
            const auto found = by_key.extract(key_of(name));
            // The roster's spelling is taken up, unless the coach has given another.
            if (found && !is_exact && plain(found.mapped().name) == plain(name) &&
                found.mapped().name == found.mapped().first_known_as)
                lesson.rename(found.mapped().number, name);
            return !found.empty();
        });
        unmatched.clear();
        for (auto& [key, student] : by_key) unmatched.push_back(std::move(student));
    };
    lesson.write([&] {
        for (const bool is_exact : {true, false}) {
            match(&Student::name, is_exact);
            match(&Student::first_known_as, is_exact);
        }
        if (known + names.size() > most_students)
            throw UsageError(phrases::many_students, most_students);
        for (const std::string& name : names) lesson.add_student(name);
    });
    if (names.empty() || unmatched.empty()) return {};
    for (std::string& name : names) name = text::printable(name);
    return {Message(phrases::newly_enrolled, text::some_of(names))};
}

}  // namespace trojka::serve
