// Reads the tests, the subtasks and the solutions of an IOI task, in either of its forms.
#include <algorithm>
#include <sstream>

#include "trojka/files/paths.hpp"
#include "trojka/formats/ioi/rules.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

struct IoiSubtask {
    std::string name;
    double points = 0;
    std::vector<std::string> tests{};
    std::vector<task::Validator> validators{};
};

std::vector<IoiSubtask> published_subtasks(const files::Tree& folder) {
    static const text::Regex numbering(R"(^subtasks/\d*-?|\.json$)");
    std::vector<IoiSubtask> subtasks;
    for (const std::string& path : folder.below("subtasks")) {
        const Yaml subtask(folder, path);
        subtask.refuse_other_keys("score testcases");
        // CMS drops a fraction of a point.
        IoiSubtask& made = subtasks.emplace_back();
        made.name = numbering.replaced(path, "");
        made.points = std::floor(subtask["score"].number());
        made.tests = subtask["testcases"].words();
    }
    return subtasks;
}

/// A validator never changes a score, so one that trojka cannot run is left out.
void add_ioi_validators(const Package& package, const Yaml& commands, IoiSubtask& subtask) {
    for (const Yaml& command : commands.items()) {
        const std::vector<std::string> words =
            languages::with_value(command.words(), "{subtask}", subtask.name);
        const std::string path = "validator/" + (words.empty() ? "" : words[0]);
        if (!package.folder.has(path) || !package.can_run({path})) continue;
        const task::Program program = package.program(task::Role::validator, path);
        subtask.validators.push_back({program, {words.begin() + 1, words.end()}, {0}});
    }
}

std::vector<IoiSubtask> working_subtasks(const Package& package) {
    if (!package.folder.has("tests/mapping")) refuse_feature(phrases::tps_generators);
    std::map<std::string, std::vector<std::string>> tests;
    std::istringstream mapping(package.folder.text("tests/mapping"));
    for (std::string subtask, test; mapping >> subtask >> test;) tests[subtask].push_back(test);

    const Yaml settings(package.folder, "subtasks.json");
    settings.refuse_other_keys("subtasks global_validators subtask_sensitive_validators");
    auto entries = settings["subtasks"].entries();
    std::ranges::stable_sort(entries, {},
                             [](const auto& entry) { return entry.second["index"].number(); });
    std::vector<IoiSubtask> subtasks;
    for (const auto& [name, keys] : entries) {
        keys.refuse_other_keys("index score validators");
        IoiSubtask& made = subtasks.emplace_back();
        made.name = name;
        made.points = keys["score"].number();
        made.tests = tests[name];
        for (const Yaml& commands : {settings["global_validators"],
                                     settings["subtask_sensitive_validators"], keys["validators"]})
            add_ioi_validators(package, commands, made);
    }
    return subtasks;
}

std::vector<task::Test> ioi_tests(Package& package, const IoiSubtask& subtask,
                                  const std::shared_ptr<const task::Comparison>& comparison) {
    const bool needs_answers = !std::holds_alternative<task::Interactor>(*comparison);
    std::vector<std::string> paths;
    for (const std::string& name : subtask.tests) {
        paths.push_back("tests/" + name + ".in");
        if (needs_answers) paths.push_back("tests/" + name + ".out");
    }
    require_tests(package.folder, paths);
    const auto validators =
        std::make_shared<const std::vector<task::Validator>>(subtask.validators);
    std::vector<task::Test> tests;
    for (auto path = paths.begin(); const std::string& name : subtask.tests) {
        const std::string& input = *path++;
        tests.push_back(package.stored_test(name, input, needs_answers ? *path++ : ""));
        tests.back().comparison = comparison;
        if (!validators->empty()) tests.back().validators = validators;
    }
    return tests;
}

/// The jury's grader may prove itself to the checker by a secret word, which every test holds. A
/// student who saw a sample could then print any verdict.
bool tests_hold_a_secret(const Package& package, const task::Comparison& comparison) {
    if (!package.grader || std::holds_alternative<task::Interactor>(comparison)) return false;
    return std::ranges::any_of(package.grader->by_language, [&](const auto& named) {
        const task::Grader::Build& build = named.second;
        return text::Regex("(?i)secret").is_in(package.folder.text(build.files.at(build.entry)));
    });
}

/// A solution has a verdict, and perhaps other ones for some subtasks.
void add_ioi_solution(Package& package, const std::string& path, const std::string& verdict,
                      const Yaml& exceptions) {
    task::DeclaredOutcomes declared{.permitted = task::all_outcomes_but({})};
    std::size_t count = 0;
    for (const task::Subtask& subtask : package.subtasks) {
        const std::string own = exceptions[subtask.constraint.text()].text(verdict);
        if (text::is_among(own, "correct model_solution")) {
            declared.ranges.push_back(
                {count + 1, count + subtask.tests.size(), {task::TestOutcome::accepted}});
        } else {
            declared.must_fail = true;
        }
        count += subtask.tests.size();
    }
    package.add_example(path, verdict, declared).is_right = !declared.must_fail;
    if (verdict == "model_solution")
        std::rotate(package.examples.begin(), package.examples.end() - 1, package.examples.end());
}

void add_ioi_solutions(Package& package) {
    for (const auto& [name, keys] : Yaml(package.folder, "solutions.json").entries())
        add_ioi_solution(package, "solution/" + name, keys["verdict"].text(), keys["except"]);
    for (const std::string& folder : package.folder.inside("solutions")) {
        const std::string verdict = files::name_of(folder);
        for (const std::string& path : package.folder.below(folder)) {
            // The export drops the exceptions, so these two folders promise nothing.
            if (text::is_among(verdict, "correct partially_correct")) {
                package.add_example(path);
            } else {
                add_ioi_solution(package, path, verdict, {});
            }
        }
    }
}

}  // namespace

void read_ioi(Package& package) {
    const auto comparison = shared(read_ioi_rules(package));
    const std::vector<IoiSubtask> subtasks = is_working_form(package.folder)
                                                 ? working_subtasks(package)
                                                 : published_subtasks(package.folder);
    for (const IoiSubtask& subtask : subtasks) {
        std::vector<task::Test> tests = ioi_tests(package, subtask, comparison);
        if (&subtask != subtasks.data() || subtask.points > 0) {
            package.add_subtask({subtask.points, Message(text::first_line(subtask.name))},
                                std::move(tests));
        } else if (!tests_hold_a_secret(package, *comparison)) {
            package.samples = std::move(tests);
        }
    }
    if (subtasks.empty()) {
        IoiSubtask all;
        for (const std::string& path : package.folder.inside("tests")) {
            if (path.ends_with(".in")) all.tests.push_back(std::filesystem::path(path).stem());
        }
        package.add_subtask({100, {}, task::Scoring::each_test},
                            ioi_tests(package, all, comparison));
    }
    add_ioi_solutions(package);
}

}  // namespace trojka::formats
