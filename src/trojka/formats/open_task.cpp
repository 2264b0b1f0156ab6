#include "trojka/formats/open_task.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/formats/abilities.hpp"
#include "trojka/formats/compare.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/judge/judge.hpp"
#include "trojka/os/parallel.hpp"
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

const Layout* layout_of(const Folder& folder, const std::string& prefix = "") {
    // Hydro's export has a problem.yaml too, but keeps its tests in testdata.
    const bool is_hydros =
        folder.below(prefix + "data").empty() && !folder.below(prefix + "testdata").empty();
    const auto* const found = std::ranges::find_if(layouts, [&](const Layout& one) {
        return folder.has(prefix + one.marker) && !(is_hydros && one.read == read_kattis);
    });
    return found == layouts.end() ? nullptr : found;
}

void find_packages(const Folder& folder, const std::string& place,
                   std::vector<std::string>& found) {
    for (const std::string& path : folder.inside(place)) {
        if (folder.has(path)) continue;
        layout_of(folder, path + "/") != nullptr ? found.push_back(path)
                                                 : find_packages(folder, path, found);
    }
}

/// Goes down to the task's own folder, and takes its name.
void enter_the_task(Folder& folder, std::string& name) {
    while (layout_of(folder) == nullptr) {
        std::vector<std::string> inner;
        find_packages(folder, "", inner);
        if (inner.size() > 1)
            throw UsageError("it holds several tasks: " + text::some_of(inner).text() +
                             ". Unpack it if it is a zip, and give one of them");
        if (inner.empty()) inner = folder.inside("");
        if (inner.size() != 1 || folder.has(inner[0])) return;
        const std::set<std::string> plain_names{"test", "tests", "data", "testdata", "testcases"};
        if (!plain_names.contains(text::lower_case(files::name_of(inner[0]))))
            name = files::name_of(inner[0]);
        folder = folder.entered(inner[0]);
    }
}

void finish_tests(std::vector<task::Test>& tests) {
    for (task::Test& test : tests) {
        // A test's name is shown, and can become a file's name.
        test.name = text::printable(test.name);
        std::ranges::replace(test.name, '/', '-');
        test.check = doubting_the_answer(std::move(test.check), test.name);
    }
}

/// A limit that the package does not state leaves room for twice the largest answer.
void settle_output_limit(Package& package) {
    std::uint64_t& limit = package.facts.output_mib;
    const std::uint64_t needed =
        (package.largest_answer + sandbox::mebibyte - 1) / sandbox::mebibyte;
    if (limit == 0) limit = std::max<std::uint64_t>(64, 2 * needed);
    if (limit < needed)
        throw UsageError("an answer is larger than its output limit of " + std::to_string(limit) +
                         " MiB, so no program could pass. Raise output_mib in trojka.yaml");
}

void require_sound(const task::Facts& facts) {
    constexpr double most_points = 1e12;
    if (!(facts.seconds == 0 || (facts.seconds >= 0.001 && facts.seconds <= 3600)))
        throw UsageError("its time limit must be from 0.001 to 3600 seconds");
    if (facts.memory_mib > 1'000'000 || facts.output_mib > 1024)
        throw UsageError("its limit on memory or output is too large");
    const auto is_sound = [](const task::Subtask& subtask) {
        return subtask.points >= 0 && subtask.points <= most_points;
    };
    if (!(facts.max_points() > 0 && facts.max_points() <= most_points) ||
        !std::ranges::all_of(facts.subtasks, is_sound) || facts.subtasks.empty())
        throw UsageError("its tests are worth no points, or points that are negative or huge");
    for (const std::string& name : {facts.files.input, facts.files.output}) {
        const bool is_plain = name == text::printable(name) && name.size() <= 100 &&
                              name.find('/') == std::string::npos && !name.starts_with('.');
        if (!is_plain || name == "program")
            throw UsageError("\"" + name +
                             "\" cannot be the name of a program's input or output file");
    }
}

