// Keeps a lesson's tasks open, and as their files now are.
//
// A task is read again when one of its files changes. If that changes what decides its marks, its
// submissions are outdated in the transaction that records the change. So no mark that was given
// under an earlier form of a task can pass for one of the present form, even after a kill.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "trojka/serve/lesson.hpp"
#include "trojka/serve/texts.hpp"

namespace trojka::serve {

/// A task as it was at one time.
struct Served {
    Served(task::Task read, const sandbox::Sandbox& sandbox)
        : task(std::move(read), sandbox, languages::Cache::of_user()) {}

    judge::RunnableTask task;
    judge::Settings settings{};
    std::string edition{};
    std::map<Language, Texts> texts{};
};

/// Lists what the task does not state, and what students will not see of its texts.
std::vector<Message> remarks_on(const Served& served);

/// Threads may share a shelf. The tasks that it has are fixed when it is made.
class Shelf {
public:
    /// Opens every task of the lesson, which is in `folder`. `language` is the coach's.
    Shelf(Lesson& lesson, const std::string& folder, const sandbox::Sandbox& sandbox,
          Language language);

    struct State {
        /// The last form of the task that could be opened, or else null.
        std::shared_ptr<const Served> served{};
        /// Why the task cannot be opened now, or else empty.
        Message problem{};
    };

    /// Answers at once, and so may be a second or two behind the files.
    [[nodiscard]] State state_of(const std::string& name) const;

    /// Reads the task again if need be, which may take long. Gives null if it cannot be opened.
    /// The thread must outlive the task's sandboxes.
    std::shared_ptr<const Served> current(const std::string& name);

    /// Has the task read again, though no file has changed.
    void doubt(const std::string& name);

    /// Tells whether the task has been opened anew since this was last asked.
    bool take_news(const std::string& name);

    [[nodiscard]] std::vector<std::string> names() const;

private:
    struct Slot {
        /// This mutex is held while the task is read, and guards the next three members.
        std::mutex reading;
        std::string path;
        std::string stamp;
        /// The task's files that lie outside its folder, as in the Greek olympiad's archive.
        std::vector<std::string> far_files;
        /// The shelf's mutex guards the rest.
        State state;
        bool is_doubted = true;
        bool has_news = false;
    };

    [[nodiscard]] std::string stamp_of(const std::string& path) const;
    void read(const std::string& name, Slot& slot);
    std::shared_ptr<const Served> opened(const std::string& name, Slot& slot);
    void record(const std::string& name, const Served& served, const StoredTask& seen);

    Lesson& lesson_;
    std::filesystem::path folder_;
    const sandbox::Sandbox& sandbox_;
    Language language_;
    mutable std::mutex mutex_;
    std::map<std::string, Slot> slots_;
};

}  // namespace trojka::serve
