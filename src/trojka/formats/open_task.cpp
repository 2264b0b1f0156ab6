#include "trojka/formats/open_task.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/bare/test_names.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

namespace fs = std::filesystem;

struct Layout {
    const char* marker;
    const char* format;
    void (*read)(Package&);
};

constexpr std::array<Layout, 7> layouts{{{"problem.xml", "polygon", read_polygon},
                                         {"init.yml", "dmoj", read_dmoj},
                                         {"problem.yaml", "kattis", read_kattis},
                                         {"task.yaml", "cms", read_cms},
                                         {"problem.json", "ioi", read_ioi},
                                         {"TASK", "bare", read_bare},
                                         {"trojka.yaml", "bare", read_bare}}};

/// Other systems have a problem.json too, and trojka.yaml's subtasks take over from any of them.
bool is_iois(const files::Tree& folder, const std::string& prefix) {
    return !Yaml(folder, prefix + "trojka.yaml")["subtasks"] &&
           (folder.has(prefix + "subtasks.json") ||
            folder.text(prefix + "problem.json").find("\"task_type\"") != std::string::npos);
}

const Layout* layout_of(const files::Tree& folder, const std::string& prefix = "") {
    // Hydro's export has a problem.yaml too, but keeps its tests in testdata.
    const bool is_hydros =
        folder.below(prefix + "data").empty() && !folder.below(prefix + "testdata").empty();
    const auto* const found = std::ranges::find_if(layouts, [&](const Layout& one) {
        return folder.has(prefix + one.marker) && !(is_hydros && one.read == read_kattis) &&
               (one.read != read_ioi || is_iois(folder, prefix));
    });
    return found == layouts.end() ? nullptr : found;
}

void find_packages(const files::Tree& folder, const std::string& place,
                   std::vector<std::string>& found) {
    for (const std::string& path : folder.inside(place)) {
        if (folder.has(path)) continue;
        layout_of(folder, path + "/") != nullptr ? found.push_back(path)
                                                 : find_packages(folder, path, found);
    }
}

/// Goes down to the task's own folder, and takes its name.
void enter_the_task(files::Tree& folder, std::string& name) {
    while (layout_of(folder) == nullptr) {
        std::vector<std::string> inner;
        find_packages(folder, "", inner);
        if (inner.size() > 1) throw UsageError(phrases::several_packages, text::some_of(inner));
        if (inner.empty()) inner = folder.inside("");
        if (inner.size() != 1 || folder.has(inner[0])) return;
        const std::set<std::string> plain_names{"test", "tests", "data", "testdata", "testcases"};
        if (!plain_names.contains(text::lower_case(files::name_of(inner[0]))))
            name = files::name_of(inner[0]);
        folder = folder.entered(inner[0]);
    }
}

/// A limit that the package does not state leaves room for twice the largest answer.
void settle_output_limit(Package& package) {
    std::uint64_t& limit = package.facts.output_mib;
    const std::uint64_t needed =
        (package.largest_answer + sandbox::mebibyte - 1) / sandbox::mebibyte;
    if (limit == 0) limit = std::max<std::uint64_t>(64, 2 * needed);
    if (limit < needed) throw UsageError(phrases::answer_over_limit, limit);
}

void require_sound(const task::Task& task) {
    const task::Facts& facts = task.facts;
    constexpr double most_points = 1e12;
    if (!(facts.seconds == 0 || (facts.seconds >= 0.001 && facts.seconds <= 3600)))
        throw UsageError(phrases::bad_time_limit);
    if (facts.memory_mib > 1'000'000 || facts.output_mib > 1024)
        throw UsageError(phrases::huge_limit);
    const auto is_sound = [](const task::Subtask& subtask) {
        return subtask.points >= 0 && subtask.points <= most_points;
    };
    if (!(task.max_points() > 0 && task.max_points() <= most_points) ||
        !std::ranges::all_of(task.subtasks, is_sound) || task.subtasks.empty())
        throw UsageError(phrases::bad_points);
    for (const std::string& name : {facts.files.input, facts.files.output}) {
        const bool is_plain = name == text::printable(name) && name.size() <= 100 &&
                              name.find('/') == std::string::npos && !name.starts_with('.');
        if (!is_plain || name == "program") throw UsageError(phrases::bad_file_name, name);
    }
}

task::Task open_path(const std::string& path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, Need need, const judge::Progress& timing) {
    const fs::path real = fs::canonical(path);
    const fs::path clone = pdp_root_of(real);
    sandbox::hide(clone.empty() ? real : clone);
    Package package;
    package.facts = {.name = fs::is_directory(real) ? real.filename() : real.stem(), .path = path};
    package.needs_tests = need != Need::statement;
    package.points_of_the_answer = [&](const task::Task& so_far, const task::Test& test) {
        const judge::RunnableTask task(so_far, sandbox, cache);
        return task.check(test, task.input(test), task.answer(test)).points.value_or(0);
    };
    if (clone.empty()) {
        package.folder = files::open_tree(path);
        read_package(package);
    } else {
        read_from_pdp_clone(package, real);
    }
    settle_time_limit(package, sandbox, cache, need, timing);
    return package;
}

