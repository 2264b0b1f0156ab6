// Makes a package for CMS's italy_yaml loader. Each batch is a group, and its gates are among its
// tests.
#include <algorithm>
#include <cmath>

#include "trojka/formats/rules.hpp"
#include "trojka/formats/write_graders.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/portable/programs/checker.hpp"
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

std::string with_its_size(const std::string& answer) {
    return std::string(portable::answer_mark) + std::to_string(answer.size()) + "\n" + answer;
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
            std::string input = task.input(test);
            std::string answer =
                rules == nullptr ? task.answer(test) : rules->marked_answer(placed);
            if (rules != nullptr && task.is_interactive())
                input.insert(0, with_its_size(std::exchange(answer, "")));
            entries["input/input" + ending] = {input};
            entries["output/output" + ending] = {answer};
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

void add_cms_program(Export& package, const std::string& name, const OneFile& program) {
    package.entries["check/" + name + program.extension] = {program.text};
    package.entries["check/" + name] = {program.executable, Entry::Kind::executable};
    package.steps.push_back(program.extension == ".py" ? Message(phrases::step_cms_python)
                                                       : Message(phrases::step_cms_processor,
                                                                 program.executor.substr(3), name));
}

/// A manager that was written for CMS goes as it is, and so has only one way to score a test.
OneFile own_manager(const judge::RunnableTask& task, const task::Program& manager,
                    const std::vector<Batch>& groups) {
    if (std::ranges::any_of(groups, [](const Batch& group) { return !group.gates.empty(); }))
        cannot_express(phrases::gates_with_manager);
    const Entries sources = sources_of(task, manager);
    const std::string& source = sources.begin()->second.contents;
    if (is_in_c(manager.paths[0])) return built(task, source, true);
    if (sources.size() > 1 || !manager.paths[0].ends_with(".py"))
        cannot_express(phrases::program_language, manager.paths[0]);
    return {".py", source, "PY3", "#!/usr/bin/python3\n" + source};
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
    const auto* const talk = std::get_if<task::Interactor>(task.all_tests()[0]->comparison.get());
    const bool is_manager =
        talk != nullptr && talk->talker.protocol == task::Checker::Protocol::cms;
    const bool is_usual = is_manager || rules.are_usual(task::Words::Gaps::lines);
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
    if (talk != nullptr)
        entries["task.yaml"].contents +=
            "num_processes: " + std::to_string(talk->processes) +
            (talk->names_fifos ? "\nuser_io: fifo_io\n" : "\nuser_io: std_io\n");
    if (is_manager)
        add_cms_program(package, "manager", own_manager(task, talk->talker.program, groups));
    if (!is_usual)
        add_cms_program(package, talk == nullptr ? "checker" : "manager", rules.checker(true));
    add_cms_grader(package, task);
    add_programs(entries, task);
    add_below(entries, "sol/", solution_of(task));
    warn_of_differences(package, task, "EVAL");
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
