#include "trojka/classroom/sorting.hpp"

#include <filesystem>
#include <set>
#include <tuple>

#include "trojka/classroom/companions.hpp"
#include "trojka/classroom/graders.hpp"
#include "trojka/classroom/phrases.hpp"
#include "trojka/files/paths.hpp"
#include "trojka/sandbox/job.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::classroom {
namespace {

/// A file that cannot be read counts as holding the pattern, so that it is not passed over.
bool may_hold(const HandedFile& file, const text::Regex& pattern) {
    try {
        return pattern.match(file.read()).has_value();
    } catch (const std::runtime_error&) {
        return true;
    }
}

bool is_typed_in(const std::string& path) {
    return path == "onlinetext.html" || path == "text.html" || path == "link.html";
}

bool looks_like_code(const HandedFile& file) {
    static const text::Regex code(R"((?is).*?(#include|\b(main|input|print|readln|writeln)\s*\())");
    const std::string extension = text::lower_case(std::filesystem::path(file.path).extension());
    return (is_typed_in(file.path) || extension == ".txt" || extension.empty()) &&
           file.size <= sandbox::mebibyte && may_hold(file, code);
}

/// Editors and IDEs make these sources themselves.
bool is_leftover(const std::string& path) {
    static const std::set<std::string> stems{"tempCodeRunnerFile", "stdafx", "pch", "__init__",
                                             "module-info"};
    return stems.contains(stem_of(path));
}

/// How weak a source's claim to a task is. An earlier member outweighs all later ones.
struct Weakness {
    bool is_leftover;
    bool is_a_trial;
    bool names_no_task;
    bool is_buried;
    bool is_named_by_its_folder;
    std::ptrdiff_t depth;
    bool has_needless_main = false;

    [[nodiscard]] auto rank() const {
        return std::tuple(is_leftover, is_a_trial, names_no_task, is_buried, is_named_by_its_folder,
                          depth, has_needless_main);
    }
};

struct Claim {
    HandedFile file;
    Weakness weakness;
};

class Sorter {
public:
    Sorter(const Tasks& tasks, const Tasks& known)
        : tasks_(tasks), known_(known), claims_(tasks.size()) {}

    SortedFiles sort(HandedFiles files) {
        HandedFiles others;
        HandedFiles copies;
        for (HandedFile& file : files) {
            if (std::ranges::any_of(
                    tasks_, [&](const auto* task) { return belongs_to_grader(*task, file); })) {
                copies.push_back(std::move(file));
            } else if (file.fault.empty() && kind_of(file.path) == FileKind::source) {
                add_source(std::move(file));
            } else if (!file.fault.empty() || !file.path.ends_with('/')) {
                others.push_back(std::move(file));
            }
        }
        for (std::size_t task = 0; task < tasks_.size(); ++task)
            sorted_.by_task.push_back(settle(*tasks_[task], claims_[task]));
        for (const HandedFile& file : copies) leave(file, Message(phrases::graders_file), true);
        sorted_.has_unnamed_source = !unnamed_.empty();
        for (const HandedFile& file : unnamed_) {
            leave(file, Message(phrases::names_no_task), true);
            const auto has_its_main = [&](const auto* task) {
                return has_main_in_grader(*task, file);
            };
            if (has_main(file) || std::ranges::any_of(tasks_, has_its_main))
                sorted_.unnamed.push_back(file);
        }
        for (const HandedFile& file : others) add_other(file);
        return std::move(sorted_);
    }

private:
    /// The file's own name decides, and then each folder's, from the nearest.
    static std::vector<std::size_t> tasks_of(const Tasks& tasks, const std::string& path) {
        std::vector<std::size_t> named = tasks_named_in(tasks, stem_of(path));
        for (auto folder = std::filesystem::path(path).parent_path();
             named.empty() && folder.has_relative_path(); folder = folder.parent_path())
            named = tasks_named_in(tasks, folder.filename());
        return named;
    }

    void add_source(HandedFile file) {
        const std::string& path = file.path;
        const std::vector<std::size_t> known = tasks_of(known_, path);
        const auto is_graded = [&](std::size_t task) {
            return std::ranges::count(tasks_, known_[task]) > 0;
        };
        const std::vector<std::size_t> named = tasks_of(tasks_, path);
        const bool is_named = !tasks_named_in(tasks_, stem_of(path)).empty();
        if (is_leftover(path) && named.size() != 1) return;
        has_sources_ = true;
        if (known.size() == 1 && !is_graded(known[0])) {
            sorted_.unused.push_back(
                {path, Message(phrases::other_task, known_[known[0]]->facts.name)});
            return;
        }
        if (named.size() != 1 && tasks_.size() > 1) {
            sorted_.has_helpers = sorted_.has_helpers || !has_main(file);
            return unnamed_.push_back(std::move(file));
        }

        static const text::Regex trial(
            R"((?i)(^|[^a-z])(tests?|scratch|temp|tmp|untitled)([^a-z]|$)|(?-i)[a-z]Tests?$)");
        const std::ptrdiff_t depth = std::ranges::count(path, '/');
        const bool is_buried = depth > 2 || source_name(path) != path ||
                               text::lower_case(path).find(".zip/") != std::string::npos;
        const bool is_a_trial = trial.is_in(without_task_names(tasks_, stem_of(path)));
        const Weakness weakness{is_leftover(path), is_a_trial, named.empty(),
                                is_buried,         !is_named,  is_named ? depth : 0};
        claims_[named.empty() ? 0 : named[0]].push_back({std::move(file), weakness});
    }

