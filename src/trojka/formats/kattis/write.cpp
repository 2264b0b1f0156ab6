// Makes packages in Kattis's legacy format, the one whose scores problemtools can verify. DOMjudge
// reads the same format but gives no partial scores, so it gets a variant that is passed or failed.
#include <set>
#include <sstream>

#include "trojka/document/convert.hpp"
#include "trojka/formats/bundle.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/task/statement.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

struct Group {
    const char* on_reject;
    const char* grader_flags;
    int points;
    /// The value is negative for a group that holds only other groups.
    int points_of_a_test = -1;
    std::size_t subtask = 0;
};

void add_group(Entries& entries, const std::string& folder, const Group& group) {
    YAML::Emitter text;
    text << YAML::BeginMap;
    text << "on_reject" << group.on_reject;
    text << "grader_flags" << group.grader_flags;
    text << "range" << ("0 " + std::to_string(group.points));
    if (group.subtask > 0)
        text << "input_validator_flags" << ("--group " + std::to_string(group.subtask));
    // Without the quotes, YAML would read the flags as a number.
    if (group.points_of_a_test >= 0) {
        text << "output_validator_flags" << YAML::DoubleQuoted
             << std::to_string(group.points_of_a_test);
    }
    text << YAML::EndMap;
    entries[folder + "/testdata.yaml"] = {std::string(text.c_str()) + "\n"};
}

void add_data(Entries& entries, const judge::RunnableTask& task) {
    // The format wants a test that several groups share to be a link.
    std::map<std::string, std::string> first_with_input;
    const auto add_tests = [&](const std::string& folder, const std::vector<task::Test>& tests) {
        for (const task::Test& test : tests) {
            const std::string stem = folder + "/" + test.name;
            const auto [first, is_new] = first_with_input.emplace(task.input(test), stem + ".in");
            entries[stem + ".in"] =
                is_new ? Entry{first->first} : Entry{first->second, Entry::Kind::link};
            entries[stem + ".ans"] = {task.answer(test)};
        }
    };
    add_group(entries, "data/sample", {"continue", "first_error", 0, 0});
    add_tests("data/sample", task.samples);

    constexpr const char* add_up = "sum accept_if_any_accepted";
    const bool lowest = task.subtasks[0].scoring == task::Scoring::lowest_test;
    for (std::size_t index = 0; index < task.subtasks.size(); ++index) {
        const std::string folder = "data/secret/subtask" + std::to_string(index + 1);
        add_group(entries, folder,
                  {lowest ? "break" : "continue", lowest ? "min" : add_up,
                   static_cast<int>(task.subtasks[index].points), points_of_a_test(task, index),
                   index + 1});
        add_tests(folder, task.subtasks[index].tests);
    }
    add_group(entries, "data/secret", {"continue", add_up, total_points(task)});
    add_group(entries, "data", {"continue", "ignore_sample", total_points(task)});
}

/// One failed test fails the task, so the subtasks need no groups and no test is needed twice.
void add_pass_fail_data(Entries& entries, const judge::RunnableTask& task) {
    std::set<std::string> inputs;
    const auto add_tests = [&](const std::string& prefix, const std::vector<task::Test>& tests) {
        for (const task::Test& test : tests) {
            if (!inputs.insert(task.input(test)).second) continue;
            entries[prefix + test.name + ".in"] = {task.input(test)};
            entries[prefix + test.name + ".ans"] = {task.answer(test)};
        }
    };
    add_tests("data/sample/", task.samples);
    for (std::size_t index = 0; index < task.subtasks.size(); ++index)
        add_tests("data/secret/" + std::to_string(index + 1) + "-", task.subtasks[index].tests);
}

/// An example's second line states its scores. A slow example's first line begins with "Slow:".
std::string verdict_folder(std::string_view example, int max_points, bool scoring) {
    constexpr std::string_view label = "Scores:";
    std::istringstream scores{std::string(example.substr(example.find(label) + label.size()))};
    double total = 0;
    for (double points = 0; scores >> points;) total += points;
    if (total >= max_points) return "accepted";
    if (total > 0 && scoring) return "partially_accepted";
    return example.starts_with("// Slow:") ? "time_limit_exceeded" : "wrong_answer";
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

YAML::Node problem_settings(const task::Facts& facts, bool scoring) {
    YAML::Node settings;
    settings["name"] = facts.title;
    settings["uuid"] = uuid_of(facts.name);
    settings["source"] = facts.source;
    settings["license"] = "educational";
    settings["type"] = scoring ? "scoring" : "pass-fail";
    settings["validation"] = scoring ? "custom score" : "custom";
    if (scoring) settings["grading"]["show_test_data_groups"] = true;
    settings["limits"]["memory"] = facts.memory_mib;
    settings["limits"]["output"] = facts.output_mib;
    return settings;
}

Export legacy_export(const Request& request, bool scoring) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    Export package;
    Entries& entries = package.entries;
    entries["problem.yaml"] = {yaml_text(problem_settings(facts, scoring))};
    entries[".timelimit"] = {text::decimal(facts.seconds) + "\n"};
    entries["output_validators/checker/checker.cpp"] = {
        checker_source(request, scoring ? "kattis" : "domjudge")};
    entries["input_validators/validator/validator.cpp"] = {validator_source(task, 42, 43)};
    scoring ? add_data(entries, task) : add_pass_fail_data(entries, task);

    const int points = total_points(task);
    entries["submissions/accepted/solution.cpp"] = {solution_source(task)};
    for (const auto& [name, text] : examples_of(task)) {
        // The slowest accepted submission sets the time limit, so slower languages stay out.
        if (name.ends_with(".cpp") || name.ends_with(".c"))
            entries["submissions/" + verdict_folder(text, points, scoring) + "/" + name] = {text};
    }
    for (const Language language : {Language::english, Language::greek}) {
        entries["problem_statement/problem." + std::string(document::language_code(language)) +
                ".tex"] = {"\\problemname{" + facts.title + "}\n" +
                           document::latex_of(task::statement_of(task, language, false), language)};
    }

    ask_for_a_plain_name(package, request);
    return package;
}

}  // namespace

Export domjudge_export(const Request& request) {
    Export package = legacy_export(request, false);
    package.steps.insert(
        package.steps.end(),
        {"Import the zip that --zip writes, on the jury's import page. It sets the limits.",
         "DOMjudge only passes or fails a program, so anything less than full marks fails. Tell "
         "the "
         "contestants, since the statement describes partial scores.",
         "Upload the statement as a PDF, which problem2pdf makes from the folder.",
         "To give Python and Java the time that trojka does, set those languages' time factor to " +
             std::to_string(task::slow_language_factor) + "."});
    return package;
}

Export kattis_export(const Request& request) {
    Export package = legacy_export(request, true);
    const std::string seconds = text::decimal(request.task.facts.seconds);
    package.steps.insert(package.steps.end(),
                         {"Check it on the folder: verifyproblem -t " + seconds + " FOLDER",
                          "Set the time limit to " + seconds +
                              " s when you install it. The format has no key for it.",
                          "problem.yaml says \"license: educational\". Change that if your rights "
                          "to the task differ.",
                          "Do not give this package to DOMjudge, which would misjudge it. Export "
                          "with --format domjudge for that."});
    return package;
}

}  // namespace trojka::formats
