#include <fcntl.h>
#include <sys/syscall.h>

#include <array>
#include <filesystem>
#include <iterator>
#include <map>
#include <sstream>
#include <string>

#include "trojka/sandbox/monitor.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::sandbox {
namespace {

namespace fs = std::filesystem;

/// A stat file, by the field numbers of proc(5). A process that has just gone has no fields.
class Stat {
public:
    explicit Stat(const fs::path& folder) {
        const os::Descriptor file(open((folder / "stat").c_str(), O_RDONLY | O_CLOEXEC));
        const std::string text = read_all(file.number());
        // The process's name ends at the last bracket, and may hold any character.
        std::istringstream words(text.substr(text.rfind(')') + 1));
        fields_.assign(std::istream_iterator<std::string>(words), {});
    }

    [[nodiscard]] bool exists() const { return !fields_.empty(); }
    [[nodiscard]] bool is_busy() const { return exists() && (field(3) == "R" || field(3) == "D"); }
    [[nodiscard]] pid_t parent() const { return std::stoi(field(4)); }
    [[nodiscard]] std::uint64_t ticks() const {
        return number(14) + number(15) + number(16) + number(17);
    }
    [[nodiscard]] std::uint64_t threads() const { return number(20); }
    [[nodiscard]] std::uint64_t resident_pages() const { return number(24); }

private:
    [[nodiscard]] const std::string& field(std::size_t index) const {
        return fields_.at(index - 3);
    }
    [[nodiscard]] std::uint64_t number(std::size_t index) const {
        return std::stoull(field(index));
    }

    std::vector<std::string> fields_;
};

/// Lists the entries whose names are numbers. The folder may vanish meanwhile.
std::vector<fs::path> numbered_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone); entry != end(entry); entry.increment(gone)) {
        if (std::isdigit(entry->path().filename().c_str()[0]) != 0)
            entries.push_back(entry->path());
    }
    return entries;
}

std::vector<fs::path> threads_of(pid_t process) {
    return numbered_entries("/proc/" + std::to_string(process) + "/task");
}

/// A process whose first thread has ended shows its memory only through the others.
std::uint64_t resident_pages(pid_t process, const Stat& stat) {
    if (stat.resident_pages() > 0) return stat.resident_pages();
    for (const fs::path& folder : threads_of(process)) {
        const Stat thread(folder);
        if (thread.exists() && thread.resident_pages() > 0) return thread.resident_pages();
    }
    return 0;
}

}  // namespace

bool ProcessTree::is_busy() const {
    for (const pid_t process : processes) {
        for (const fs::path& thread : threads_of(process)) {
            if (Stat(thread).is_busy()) return true;
        }
    }
    return false;
}

ProcessTree::Wait ProcessTree::wait() const {
    Wait found = Wait::none;
    for (const pid_t process : processes) {
        for (const fs::path& thread : threads_of(process)) {
            const os::Descriptor file(open((thread / "syscall").c_str(), O_RDONLY | O_CLOEXEC));
            std::istringstream words(read_all(file.number()));
            long call = -1;
            std::array<std::uint64_t, 2> arguments{};
            if (!(words >> call >> std::hex >> arguments[0] >> arguments[1])) continue;
            switch (call) {
                case SYS_nanosleep:
                case SYS_clock_nanosleep: return Wait::none;
                case SYS_read:
                case SYS_readv: found = Wait::to_read; break;
                case SYS_write:
                case SYS_writev:
                case SYS_openat: found = Wait::other; break;
                // With no descriptors to watch, these calls only sleep.
                case SYS_pselect6: found = arguments[0] > 0 ? Wait::to_read : found; break;
#ifdef SYS_poll
                case SYS_poll:
#endif
                case SYS_ppoll: found = arguments[1] > 0 ? Wait::to_read : found; break;
#ifdef SYS_open
                case SYS_open: found = Wait::other; break;
#endif
                default: break;
            }
        }
    }
    return found;
}

ProcessTree descendants() {
    std::multimap<pid_t, std::pair<pid_t, Stat>> by_parent;
    for (const fs::path& folder : numbered_entries("/proc")) {
        const Stat stat(folder);
        if (stat.exists()) by_parent.insert({stat.parent(), {std::stoi(folder.filename()), stat}});
    }
    ProcessTree tree;
    for (std::vector parents{getpid()}; !parents.empty();) {
        const auto child = by_parent.extract(parents.back());
        if (!child) {
            parents.pop_back();
            continue;
        }
        const auto& [process, stat] = child.mapped();
        parents.push_back(process);
        tree.processes.push_back(process);
        tree.threads += stat.threads();
        tree.resident_bytes +=
            resident_pages(process, stat) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
        tree.cpu_seconds +=
            static_cast<double>(stat.ticks()) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    return tree;
}

}  // namespace trojka::sandbox
