// Makes packages in Kattis's legacy format, the one whose scores problemtools can verify. DOMjudge
// reads the same format but gives no partial scores, so it gets a variant that is passed or failed.
#include <algorithm>
#include <numeric>

#include "trojka/formats/bundle.hpp"
#include "trojka/formats/kattis/data.hpp"
#include "trojka/formats/programs.hpp"
#include "trojka/formats/write_graders.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/portable/programs/known_inputs.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {
namespace {

/// Gives the verdict that Kattis will find, or nothing if the task does not declare enough.
std::string verdict_folder(const task::Task& task, const task::Example& example, bool is_scored) {
    if (example.is_right) return "accepted";
    const auto* const declared =
        example.declaration ? std::get_if<task::DeclaredPoints>(&*example.declaration) : nullptr;
    if (declared != nullptr) {
        const double total = std::reduce(declared->subtasks.begin(), declared->subtasks.end());
        if (total >= task.max_points()) return "accepted";
        if (total > 0 && is_scored) return "partially_accepted";
        // The first line of a built-in task's example says if time is its only fault.
        return task.folder.text(example.path).starts_with("// Slow:") ? "time_limit_exceeded"
                                                                      : "wrong_answer";
    }
    if (const auto* const total = example.declaration
                                      ? std::get_if<task::DeclaredTotal>(&*example.declaration)
                                      : nullptr) {
        if (total->points >= task::rounded(task.max_points())) return "accepted";
        return total->points > 0 && is_scored ? "partially_accepted" : "";
    }
    std::string name = example.declared.substr(0, example.declared.find(':'));
    std::ranges::replace(name, '-', '_');
    if (is_scored && name == "partially_accepted") return name;
    const bool holds = is_scored ? has_kattis_tree(task) : task.subtasks.size() == 1;
    return holds && text::is_among(name, "wrong_answer time_limit_exceeded run_time_error") ? name
                                                                                            : "";
}

void add_kattis_submissions(Export& package, const task::Task& task, bool is_scored) {
    if (task.built_in != nullptr)
        add_below(package.entries, "submissions/accepted/", solution_of(task));
    // The slowest accepted submission sets the time limit, so slower languages stay out.
    const bool has_c =
        task.built_in != nullptr || (task.solution && is_in_c(task.solution->paths[0]));
    bool has_others = false;
    for (const auto& [example, files] : submissions_of(task)) {
        const bool is_wanted = example->can_run && (!has_c || is_in_c(example->path));
        const std::string folder = is_wanted ? verdict_folder(task, *example, is_scored) : "";
        if (folder.empty() && task.built_in != nullptr) continue;
        has_others = has_others || folder.empty();
        add_below(package.entries,
                  folder.empty() ? "other_submissions/" : "submissions/" + folder + "/", files);
    }
    if (has_others) package.steps.emplace_back(phrases::step_kattis_others);
    if (!task.can_solve()) package.steps.emplace_back(phrases::step_kattis_no_solution);
}

/// The format demands a validator, so a task with none gets one that knows just its own tests.
std::string validator_of_known_inputs(const task::Task& task, const Entries& entries) {
    std::string hashes;
    for (const auto& [path, entry] : entries) {
        if (path.starts_with("data/") && path.ends_with(".in") && entry.kind == Entry::Kind::file)
            hashes.append("\n            ")
                .append(std::to_string(portable::hash_of(entry.contents)))
                .append("U,");
    }
    return bundled(task, "input validator", {"portable/programs/known_inputs.hpp"},
                   "return input_is_among({" + hashes + "\n        }) ? 42 : 43;");
}

void add_kattis_validators(Export& package, const judge::RunnableTask& task) {
    // A group has one list of flags for all of its validators.
    const bool can_call = std::ranges::all_of(task.all_tests(), [&](const task::Test* test) {
        return validator_arguments(task, *test).has_value();
    });
    std::vector<Entries> validators = can_call ? validators_of(task, true) : std::vector<Entries>();
    const auto& own = task.subtasks[0].tests[0].validators;
    if (own && validators.size() < own->size())
        package.steps.emplace_back(phrases::step_kattis_lost_validator);
    if (validators.empty()) {
        validators = {
            Entries{{"validator.cpp", {validator_of_known_inputs(task, package.entries)}}}};
        package.steps.emplace_back(phrases::step_kattis_no_validator);
    }
    for (std::size_t number = 0; const Entries& files : validators) {
        const std::string ending = ++number == 1 ? "/" : std::to_string(number) + "/";
        add_below(package.entries, "input_validators/validator" + ending, files);
    }
}

/// Makes an id that looks like a random UUID, but is the same in every export of a task.
std::string uuid_of(std::string_view name) {
    std::uint64_t seed = 0;
    for (const char letter : name) seed = seed * 257 + static_cast<unsigned char>(letter);
    portable::Random random(seed);
    std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
    for (char& digit : uuid) {
        if (digit == 'x') digit = random.pick(std::string_view("0123456789abcdef"));
    }
    return uuid;
}

std::string problem_settings(const task::Facts& facts, const Judging& judging) {
    std::string keys = "name: " + yaml_text(facts.title) + "\nuuid: " + uuid_of(facts.name) + "\n";
    keys += facts.source.empty()
                ? "license: unknown\n"
                : "source: " + yaml_text(facts.source) + "\nlicense: educational\n";
    keys += judging.is_scored ? "type: scoring\ngrading:\n  show_test_data_groups: true\n"
                              : "type: pass-fail\n";
    if (!judging.validator_flags.empty())
        keys += "validator_flags: " + yaml_text(judging.validator_flags) + "\n";
    return keys + "validation: " + judging.validation +
           "\nlimits:\n  memory: " + std::to_string(facts.memory_mib) +
           "\n  output: " + std::to_string(facts.output_mib) + "\n";
}

Export legacy_export(const Request& request, Judging (*add_data)(Export&, const Request&),
                     const std::vector<Message>& steps) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    const auto& [input, output, streams_too] = facts.files;
    if (!(input + output).empty())
        cannot_express(phrases::named_files, input.empty() ? output : input);
    Export package;
    ask_for_a_plain_name(package, request);
    package.steps.insert(package.steps.end(), steps.begin(), steps.end());
    Judging judging = add_data(package, request);
    if (task.is_interactive()) judging.validation += " interactive";
    for (const std::string& path : task.folder.inside("data/sample")) {
        if (path.ends_with(".interaction")) package.entries[path] = {task.folder.text(path)};
    }
    add_kattis_grader(package, task);
    package.entries["problem.yaml"] = {problem_settings(facts, judging)};
    package.entries[".timelimit"] = {plain_number(facts.seconds) + "\n"};
    add_kattis_validators(package, task);
    add_kattis_submissions(package, task, judging.is_scored);
    add_latex(package, task);
    warn_of_differences(package, task, "ONLINE_JUDGE");
    return package;
}

}  // namespace

Export domjudge_export(const Request& request) {
    refuse_a_grader(request.task);
    // Only a task that batches can express says which score of a test is full marks.
    if (gives_parts(request.task)) std::ignore = batches_of(request.task, Ability::multiplying);
    return legacy_export(
        request, add_pass_fail_data,
        {Message(phrases::step_domjudge_import), Message(phrases::step_domjudge_pass_fail),
         Message(phrases::step_domjudge_statement),
         Message(phrases::step_domjudge_slow, task::slow_language_factor)});
}

Export kattis_export(const Request& request) {
    const task::Facts& facts = request.task.facts;
    return legacy_export(request, add_kattis_data,
                         {Message(phrases::step_kattis_verify, plain_number(facts.seconds)),
                          Message(phrases::step_kattis_time, points_message(facts.seconds)),
                          Message(phrases::step_kattis_licence,
                                  std::string(facts.source.empty() ? "unknown" : "educational")),
                          Message(phrases::step_kattis_not_domjudge)});
}

}  // namespace trojka::formats
