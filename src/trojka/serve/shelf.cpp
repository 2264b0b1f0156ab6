#include "trojka/serve/shelf.hpp"

#include <set>
#include <thread>

#include "trojka/formats/open_task.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/report/console.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/status_line.hpp"
#include "trojka/serve/digest.hpp"
#include "trojka/serve/phrases.hpp"
#include "trojka/text/format.hpp"

namespace trojka::serve {
namespace {

namespace fs = std::filesystem;

bool lies_in(const std::string& path, const fs::path& folder) {
    return path.starts_with((folder / "").string());
}

std::string stamp_of_files(const std::vector<std::string>& paths) try {
    std::string stamps;
    for (const std::string& path : paths) stamps += os::stamp_of(path);
    return std::to_string(std::hash<std::string>()(stamps)) + " ";
} catch (const os::FileError&) {
    return "gone ";
}

/// Gives the time limit of a task that states none. The one that the lesson has stands for as long
/// as the tests do.
void settle_seconds(task::Facts& facts, StoredTask& stored,
                    const std::function<double()>& measure) {
    const auto assumed = std::ranges::find(facts.assumed, "seconds", &task::Assumption::key);
    if (assumed == facts.assumed.end() || stored.options.seconds) return;
    if (stored.assumed_seconds == 0)
        stored.assumed_seconds = facts.seconds > 0 ? facts.seconds : measure();
    if (facts.seconds == stored.assumed_seconds) return;
    facts.seconds = stored.assumed_seconds;
    assumed->message = Message(phrases::kept_seconds, text::number(text::decimal(facts.seconds)));
}

std::string edition_of(const task::Facts& facts, const StoredTask& stored) {
    const judge::Settings& options = stored.options;
    return Json::array({stored.digest, options.seconds.value_or(facts.seconds),
                        options.memory_mib.value_or(facts.memory_mib), options.file_io,
                        options.dialect})
        .dump();
}

}  // namespace

std::vector<Message> remarks_on(const Served& served) {
    std::vector<Message> remarks;
    if (const Message assumed = judge::assumptions(served.task.facts, served.settings);
        !assumed.empty())
        remarks.emplace_back(report::phrases::assumed, assumed);
    std::set<std::string> told;
    for (const auto& [language, texts] : served.texts) {
        for (const statement::Statement& text : texts.all) {
            std::ranges::copy_if(
                text.problems, std::back_inserter(remarks),
                [&](const Message& one) { return told.insert(one.text()).second; });
        }
    }
    return remarks;
}

Shelf::Shelf(Lesson& lesson, const std::string& folder, const sandbox::Sandbox& sandbox,
             Language language)
    : lesson_(lesson), folder_(fs::canonical(folder)), sandbox_(sandbox), language_(language) {
    for (const StoredTask& task : lesson.tasks()) slots_[task.name()].path = task.path;
    for (const std::string& name : names()) current(name);
}

std::vector<std::string> Shelf::names() const {
    std::vector<std::string> names;
    names.reserve(slots_.size());
    for (const auto& [name, slot] : slots_) names.push_back(name);
    return names;
}

Shelf::State Shelf::state_of(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    return slots_.at(name).state;
}

void Shelf::doubt(const std::string& name) {
    const std::lock_guard lock(mutex_);
    slots_.at(name).is_doubted = true;
}

bool Shelf::take_news(const std::string& name) {
    const std::lock_guard lock(mutex_);
    return std::exchange(slots_.at(name).has_news, false);
}

std::string Shelf::stamp_of(const std::string& path) const try {
    if (!path.starts_with('/')) return "";
    if (!fs::is_directory(path)) return stamp_of_files({path});
    std::vector<std::string> origins;
    for (const auto& [name, file] : files::open_tree(path).files) {
        // A coach may keep the lesson in the task's own folder.
        if (!file.origin.empty() && !lies_in(file.origin, folder_)) origins.push_back(file.origin);
    }
    return stamp_of_files(origins);
} catch (const std::runtime_error&) {
    return "unreadable ";
}

std::shared_ptr<const Served> Shelf::current(const std::string& name) {
    Slot& slot = slots_.at(name);
    const std::lock_guard reading(slot.reading);
    std::unique_lock lock(mutex_);
    const bool is_doubted = std::exchange(slot.is_doubted, false);
    lock.unlock();
    // Files that are being copied get a few seconds to come to rest.
    constexpr int most_pauses = 10;
    int pauses = 0;
    for (; !is_doubted && pauses < most_pauses; ++pauses) {
        const std::string stamp = stamp_of(slot.path) + stamp_of_files(slot.far_files);
        if (std::exchange(slot.stamp, stamp) == stamp) break;
        std::this_thread::sleep_for(std::chrono::milliseconds(400));
    }
    if (is_doubted || pauses > 0) read(name, slot);
    const State state = state_of(name);
    return state.problem.empty() ? state.served : nullptr;
}

void Shelf::read(const std::string& name, Slot& slot) {
    State state = state_of(name);
    const std::string told = std::exchange(state.problem, {}).text();
    try {
        state.served = opened(name, slot);
    } catch (const StorageFault& fault) {
        state.problem = fault.message();
        doubt(name);
    } catch (const std::exception& error) {
        state.problem = message_of(error);
    }
    if (!state.problem.empty() && state.problem.text() != told)
        report::print_diagnostic(Message(phrases::not_served, name, state.problem), language_);
    const std::lock_guard lock(mutex_);
    slot.has_news = state.problem.empty();
    slot.state = std::move(state);
}

std::shared_ptr<const Served> Shelf::opened(const std::string& name, Slot& slot) {
    // The stamp is taken first, so that a change during the reading is noticed afterwards.
    const std::string near_stamp = stamp_of(slot.path);
    slot.stamp = near_stamp + stamp_of_files(slot.far_files);
    if (slot.path.empty()) throw UsageError(phrases::give_it_again);
    if (slot.path.starts_with('/') && !fs::exists(slot.path))
        throw UsageError(phrases::task_is_gone, slot.path);
    const auto open = [&](formats::Need need, const judge::Progress& timing) {
        return formats::open_task(slot.path, sandbox_, languages::Cache::of_user(), need, timing);
    };
    const auto served = std::make_shared<Served>(open(formats::Need::tests, {}), sandbox_);
    judge::RunnableTask& task = served->task;
    if (task.facts.name != name)
        throw UsageError(phrases::has_other_name, slot.path, task.facts.name);
    slot.far_files.clear();
    for (const auto& [path, file] : task.folder.files) {
        if (file.origin.starts_with('/') && !file.is_zipped && !lies_in(file.origin, slot.path))
            slot.far_files.push_back(file.origin);
    }
    slot.stamp = near_stamp + stamp_of_files(slot.far_files);

    StoredTask stored = lesson_.task(name).value();
    // Another release may read the same files in another way.
    const std::string stamp = slot.stamp + stamp_of_files({"/proc/self/exe"});
    if (std::exchange(stored.stamp, stamp) != stamp) {
        const std::string digest = digest_of(task);
        if (std::exchange(stored.digest, digest) != digest) stored.assumed_seconds = 0;
    }
    settle_seconds(task.facts, stored, [&] {
        report::StatusLine status(report::phrases::opening, language_);
        return open(formats::Need::time_limit, status.counter(report::phrases::timing))
            .facts.seconds;
    });
    served->settings = stored.options;
    served->edition = edition_of(task.facts, stored);
    for (const Language language : {Language::english, Language::greek})
        served->texts[language] = typeset_texts(task, served->settings, language);
    record(name, *served, stored);
    return served;
}

/// Only what was read from the files is written, since the coach may have set a deadline meanwhile.
void Shelf::record(const std::string& name, const Served& served, const StoredTask& seen) {
    bool has_changed = false;
    lesson_.change_task(name, [&](StoredTask& stored) {
        stored.outline.facts.title = served.task.facts.title;
        stored.outline.full_score = served.task.max_points();
        stored.outline.subtasks.resize(served.task.subtasks.size());
        stored.stamp = seen.stamp;
        stored.digest = seen.digest;
        stored.assumed_seconds = seen.assumed_seconds;
        if (stored.edition == served.edition) return;
        has_changed = !std::exchange(stored.edition, served.edition).empty();
        lesson_.outdate(name);
    });
    if (has_changed) report::print_diagnostic(Message(phrases::has_changed, name), language_);
}

}  // namespace trojka::serve
