// Makes numbered tests and a checker with testlib's protocol. The protocol has no subtasks, so
// scoring.yaml tells the host's admin how to group the tests.
#include <algorithm>

#include "trojka/formats/rules.hpp"
#include "trojka/formats/write_graders.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

/// Gives a batch for each subtask if every one earns the mean of its tests, and otherwise nothing.
std::vector<Batch> as_means(const task::Task& task, const std::vector<Batch>& batches) {
    std::vector<Batch> means;
    double usual = 0;
    for (const Batch& batch : batches) {
        if (batch.subtask == 0 || placed_in(batch).size() > 1) return {};
        if (means.empty() || means.back().subtask != batch.subtask) {
            means.push_back({task.subtasks[batch.subtask - 1].points, {}, {}, batch.subtask});
            usual = batch.points;
        }
        if (batch.points != usual) return {};
        means.back().tests.push_back(batch.tests[0]);
    }
    return means;
}

}  // namespace

Export testlib_export(const Request& request) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    refuse_a_grader(task);
    std::vector<Batch> batches = batches_of(task);
    Export package;
    Entries& entries = package.entries;
    Rules rules(request, "testlib");
    std::map<const task::Test*, std::string> numbers;
    for (const task::Test* const test : task.all_tests()) {
        const std::size_t number = numbers.size() + 1;
        const std::string stem = padded(number, 99);
        numbers[test] = std::to_string(number);
        // oj looks in test/. It would follow a link and refuse its target's name.
        entries["test/" + stem + ".in"] = entries["tests/" + stem] = {task.input(*test)};
        entries["test/" + stem + ".out"] =
            entries["tests/" + stem + ".a"] = {rules.marked_answer({test})};
    }
    const auto listed = [&](const Tests& tests) {
        return "[" +
               text::list_names(tests, [&](const task::Test* test) { return numbers[test]; }) +
               "]\n";
    };

    const Tests samples = tests_in(task.samples);
    batches.erase(batches.begin(), batches.begin() + std::ssize(samples));
    const std::vector<Batch> means = as_means(task, batches);
    std::string scoring = "seconds: " + plain_number(facts.seconds) +
                          "\nmemory_mib: " + std::to_string(facts.memory_mib) + "\n";
    if (!(facts.files.input + facts.files.output).empty())
        scoring += "files: {input: " + yaml_text(facts.files.input) +
                   ", output: " + yaml_text(facts.files.output) + "}\n";
    if (task.decimals)
        scoring += "total_rounded_to_decimals: " + plain_number(*task.decimals) + "\n";
    scoring += std::string("subtask_earns: its points times ") +
               (means.empty() ? "its lowest test" : "the mean of its tests") +
               "\nsamples: " + listed(samples) + "subtasks:\n";
    for (const Batch& batch : means.empty() ? batches : means) {
        scoring.append("  - points: ").append(plain_number(batch.points));
        scoring.append("\n    tests: ").append(listed(batch.tests));
        if (!batch.gates.empty())
            scoring.append("    only_if_these_pass: ").append(listed(batch.gates));
    }
    entries["scoring.yaml"] = {scoring};
    const OneFile checker = rules.checker();
    const bool is_python = checker.extension == ".py";
    const std::string name = (task.is_interactive() ? "interactor" : "checker") + checker.extension;
    entries[name] = {checker.text, is_python ? Entry::Kind::executable : Entry::Kind::file};
    add_programs(entries, task);

    const std::string build =
        is_python ? ""
                  : "g++ -std=c++" + checker.executor.substr(3) + " -O2 -o checker checker.cpp && ";
    package.steps = {Message(task.is_interactive() ? phrases::step_testlib_interactor
                                                   : phrases::step_testlib_host,
                             name, points_message(facts.seconds), facts.memory_mib),
                     Message(phrases::step_testlib_groups)};
    if (!task.is_interactive())
        package.steps.emplace_back(phrases::step_testlib_oj, build,
                                   std::string(is_python ? ".py" : ""));
    add_markdown(package, task);
    warn_of_differences(package, task, "ONLINE_JUDGE");
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
