#include "trojka/classroom/class_folder.hpp"

#include <algorithm>
#include <cctype>

#include "trojka/classroom/phrases.hpp"
#include "trojka/languages/toolchain.hpp"
#include "trojka/os/file_error.hpp"
#include "trojka/text/format.hpp"

namespace trojka::classroom {
namespace {

namespace fs = std::filesystem;

/// Folders deeper than this hold an IDE's build files, and are not searched.
constexpr int deepest_folder = 2;

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with('.') && name != "__MACOSX") entries.push_back(entry->path());
    }
    if (error) throw os::FileError("read", folder, error.value());
    std::ranges::sort(entries);
    return entries;
}

/// Whether a word may begin or end here: beside what is not a letter, or as in camelCase.
bool is_word_edge(const std::string& name, std::size_t at) {
    if (at == 0 || at == name.size()) return true;
    const auto before = static_cast<unsigned char>(name[at - 1]);
    const auto after = static_cast<unsigned char>(name[at]);
    return std::isalpha(before) == 0 || std::isalpha(after) == 0 ||
           (std::islower(before) != 0 && std::isupper(after) != 0);
}

bool holds_word(const std::string& name, std::string_view word) {
    const std::string lower = text::lower_case(name);
    for (std::size_t at = lower.find(word); at != std::string::npos;
         at = lower.find(word, at + 1)) {
        if (is_word_edge(name, at) && is_word_edge(name, at + word.size())) return true;
    }
    return false;
}

class StudentReader {
public:
    StudentReader(const Tasks& tasks, const Tasks& others, StudentFolder& student,
                  std::vector<Message>& warnings)
        : tasks_(tasks), others_(others), student_(student), warnings_(warnings) {}

    void read() {
        read_folder(student_.path, 0);
        const bool takes_any = tasks_.size() == 1 && student_.candidates[0].empty();
        for (const fs::path& path : unnamed_)
            takes_any ? student_.candidates[0].push_back(path)
                      : warn(phrases::names_no_task, student_.path / path);
        for (const auto& [task, path] : strays_) {
            if (student_.candidates[task].empty()) warn(phrases::not_a_source, path);
        }
    }

private:
    static std::vector<std::size_t> tasks_named_in(const Tasks& tasks, const std::string& name) {
        std::vector<std::size_t> named;
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            const task::Facts& facts = tasks[task]->facts;
            const auto is_held = [&](const std::string& word) { return holds_word(name, word); };
            if (is_held(facts.name) || std::ranges::any_of(facts.other_names, is_held))
                named.push_back(task);
        }
        return named;
    }

    void read_folder(const fs::path& folder, int depth) {
        for (const fs::path& path : visible_entries(folder)) {
            const fs::file_status status = fs::symlink_status(path);
            // A link could lead to the coach's own files, or to another student's.
            if (fs::is_symlink(status)) warn(phrases::a_link, path);
            if (fs::is_directory(status) && depth < deepest_folder) read_folder(path, depth + 1);
            if (fs::is_regular_file(status)) sort_file(path);
        }
    }

    void sort_file(const fs::path& path) {
        const fs::path relative = path.lexically_relative(student_.path);
        std::vector<std::size_t> named = tasks_named_in(tasks_, path.stem());
        if (languages::toolchain_for(path) == nullptr) {
            for (const std::size_t task : named) strays_.emplace_back(task, path);
            return;
        }
        if (named.empty()) named = tasks_named_in(tasks_, relative.parent_path());
        if (named.size() == 1) {
            student_.candidates[named[0]].push_back(relative);
        } else if (!named.empty() || tasks_named_in(others_, relative).empty()) {
            unnamed_.push_back(relative);
        }
    }

    void warn(const Phrase& phrase, const fs::path& path) {
        warnings_.emplace_back(phrase, path.string());
    }

    const Tasks& tasks_;
    const Tasks& others_;
    StudentFolder& student_;
    std::vector<Message>& warnings_;
    std::vector<std::pair<std::size_t, fs::path>> strays_;
    std::vector<fs::path> unnamed_;
};

}  // namespace

ClassFolder read_class(const fs::path& folder, const Tasks& tasks, const Tasks& others) {
    ClassFolder found;
    for (const fs::path& path : visible_entries(folder)) {
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            if (languages::toolchain_for(path) != nullptr || path.extension() == ".zip")
                found.warnings.emplace_back(phrases::no_student, path.string());
            continue;
        }
        StudentFolder student{path, std::vector<std::vector<fs::path>>(tasks.size())};
        try {
            StudentReader(tasks, others, student, found.warnings).read();
        } catch (const std::runtime_error& error) {
            student.fault = error.what();
        }
        found.students.push_back(std::move(student));
    }
    return found;
}

}  // namespace trojka::classroom