    /// Drops the sources in languages that the task refuses, unless there is no other. Tells
    /// whether it dropped any.
    bool drop_refused(const task::Task& task, std::vector<Claim>& claims) {
        const auto is_refused = [&](const Claim& claim) {
            return !refusal_of(task, claim.file).empty();
        };
        if (std::ranges::all_of(claims, is_refused)) return false;
        for (const Claim& claim : claims) {
            if (is_refused(claim)) leave(claim.file, refusal_of(task, claim.file), false);
        }
        return std::erase_if(claims, is_refused) > 0;
    }

    Claims settle(const task::Task& task, std::vector<Claim>& claims) {
        Claims settled{.has_unread_rival = drop_refused(task, claims)};
        if (claims.empty()) return settled;
        for (Claim& claim : claims)
            claim.weakness.has_needless_main =
                has_main_in_grader(task, claim.file) && has_main(claim.file);
        auto helpers = claims.end();
        if (claims.size() > 1)
            helpers = std::stable_partition(claims.begin(), claims.end(), [&](const Claim& claim) {
                return has_main(claim.file) || has_main_in_grader(task, claim.file);
            });
        if (helpers == claims.begin()) helpers = claims.end();
        const Claim& best = *std::ranges::min_element(
            claims.begin(), helpers, {}, [](const Claim& claim) { return claim.weakness.rank(); });
        for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
            const std::string& path = claim->file.path;
            if (claim < helpers && claim->weakness.rank() == best.weakness.rank()) {
                settled.sources.push_back(claim->file);
            } else if (claim < helpers && !is_leftover(path)) {
                settled.weaker.push_back(claim->file);
            } else if (!is_leftover(path)) {
                sorted_.has_helpers = true;
                sorted_.unused.push_back({path, Message(phrases::no_main)});
            }
        }
        return settled;
    }

    /// Whether the file could be for a task that has no source.
    [[nodiscard]] bool could_fill_a_gap(const HandedFile& file) const {
        const std::vector<std::size_t> named = tasks_of(tasks_, file.path);
        for (std::size_t task = 0; task < tasks_.size(); ++task) {
            if (claims_[task].empty() && (named.empty() || std::ranges::count(named, task) > 0))
                return true;
        }
        return false;
    }

    void leave(const HandedFile& file, Message reason, bool may_be_a_solution) {
        sorted_.unused.push_back({file.path, std::move(reason)});
        sorted_.is_doubtful = sorted_.is_doubtful || (may_be_a_solution && could_fill_a_gap(file));
    }

    /// A source that is named just after its task is surely the solution.
    void leave_unread(const HandedFile& file, const Message& reason) {
        leave(file, reason, true);
        const std::vector<std::size_t> named = tasks_of(tasks_, file.path);
        for (std::size_t task = 0; task < tasks_.size(); ++task) {
            Claims& claims = sorted_.by_task[task];
            if (!claims.sources.empty() && (named.empty() || std::ranges::count(named, task) > 0) &&
                !without_task_names(tasks_, stem_of(claims.sources[0].path)).empty())
                claims.has_unread_rival = true;
        }
    }

    void add_other(const HandedFile& file) {
        const FileKind kind = kind_of(file.path);
        const Message reason(is_typed_in(file.path) ? phrases::typed_in : phrases::not_a_source);
        sorted_.has_helpers = sorted_.has_helpers || files::is_header(file.path);
        if (!file.fault.empty()) return leave_unread(file, file.fault);
        if (kind == FileKind::other_archive)
            return leave_unread(file, Message(phrases::other_archive));
        if (kind == FileKind::other_language) return leave_unread(file, reason);
        if (!could_fill_a_gap(file)) return;
        if (!has_sources_ || !tasks_named_in(tasks_, stem_of(file.path)).empty() ||
            looks_like_code(file))
            return leave(file, reason, true);
        if (kind == FileKind::document) leave(file, reason, false);
    }

    const Tasks& tasks_;
    const Tasks& known_;
    std::vector<std::vector<Claim>> claims_;
    HandedFiles unnamed_;
    bool has_sources_ = false;
    SortedFiles sorted_;
};

}  // namespace

SortedFiles sort_files(HandedFiles files, const Tasks& tasks, const Tasks& known) {
    return Sorter(tasks, known).sort(std::move(files));
}

}  // namespace trojka::classroom
