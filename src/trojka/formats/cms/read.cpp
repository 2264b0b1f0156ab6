// Reads a task as CMS's italy_yaml loader does.
#include <algorithm>
#include <cmath>

#include "trojka/files/paths.hpp"
#include "trojka/formats/cms/gen.hpp"
#include "trojka/formats/find_graders.hpp"
#include "trojka/formats/phrases.hpp"
#include "trojka/formats/reader.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

// These are the keys that italy_yaml.py and task-maker read. Those that are not used below are for
// the contest's site, or matter only to task-maker's controller.
constexpr const char* cms_keys =
    "nome_breve nome time_limit timeout memory_limit memlimit infile outfile n_input total_value "
    "score_type score_type_parameters score_precision output_only output_only_testcases "
    "output_optional_testcases primary_language feedback_level score_mode version public_testcases "
    "risultati max_submission_number max_user_test_number min_submission_interval "
    "min_user_test_interval token_mode token_max_number token_min_interval token_gen_initial "
    "token_gen_number token_gen_interval token_gen_max token_initial token_total token_gen_time "
    "token_max syllabuslevel num_processes user_io controller_time_limit "
    "controller_wall_time_limit controller_memory_limit controller_process_limit "
    "interactive_concurrent";

std::size_t count_in(const Yaml& value) {
    return static_cast<std::size_t>(std::min(value.number(), double{files::most_files}));
}

/// Gives the path of the first file whose path begins as the pattern says, or an empty text.
std::string first_file_like(const files::Tree& folder, const char* start) {
    const text::Regex pattern(start);
    for (const auto& [path, file] : folder.files) {
        if (pattern.match(path)) return path;
    }
    return "";
}

/// Gives the tests' comparison, and gives the package its grader or its stub.
task::Comparison read_cms_programs(Package& package, const Yaml& settings) {
    const files::Tree& folder = package.folder;
    const std::string manager = first_file_like(folder, R"((check|cor)/manager(\.|$))");
    if (!first_file_like(folder, manager.empty() ? R"(sol/grader\.)" : R"(sol/stub\.)").empty())
        package.grader =
            grader_among(package, folder.inside("sol"), manager.empty() ? "grader" : "stub");
    if (!manager.empty()) {
        const std::string path = program_named(folder, "check/manager cor/manager");
        task::Interactor interactor;
        interactor.talker = {
            task::Checker::Protocol::cms,
            package.program(task::Role::interactor, path.empty() ? manager : path)};
        interactor.processes = processes_in(settings["num_processes"]);
        interactor.names_fifos =
            settings["user_io"].choice(package.grader ? "fifo_io std_io" : "std_io fifo_io") ==
            "fifo_io";
        package.facts.files = {};
        return interactor;
    }
    if (const std::string stub = first_file_like(folder, R"(sol/stub\.)");
        !stub.empty() && !package.grader)
        throw UsageError(phrases::stub_without_manager, stub);
    if (const std::string path = program_named(folder, "check/checker cor/correttore");
        !path.empty())
        return task::Checker{task::Checker::Protocol::cms,
                             package.program(task::Role::checker, path)};
    for (const char* place : {"check", "cor"}) {
        if (const std::vector<std::string> files = package.folder.below(place); !files.empty())
            throw UsageError(phrases::cms_checker, text::some_of(files));
    }
    return task::Words{task::Words::Gaps::lines};
}

std::vector<task::Test> stored_cms_tests(Package& package, std::size_t count, bool needs_answers) {
    std::vector<std::string> paths;
    for (std::size_t number = 0; number < count; ++number) {
        paths.push_back("input/input" + std::to_string(number) + ".txt");
        if (needs_answers) paths.push_back("output/output" + std::to_string(number) + ".txt");
    }
    require_tests(package.folder, paths);
    std::vector<task::Test> tests;
    for (auto path = paths.begin(); path != paths.end();) {
        const std::string& input = *path++;
        tests.push_back(package.stored_test("", input, needs_answers ? *path++ : ""));
    }
    return tests;
}

std::vector<task::Test> numbered_tests(Package& package, const Yaml& settings, std::size_t count) {
    const files::Tree& folder = package.folder;
    const auto comparison = shared(read_cms_programs(package, settings));
    const bool needs_answers = !std::holds_alternative<task::Interactor>(*comparison);
    std::vector<task::Test> tests = folder.below("input").empty() && !folder.below("gen").empty()
                                        ? tests_from_gen(package, needs_answers)
                                        : stored_cms_tests(package, count, needs_answers);
    if (tests.size() != count) settings["n_input"].refuse(phrases::gen_count, tests.size());
    for (std::size_t number = 0; task::Test & test : tests) {
        test.name = std::to_string(number++);
        test.name.insert(0, 3 - std::min<std::size_t>(test.name.size(), 3), '0');
        test.comparison = comparison;
    }
    // CMS sorts the names as text, so 1000 comes before 101.
    std::ranges::sort(tests, {}, &task::Test::name);
    return tests;
}

/// Takes the next tests, and moves `taken` past them.
std::vector<task::Test> next_tests(const std::vector<task::Test>& tests, std::size_t& taken,
                                   std::size_t count) {
    if (count > tests.size() - taken) throw UsageError(phrases::past_n_input, tests.size());
    taken += count;
    return {tests.data() + taken - count, tests.data() + taken};
}

