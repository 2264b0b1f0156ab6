#include "trojka/formats/open_task.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/judge/selftest.hpp"
#include "trojka/os/parallel.hpp"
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

constexpr std::array<Layout, 6> layouts{{{"problem.xml", "polygon", read_polygon},
                                         {"init.yml", "dmoj", read_dmoj},
                                         {"problem.yaml", "kattis", read_kattis},
                                         {"task.yaml", "cms", read_cms},
                                         {"TASK", "bare", read_bare},
                                         {"trojka.yaml", "bare", read_bare}}};

const Layout* layout_of(const files::Tree& folder, const std::string& prefix = "") {
    // Hydro's export has a problem.yaml too, but keeps its tests in testdata.
    const bool is_hydros =
        folder.below(prefix + "data").empty() && !folder.below(prefix + "testdata").empty();
    const auto* const found = std::ranges::find_if(layouts, [&](const Layout& one) {
        return folder.has(prefix + one.marker) && !(is_hydros && one.read == read_kattis);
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

void for_each_test(Package& package, const std::function<void(task::Test&)>& change) {
    std::ranges::for_each(package.samples, change);
    for (task::Subtask& subtask : package.subtasks) std::ranges::for_each(subtask.tests, change);
}

/// Applies the keys of trojka.yaml that any package may lack. bare/read.cpp reads the others.
void read_settings(Package& package) {
    const Yaml settings(package.folder, "trojka.yaml");
    task::Facts& facts = package.facts;
    for (const char* key : {"files", "compare", "checker", "samples", "subtasks"}) {
        if (settings[key] && facts.format != "bare")
            settings[key].refuse(phrases::only_for_bare, key);
    }
    facts.name = settings["name"].text(facts.name);
    facts.title = settings["title"].text(facts.title);
    facts.seconds = settings["seconds"].number(facts.seconds);
    if (settings["seconds"] && facts.seconds == 0)
        settings["seconds"].refuse(phrases::zero_seconds);
    for (const auto& [key, limit] :
         {std::pair{"memory_mib", &facts.memory_mib}, {"output_mib", &facts.output_mib}}) {
        if (settings[key] && (*limit = whole_mib(settings[key].number())) == 0)
            settings[key].refuse(phrases::at_least_one, key);
    }
    for (const char* key : {"validator", "solution"}) {
        if (settings[key] && !package.folder.has(settings[key].text()))
            settings[key].refuse(phrases::no_such_file, settings[key].text());
    }
    find_statements(package, settings);
    if (settings["solution"]) {
        if (!package.add_right_example(settings["solution"].text(), "full marks").can_run)
            settings["solution"].refuse(phrases::solution_language);
        std::rotate(package.examples.begin(), package.examples.end() - 1, package.examples.end());
    }
    if (!settings["validator"]) return;
    const auto validators = std::make_shared<const std::vector<task::Validator>>(
        1, task::Validator{
               package.program(task::Role::validator, settings["validator"].text()), {}, {0, 42}});
    for_each_test(package, [&](task::Test& test) { test.validators = validators; });
}

/// Gives the right solutions that trojka can run: those in a fast language, or else the others.
std::vector<task::Example> quick_solutions(const task::Task& task) {
    const auto is_slow = [](const task::Example& one) {
        return languages::toolchain_for(one.path)->is_slow;
    };
    std::vector<task::Example> chosen = task.examples;
    std::erase_if(chosen, [](const task::Example& one) { return !one.is_right || !one.can_run; });
    if (!std::ranges::all_of(chosen, is_slow)) std::erase_if(chosen, is_slow);
    return chosen;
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

/// Times right solutions. The result is cached for as long as they and the tests stay the same.
double slowest_solution(const judge::RunnableTask& task) {
    const std::vector<task::Example> examples = quick_solutions(task);
    if (examples.empty()) return 0;
    std::string key = "slowest solution";
    for (const task::Example& example : examples) key += task.folder.text(example.path);
    // A test that several groups share is read once.
    std::map<std::string, std::size_t> hashes;
    for (const task::Subtask& subtask : task.subtasks) {
        for (const task::Test& test : subtask.tests) {
            std::size_t& hash = hashes[test.identity];
            if (hash == 0) hash = std::hash<std::string>()(task.input(test) + task.answer(test));
            key += test.name + std::to_string(hash);
        }
    }
    if (auto kept = task.compiler().cache().find(key))
        return text::number_in((*kept)["seconds"]).value_or(0);

    double slowest = 0;
    for (const task::Example& example : examples) {
        const judge::Judgement judgement = judge::judge(
            task, judge::compiled(task, example), {.seconds = 20, .jobs = os::available_cores()});
        for (const judge::SubtaskResult& subtask : judgement.subtasks) {
            for (const judge::TestResult& test : subtask.tests) {
                if (test.usage.succeeded()) slowest = std::max(slowest, test.usage.cpu_seconds);
            }
        }
    }
    task.compiler().cache().store(key, {{"seconds", text::decimal(slowest)}});
    return slowest;
}

task::Task open_path(const std::string& path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, bool needs_time_limit) {
    const fs::path real = fs::canonical(path);
    sandbox::hide(real);
    Package package;
    package.facts = {.name = fs::is_directory(real) ? real.filename() : real.stem(), .path = path};
    package.folder = files::open_tree(path);
    package.points_of_the_answer = [&](const task::Task& so_far, const task::Test& test) {
        const judge::RunnableTask task(so_far, sandbox, cache);
        return task.check(test, task.input(test), task.answer(test)).points.value_or(0);
    };
    read_package(package);

    task::Facts& facts = package.facts;
    if (facts.seconds > 0) return package;
    const std::optional<Package::Timing> timing = package.timing;
    const double slowest =
        timing && needs_time_limit ? slowest_solution({package, sandbox, cache}) : 0;
    const bool is_measured = timing && slowest > 0;
    facts.seconds =
        is_measured ? std::clamp(std::ceil(slowest * timing->factor / timing->step) * timing->step,
                                 timing->step, 3600.0)
                    : 1;
    facts.assumed.insert(
        facts.assumed.begin(),
        {"seconds", Message(is_measured ? phrases::measured_seconds : phrases::usual_seconds,
                            text::number(text::decimal(facts.seconds)))});
    return package;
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
            "statement hints editorial samples subtasks");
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
    for_each_test(package, [](task::Test& test) {
        // A test's name is shown, and can become a file's name.
        test.name = text::printable(test.name);
        std::ranges::replace(test.name, '/', '-');
    });
    if (const std::vector<task::Example> solutions = quick_solutions(package); !solutions.empty())
        package.solution = {task::Role::solution, {solutions[0].path}};
    settle_output_limit(package);
    require_sound(package);
    if (facts.memory_mib == 0) {
        facts.memory_mib = package.usual_memory_mib;
        facts.assumed.insert(facts.assumed.begin(),
                             {"memory_mib", Message(phrases::usual_memory, facts.memory_mib)});
    }
}

task::Task open_task(const std::string& name_or_path, const sandbox::Sandbox& sandbox,
                     const languages::Cache& cache, bool needs_time_limit) {
    if (const task::BuiltIn* const built_in = built_in_named(name_or_path))
        return task::task_of(*built_in);
    if (std::error_code ignored; !fs::exists(name_or_path, ignored))
        throw UsageError(phrases::no_such_task, name_or_path, text::list_names(built_in_names()));
    try {
        return open_path(name_or_path, sandbox, cache, needs_time_limit);
    } catch (const UsageError& error) {
        throw UsageError(phrases::in_task, name_or_path, error.message());
    } catch (const fs::filesystem_error& error) {
        throw os::FileError(os::Use::reading, error.path1(), error.code().value());
    }
}

std::deque<judge::RunnableTask> open_tasks(std::vector<std::string> names_or_paths,
                                           const sandbox::Sandbox& sandbox, bool needs_time_limit) {
    if (names_or_paths.empty()) names_or_paths = built_in_names();
    const languages::Cache cache = languages::Cache::of_user();
    std::deque<judge::RunnableTask> tasks;
    std::set<std::string> names;
    for (const std::string& given : names_or_paths) {
        const std::string& name =
            tasks.emplace_back(open_task(given, sandbox, cache, needs_time_limit), sandbox, cache)
                .facts.name;
        if (!names.insert(name).second) throw UsageError(phrases::same_name, name);
    }
    return tasks;
}

}  // namespace trojka::formats