/// Gives the folders of the tasks in a tree. Bare tests count only where their folders' names show
/// several tasks, or where they lie beside several packages.
std::vector<std::string> task_folders(const files::Tree& tree) {
    const auto pairs_in = [&](const std::string& folder) {
        try {
            return find_pairs(tree.below(folder));
        } catch (const UsageError&) {
            return std::vector<Pair>();
        }
    };
    std::vector<std::string> found;
    if (layout_of(tree) == nullptr) find_packages(tree, "", found);
    if (layout_of(tree) == nullptr && found.empty()) return several_tasks(pairs_in(""));
    if (found.size() < 2 || tree.has(found[0] + "/TASK")) return found;
    for (const std::string& folder : tree.inside("")) {
        const auto is_inside = [&](const std::string& one) {
            return (one + "/").starts_with(folder + "/");
        };
        if (std::ranges::none_of(found, is_inside) && !pairs_in(folder).empty())
            found.push_back(folder);
    }
    std::ranges::sort(found, {}, natural_key);
    return found;
}

/// Gives the path of each task in a folder of several, and otherwise just what was given.
std::vector<std::string> tasks_at(const std::string& given) try {
    if (built_in_named(given) != nullptr || !fs::is_directory(given)) return {given};
    std::vector<std::string> paths = task_folders(files::open_tree(given));
    for (std::string& path : paths) path = fs::path(given) / path;
    const auto is_folder = [](const std::string& path) { return fs::is_directory(path); };
    return paths.size() > 1 && std::ranges::all_of(paths, is_folder) ? paths : std::vector{given};
} catch (const std::runtime_error&) {
    // Opening the task names the fault.
    return {given};
}

std::vector<std::string> built_in_names() {
    std::vector<std::string> names;
    for (const task::BuiltIn& task : tasks::all_tasks()) names.push_back(task.facts.name);
    return names;
}

}  // namespace

const task::BuiltIn* built_in_named(const std::string& name) {
    const std::string lower = text::lower_case(name);
    for (const task::BuiltIn& task : tasks::all_tasks()) {
        if (lower == task.facts.name || std::ranges::count(task.facts.other_names, lower) > 0)
            return &task;
    }
    return nullptr;
}

void read_package(Package& package) {
    files::Tree& folder = package.folder;
    task::Facts& facts = package.facts;
    enter_the_task(folder, facts.name);
    refuse_misnamed_settings(folder);
    Yaml(folder, "trojka.yaml")
        .allow_only(
            "name title seconds memory_mib output_mib files compare checker validator solution "
            "interactor submissions generator include statement hints editorial samples subtasks");
    const Layout* const layout = layout_of(folder) != nullptr ? layout_of(folder) : &layouts.back();
    facts.format = layout->format;
    facts.output_mib = 0;
    layout->read(package);
    if (facts.former_name.empty()) facts.former_name = facts.name;
    read_settings(package);

    facts.name = text::printable(facts.name.substr(0, 100));
    std::ranges::replace(facts.name, '/', '-');
    facts.other_names = {text::lower_case(facts.name)};
    facts.title = facts.title.empty() ? facts.name : text::first_line(facts.title);
    if (facts.name.empty()) throw UsageError(phrases::empty_name);
    // A test's name is shown, and can become a file's name.
    const auto tidy_name = [](task::Test& test) {
        test.name = text::printable(test.name);
        std::ranges::replace(test.name, '/', '-');
    };
    std::ranges::for_each(package.samples, tidy_name);
    for (task::Subtask& subtask : package.subtasks) std::ranges::for_each(subtask.tests, tidy_name);
    if (const std::vector<task::Example> solutions = quick_solutions(package);
        !package.solution && !solutions.empty())
        package.solution = {task::Role::solution, {solutions[0].path}};
    settle_output_limit(package);
    if (package.needs_tests) require_sound(package);
    if (facts.memory_mib == 0) {
        facts.memory_mib = package.usual_memory_mib;
        facts.assumed.insert(facts.assumed.begin(),
                             {"memory_mib", Message(phrases::usual_memory, facts.memory_mib)});
    }
}

task::Task open_task(const std::string& name_or_path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, Need need, const judge::Progress& timing) {
    if (const task::BuiltIn* const built_in = built_in_named(name_or_path))
        return task::task_of(*built_in);
    if (std::error_code ignored; !fs::exists(name_or_path, ignored))
        throw UsageError(phrases::no_such_task, name_or_path, text::list_names(built_in_names()));
    try {
        return open_path(name_or_path, sandbox, cache, need, timing);
    } catch (const UsageError& error) {
        throw UsageError(phrases::in_task, name_or_path, error.message());
    } catch (const fs::filesystem_error& error) {
        throw os::FileError(os::Use::reading, error.path1(), error.code().value());
    }
}

std::deque<judge::RunnableTask> open_tasks(std::vector<std::string> names_or_paths,
                                           const sandbox::Sandbox& sandbox, Need need,
                                           const judge::Progress& timing) {
    if (names_or_paths.empty()) names_or_paths = built_in_names();
    const languages::Cache cache = languages::Cache::of_user();
    std::deque<judge::RunnableTask> tasks;
    std::set<std::string> names;
    for (const std::string& given : names_or_paths) {
        for (const std::string& path : tasks_at(given)) {
            tasks.emplace_back(open_task(path, sandbox, cache, need, timing), sandbox, cache);
            const std::string& name = tasks.back().facts.name;
            if (!names.insert(name).second) throw UsageError(phrases::same_name, name);
        }
    }
    return tasks;
}

}  // namespace trojka::formats