/// A group names its tests by a count, a regular expression or a list.
void add_stated_groups(Package& package, const Yaml& groups, task::Scoring scoring,
                       const std::vector<task::Test>& tests) {
    std::size_t taken = 0;
    for (const Yaml& group : groups.items()) {
        if (group.is_map()) group.refuse_other_keys("max_score testcases always_show_testcases");
        const std::vector<Yaml> parts =
            group.is_map() ? std::vector{group["max_score"], group["testcases"]} : group.items();
        if (parts.size() < 2 || !parts[0] || !parts[1]) group.refuse(phrases::group_needs_parts);
        std::vector<task::Test> members;
        if (parts[1].is_list()) {
            for (const std::string& name : parts[1].words()) {
                const auto found = std::ranges::lower_bound(tests, name, {}, &task::Test::name);
                if (found == tests.end() || found->name != name)
                    parts[1].refuse(phrases::no_such_test, name);
                members.push_back(*found);
            }
        } else if (parts[1].is_plain() && text::number_in(parts[1].text())) {
            members = next_tests(tests, taken, count_in(parts[1]));
        } else {
            const text::Regex pattern(parts[1].text());
            std::ranges::copy_if(tests, std::back_inserter(members), [&](const task::Test& test) {
                return pattern.match(test.name).has_value();
            });
        }
        package.add_subtask({parts[0].number(), {}, scoring}, std::move(members));
    }
}

/// CMS would pass over a rule that is given in part, and task-maker would obey it. So a part may
/// only name one of the types that would hold anyway.
void refuse_partial_rule(const Yaml& settings, const char* usual_types) {
    const Yaml type = settings["score_type"];
    const Yaml parameters = settings["score_type_parameters"];
    if (parameters || (!type.text().empty() && !text::is_among(type.text(), usual_types)))
        type.or_else(parameters).refuse(phrases::partial_rule);
}

void add_cms_subtasks(Package& package, const Yaml& settings) {
    const Yaml parameters = settings["score_type_parameters"];
    std::size_t count = count_in(settings["n_input"]);
    double total = settings["total_value"].number(100);
    const std::string type = settings["score_type"].text();
    const bool is_stated = !type.empty() && parameters && settings["n_input"];
    if (is_stated) {
        if (type == "GroupMin" || type == "GroupMul")
            return add_stated_groups(
                package, parameters,
                type == "GroupMul" ? task::Scoring::product : task::Scoring::lowest_test,
                numbered_tests(package, settings, count));
        if (type != "Sum") refuse_feature(phrases::cms_score_type, type);
        total = parameters.number() * static_cast<double>(count);
    } else if (package.folder.has("gen/GEN")) {
        const std::vector<GenGroup> groups = groups_in_gen(package.folder.text("gen/GEN"));
        count = 0;
        for (const GenGroup& group : groups) count += group.lines.size();
        const std::vector<task::Test> tests = numbered_tests(package, settings, count);
        if (settings["n_input"] && count != count_in(settings["n_input"]))
            settings["n_input"].refuse(phrases::gen_count, count);
        if (groups[0].points >= 0) {
            refuse_partial_rule(settings, "GroupMin min");
            std::size_t taken = 0;
            for (const auto& [points, lines] : groups)
                package.add_subtask({points}, next_tests(tests, taken, lines.size()));
            return;
        }
    }
    if (!is_stated) refuse_partial_rule(settings, "Sum sum");
    if (!is_stated && package.folder.has("gen/cases.gen") && !package.folder.has("gen/GEN"))
        refuse_feature(phrases::cases_gen);
    if (count == 0) settings.refuse(phrases::needs_n_input);
    package.add_subtask({total, {}, task::Scoring::each_test},
                        numbered_tests(package, settings, count));
}

void add_cms_solutions(Package& package) {
    const text::Regex model(R"(sol/(solution|soluzione)\.\w+$)");
    const text::Regex wrong(R"(sol/(incorrect|wrong)[^/]*/)");
    for (const std::string& path : package.folder.below("sol")) {
        if (model.match(path)) {
            package.add_right_example(path, "full marks");
        } else if (wrong.match(path)) {
            package.add_example(
                path, "incorrect",
                task::DeclaredOutcomes{.permitted = task::all_outcomes_but({}), .must_fail = true});
        } else if (languages::toolchain_for(path) != nullptr && !is_part_of_a_grader(path) &&
                   !files::name_of(path).starts_with("template")) {
            package.add_example(path);
        }
    }
}

}  // namespace

void read_cms(Package& package) {
    const Yaml settings(package.folder, "task.yaml");
    if (settings["output_only"].is_true()) refuse_feature(phrases::output_only);
    for (const char* key : {"output_only_testcases", "output_optional_testcases"}) {
        if (!settings[key].words().empty()) refuse_feature(phrases::partly_output_only, key);
    }
    if (const std::string path = first_file_like(package.folder, R"((check|cor)/controller\b)");
        !path.empty())
        refuse_feature(phrases::controller, path);
    settings.refuse_other_keys(cms_keys);
    for (const char* key : {"infile", "outfile"}) {
        if (settings[key].is_written() && !settings[key])
            settings[key].refuse(phrases::needs_file_name, key);
    }
    task::Facts& facts = package.facts;
    facts.macro = "EVAL";
    facts.name = settings["name"].or_else(settings["nome_breve"]).text(facts.name);
    facts.title = settings["title"].or_else(settings["nome"]).text();
    facts.seconds = settings["time_limit"].or_else(settings["timeout"]).number();
    facts.memory_mib = whole_mib(settings["memory_limit"].or_else(settings["memlimit"]).number());
    facts.files = {settings["infile"].text("input.txt"), settings["outfile"].text("output.txt")};
    add_cms_subtasks(package, settings);
    add_cms_solutions(package);
    if (settings["score_precision"])
        package.decimals = std::min(settings["score_precision"].number(), 6.0);
}

}  // namespace trojka::formats
