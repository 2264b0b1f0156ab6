// Makes a package for CMS's italy_yaml loader. Each batch is a group, and its gates are among its
// tests.
#include <algorithm>
#include <cmath>

#include "trojka/formats/rules.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

/// The samples are one group, and come last, since the released CMS numbers the groups from 1.
std::vector<Batch> cms_groups(const task::Task& task) {
    std::vector<Batch> groups;
    Batch samples;
    for (const Batch& batch : batches_of(task, Ability::multiplying)) {
        if (batch.subtask == 0 && batch.points == 0) {
            samples.tests.push_back(batch.tests[0]);
        } else {
            groups.push_back(batch);
        }
    }
    if (!samples.tests.empty()) groups.push_back(samples);
    return groups;
}

/// Gives the keys that describe the tests. A test that groups share is stored and run only once.
std::string add_cms_tests(Entries& entries, const judge::RunnableTask& task,
                          const std::vector<Batch>& groups, Rules* rules) {
    std::map<std::tuple<const task::Test*, std::string, std::size_t>, std::size_t> numbers;
    std::string by_counts;
    std::string by_names;
    std::size_t places = 0;
    const bool multiplies = task.subtasks[0].scoring == task::Scoring::product;
    for (const Batch& group : groups) {
        std::string names;
        for (const Placed placed : placed_in(group)) {
            const task::Test& test = *placed.test;
            const auto [found, is_new] =
                numbers.emplace(std::tuple(test.identity.empty() ? &test : nullptr, test.identity,
                                           rules == nullptr ? 0 : rules->number_of(placed)),
                                numbers.size());
            names.append(names.empty() ? "" : "|").append(padded(found->second, 999));
            ++places;
            if (!is_new) continue;
            const std::string ending = std::to_string(found->second) + ".txt";
            entries["input/input" + ending] = {task.input(test)};
            entries["output/output" + ending] = {rules == nullptr ? task.answer(test)
                                                                  : rules->marked_answer(placed)};
        }
        const std::string start = "  - [" + plain_number(group.points) + ", ";
        by_counts.append(start).append(std::to_string(placed_in(group).size())).append("]\n");
        by_names.append(start).append("\"(").append(names).append(")$\"]\n");
    }
    // CMS counts the tests in the order of their names, where 1000 comes before 101.
    return "n_input: " + std::to_string(numbers.size()) +
           "\nscore_type: " + (multiplies ? "GroupMul" : "GroupMin") +
           "\nscore_type_parameters:\n" +
           (places == numbers.size() && places <= 1000 ? by_counts : by_names);
}

/// CMS rounds a total, by default to a whole number.
double decimals_for(const task::Task& task, const std::vector<Batch>& groups) {
    const auto is_round = [](const Batch& group) {
        return task::rounded(group.points * 100) == std::round(group.points * 100);
    };
    const bool may_have_any = task.built_in == nullptr && gives_parts(task);
    return task.decimals.value_or(!may_have_any && std::ranges::all_of(groups, is_round) ? 2 : 6);
}

void add_cms_checker(Export& package, const Rules& rules) {
    const OneFile checker = rules.checker(true);
    package.entries["check/checker" + checker.extension] = {checker.text};
    package.entries["check/checker"] = {checker.executable, Entry::Kind::executable};
    package.steps.push_back(checker.extension == ".py"
                                ? Message(phrases::step_cms_python)
                                : Message(phrases::step_cms_processor, checker.executor.substr(3)));
}

/// Gives the primary language, in which CMS wants a PDF if there is any. The first step is to
/// import.
Language add_cms_statements(Export& package, const Request& request) {
    Entries& entries = package.entries;
    add_markdown(package, request.task, {.attachments = "att/"});
    const bool has_greek = entries.contains("statement/greek.pdf");
    const bool has_english = entries.contains("statement/english.pdf");
    const std::string flag = has_greek || has_english ? "" : " --no-statement";
    package.steps.emplace(package.steps.begin(), phrases::step_cms_import, flag);
    if (!flag.empty() || request.task.statement.size() > (has_greek && has_english ? 2 : 1)) {
        // Contestants can download attachments, so the statements go there in place of a PDF.
        for (const auto& [path, entry] : Entries(entries)) {
            if (path.starts_with("statement/") && !path.starts_with("statement/editorial"))
                entries["att" + path.substr(path.find('/'))] = entry;
        }
        if (!request.task.statement.empty())
            package.steps.emplace_back(phrases::step_cms_statements);
    }
    if (has_greek == has_english) return request.language;
    return has_greek ? Language::greek : Language::english;
}

}  // namespace

Export cms_export(const Request& request) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    if (facts.files.streams_too) cannot_express(phrases::files_or_streams);
    const std::vector<Batch> groups = cms_groups(task);
    const double decimals = decimals_for(task, groups);
    Export package{.zip_prefix = request.folder_name + "/"};
    Entries& entries = package.entries;
    const Language primary = add_cms_statements(package, request);
    package.steps.insert(package.steps.begin() + 1,
                         {Message(phrases::step_cms_precision, points_message(decimals)),
                          Message(phrases::step_cms_one_limit)});

    Rules rules(request, "cms");
    const bool is_usual = rules.are_usual(task::Words::Gaps::lines);
    // By default CMS gives the last submission's score.
    entries["task.yaml"] = {
        "name: " + yaml_text(plain_name(facts.name)) + "\ntitle: " + yaml_text(facts.title) +
        "\nprimary_language: " + document::language_code(primary) + "\ntime_limit: " +
        plain_number(facts.seconds) + "\nmemory_limit: " + std::to_string(facts.memory_mib) +
        "\ninfile: " + yaml_text(facts.files.input) +
        "\noutfile: " + yaml_text(facts.files.output) +
        "\ntoken_mode: disabled\npublic_testcases: all\nscore_mode: max\nscore_precision: " +
        plain_number(std::floor(decimals)) + "\n" +
        add_cms_tests(entries, task, groups, is_usual ? nullptr : &rules)};
    if (!is_usual) add_cms_checker(package, rules);
    add_programs(entries, task);
    add_below(entries, "sol/", solution_of(task));
    warn_of_differences(package, task, "EVAL");
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