/// Times right solutions. The result is cached for as long as they and the tests stay the same.
double slowest_solution(const Workshop& workshop, const task::Task& task,
                        const std::vector<task::Example>& examples) {
    std::string key = "slowest solution";
    for (const task::Example& example : examples) key += example.source();
    // A test that several groups share is read once.
    std::map<std::string, std::size_t> hashes;
    for (const auto& tests : task.suite().subtasks) {
        for (const task::Test& test : tests) {
            std::size_t& hash = hashes[test.identity];
            if (hash == 0) hash = std::hash<std::string>()(test.input() + test.answer());
            key += test.name + std::to_string(hash);
        }
    }
    if (auto kept = workshop.cache.find(key))
        return text::number_in((*kept)["seconds"]).value_or(0);
    double slowest = 0;
    for (const task::Example& example : examples) {
        const judge::Judgement judgement =
            judge::judge(workshop.sandbox, task,
                         workshop.compiler.compile(
                             *languages::toolchain_for(example.path), example.source(),
                             example.path, languages::with_macro(example.path, task.facts.macro)),
                         {.seconds = 20, .jobs = os::available_cores()});
        for (const judge::SubtaskResult& subtask : judgement.subtasks) {
            for (const judge::TestResult& test : subtask.tests) {
                if (test.usage.succeeded()) slowest = std::max(slowest, test.usage.cpu_seconds);
            }
        }
    }
    workshop.cache.store(key, {{"seconds", text::decimal(slowest)}});
    return slowest;
}

}  // namespace

Package read_package(const Workshop& workshop, Folder folder, std::string name) {
    enter_the_task(folder, name);
    refuse_misnamed_settings(folder);
    Yaml(folder, "trojka.yaml")
        .allow_only(
            "name title seconds memory_mib output_mib files compare checker validator solution "
            "statement samples subtasks");
    const Layout* const layout = layout_of(folder) != nullptr ? layout_of(folder) : &layouts.back();
    Package package{workshop, std::move(folder)};
    task::Facts& facts = package.facts;
    facts.name = std::move(name);
    facts.format = layout->format;
    facts.fingerprint = package.folder.fingerprint;
    facts.output_mib = 0;
    layout->read(package);
    read_settings(package);

    facts.name = text::printable(facts.name.substr(0, 100));
    std::ranges::replace(facts.name, '/', '-');
    facts.other_names = {text::lower_case(facts.name)};
    facts.title = facts.title.empty() ? facts.name : text::first_line(facts.title);
    if (facts.name.empty()) throw UsageError("its name is empty");
    finish_tests(package.suite.samples);
    for (auto& tests : package.suite.subtasks) finish_tests(tests);
    settle_output_limit(package);
    require_sound(facts);
    if (facts.memory_mib == 0) {
        facts.memory_mib = package.usual_memory_mib;
        facts.assumed.insert(facts.assumed.begin(),
                             {"memory_mib", Message(phrases::usual_memory, facts.memory_mib)});
    }
    return package;
}

task::Task open_task(const Workshop& workshop, const std::string& path, bool needs_time_limit) {
    try {
        const fs::path real = fs::canonical(path);
        sandbox::hide(real);
        Package package = read_package(workshop, open_folder(path),
                                       fs::is_directory(real) ? real.filename() : real.stem());
        const std::optional<Package::Timing> timing = package.timing;
        const std::vector<task::Example> solutions = package.quick_solutions();
        task::Task task = task_of(std::move(package));
        task::Facts& facts = task.facts;
        facts.path = path;
        if (facts.seconds > 0) return task;
        const double slowest =
            timing && needs_time_limit ? slowest_solution(workshop, task, solutions) : 0;
        const bool is_measured = timing && slowest > 0;
        facts.seconds =
            is_measured
                ? std::clamp(std::ceil(slowest * timing->factor / timing->step) * timing->step,
                             timing->step, 3600.0)
                : 1;
        facts.assumed.insert(
            facts.assumed.begin(),
            {"seconds", Message(is_measured ? phrases::measured_seconds : phrases::usual_seconds,
                                text::decimal(facts.seconds))});
        return task;
    } catch (const UsageError& error) {
        throw UsageError(path + ": " + error.what());
    } catch (const fs::filesystem_error& error) {
        throw UsageError(path + ": " + error.path1().string() + ": " + error.code().message());
    }
}

}  // namespace trojka::formats
