// DMOJ's site takes the lowest case of a batch, and adds up the batches and the cases outside them.
#include <algorithm>
#include <set>

#include "trojka/formats/rules.hpp"
#include "trojka/formats/write_graders.hpp"
#include "trojka/formats/writer.hpp"
#include "trojka/text/format.hpp"

namespace trojka::formats {
namespace {

using TestSet = std::set<const task::Test*>;

bool are_among(const Tests& tests, const TestSet& set) {
    return std::ranges::all_of(tests, [&](const task::Test* test) { return set.contains(test); });
}

TestSet needed_by(const Batch& batch) {
    TestSet needed(batch.gates.begin(), batch.gates.end());
    needed.insert(batch.tests.begin(), batch.tests.end());
    return needed;
}

struct Entrant : Batch {
    /// The places of the earlier batches that it depends on.
    std::vector<std::size_t> dependencies{};
    bool is_batched = false;
};

/// Failing a case of 0 points skips all that follow it. So such a batch goes to the end, unless all
/// that follow it need it anyway.
std::vector<Entrant> in_dmoj_order(const std::vector<Batch>& batches) {
    std::vector<Entrant> order;
    std::vector<Entrant> last;
    for (auto batch = batches.begin(); batch != batches.end(); ++batch) {
        const auto needs_it = [&](const Batch& later) {
            return later.points == 0 || (are_among(batch->tests, needed_by(later)) &&
                                         are_among(batch->gates, needed_by(later)));
        };
        const bool stays = batch->points > 0 || std::all_of(batch + 1, batches.end(), needs_it);
        (stays ? order : last).push_back({*batch});
    }
    order.insert(order.end(), last.begin(), last.end());
    return order;
}

/// Turns gates into dependencies. Only those that are no earlier batch stay, to be run again.
void add_dependencies(std::vector<Entrant>& order, const task::Task& task) {
    const std::vector<Entrant> given = order;
    for (std::size_t place = 0; place < order.size(); ++place) {
        Entrant& entrant = order[place];
        const TestSet gates(entrant.gates.begin(), entrant.gates.end());
        TestSet met;
        for (std::size_t earlier = 0; earlier < place && !gates.empty(); ++earlier) {
            const Entrant& other = given[earlier];
            if (!are_among(other.tests, gates) || !are_among(other.gates, gates)) continue;
            met.insert(other.tests.begin(), other.tests.end());
            if (other.points == 0) continue;
            entrant.dependencies.push_back(earlier);
            order[earlier].is_batched = true;
        }
        std::erase_if(entrant.gates, [&](const task::Test* test) { return met.contains(test); });
        if (entrant.points == 0) entrant = {{0, entrant.tests, {}, entrant.subtask}};
        entrant.is_batched = !entrant.dependencies.empty() || placed_in(entrant).size() > 1 ||
                             (entrant.subtask > 0 && task.subtasks[entrant.subtask - 1].scoring !=
                                                         task::Scoring::each_test);
    }
}

class DmojCases {
public:
    DmojCases(const Request& request, Export& package)
        : request_(request), task_(request.task), package_(package), rules_(request, "dmoj") {
        for (std::size_t number = 0; number <= task_.subtasks.size(); ++number) {
            const Tests own = tests_in(task_.tests_of(number));
            const std::string folder =
                "tests/" + (number == 0 ? "samples" : std::to_string(number)) + "/";
            for (auto test = own.begin(); const std::string& stem : stems_of(own))
                add_files(**test++, folder + stem);
        }
    }

    /// Gives the keys of init.yml that say how the cases are checked and scored.
    std::string settings(const std::vector<Entrant>& order) {
        std::string cases = "test_cases:\n";
        std::vector<std::size_t> numbers;
        std::size_t count = 0;
        for (const Entrant& entrant : order) {
            numbers.push_back(entrant.is_batched ? ++count : 0);
            cases.append("  - points: ").append(plain_number(entrant.points)).append("\n");
            const auto number_of = [&](std::size_t place) {
                return std::to_string(numbers[place]);
            };
            if (!entrant.dependencies.empty())
                cases.append("    dependencies: [")
                    .append(text::list_names(entrant.dependencies, number_of))
                    .append("]\n");
            if (entrant.is_batched) cases += "    batched:\n";
            for (const Placed placed : placed_in(entrant)) {
                const char* indent = entrant.is_batched ? "      - " : "    ";
                for (const std::string& key : keys_of(placed, entrant.points)) {
                    cases.append(indent).append(key).append("\n");
                    if (entrant.is_batched) indent = "        ";
                }
            }
        }
        return bridged_checker() + cases;
    }

    Entries tests;

private:
    void add_files(const task::Test& test, const std::string& own_stem) {
        const std::string& stem = test.identity.empty()
                                      ? own_stem
                                      : shared_.emplace(test.identity, own_stem).first->second;
        stems_[&test] = stem;
        if (stem != own_stem) return;
        tests[stem + ".in"] = {task_.input(test)};
        tests[stem + ".out"] = {task_.answer(test)};
    }

    /// Only DMOJ can load a module, so it goes as it is, with an ending that calls it.
    void add_module(std::vector<std::string>& keys, const task::Checker& checker, bool is_a_gate) {
        constexpr const char* ending = R"(

# trojka added this, since a batch may have another number here than the checker knows it by.
def check(*texts, own_batch, own_arguments, quiet, batch=0, own_check=check, **facts):
    result = own_check(*texts, batch=own_batch, **facts, **__import__("json").loads(own_arguments, strict=False))
    if quiet and hasattr(result, "feedback"):
        result.feedback = result.extended_feedback = None
    return result
)";
        const std::string& path = checker.program.paths[0];
        if (is_a_gate) cannot_express(phrases::dmoj_module, path);
        const std::size_t number = modules_.emplace(path, modules_.size() + 1).first->second;
        const std::string name = "module" + std::to_string(number) + ".py";
        package_.entries[name] = {task_.folder.text(path) + ending};
        keys.push_back("checker: {name: " + name + ", args: {own_batch: " + checker.arguments[1] +
                       ", own_arguments: " + yaml_text(checker.arguments[0]) +
                       (request_.quiet_checker ? ", quiet: true}}" : ", quiet: false}}"));
        if (checker.arguments[2].empty()) keys.emplace_back("binary_data: false");
    }

    std::vector<std::string> keys_of(Placed placed, double points) {
        const task::Test& test = *placed.test;
        std::vector<std::string> keys{"in: " + stems_[&test] + ".in",
                                      "out: " + stems_[&test] + ".out"};
        if (task_.total == task::Total::sum && !placed.is_a_gate &&
            test.points.value_or(points) != points)
            keys.push_back("points: " + plain_number(test.points.value_or(0)));
        if (has_own_output_limit(task_, test))
            keys.push_back("output_limit_length: " + plain_number(test.most_output_bytes));
        const auto* const checker = std::get_if<task::Checker>(test.comparison.get());
        if (checker != nullptr && checker->protocol == task::Checker::Protocol::dmoj_module) {
            add_module(keys, *checker, placed.is_a_gate);
        } else if (std::holds_alternative<task::LineCount>(*test.comparison)) {
            keys.emplace_back(request_.quiet_checker
                                  ? "checker: {name: linecount, args: {feedback: false}}"
                                  : "checker: linecount");
        } else if (const std::size_t rule = is_usual_ ? 0 : rules_.number_of(placed); rule > 0) {
            keys.push_back(
                task_.is_interactive()
                    ? "rule: " + std::to_string(rule)
                    : "checker: {name: bridged, args: {<<: *checker, args_format_string: "
                      "\"{input_file} {output_file} {answer_file} " +
                          std::to_string(rule) + "\"}}");
        }
        return keys;
    }

    std::string bridged_checker() {
        if (rules_.count() == 0) return "";
        const OneFile checker = rules_.checker();
        const std::string name =
            (task_.is_interactive() ? "interactor" : "checker") + checker.extension;
        package_.entries[name] = {checker.text};
        package_.steps.emplace_back(phrases::step_dmoj_executor, checker.executor);
        const std::string keys = "    files: [" + name + "]\n    lang: " + checker.executor +
                                 "\n    type: coci\n    compiler_time_limit: 60\n";
        if (!task_.is_interactive()) return "checker:\n  name: bridged\n  args: &checker\n" + keys;
        return add_rule_grader() + "interactive:\n" + keys +
               "    unbuffered: false\n"
               "    args_format_string: \"{input_file} {output_file} {answer_file}\"\n";
    }

    /// DMOJ gives an interactor the same arguments in every case, unless a grader changes them.
    std::string add_rule_grader() {
        constexpr const char* grader = R"(# Tells the interactor which of its rules a case has.
from dmoj.graders.bridged import BridgedInteractiveGrader


class Grader(BridgedInteractiveGrader):
    def _interact_with_process(self, case, *rest):
        files = "{input_file} {output_file} {answer_file} "
        self.handler_data["args_format_string"] = files + str(case.config.rule or 0)
        return super()._interact_with_process(case, *rest)
)";
        if (rules_.count() == 1) return "";
        package_.entries["grader.py"] = {grader};
        return "custom_judge: grader.py\n";
    }

    const Request& request_;
    const judge::RunnableTask& task_;
    Export& package_;
    Rules rules_;
    bool is_usual_ = rules_.are_usual(task::Words::Gaps::line_breaks);
    std::map<const task::Test*, std::string> stems_;
    /// This gives the stem of the first test with each identity.
    std::map<std::string, std::string> shared_;
    std::map<std::string, std::size_t> modules_;
};

/// Gives the keys that let a program use named files. DMOJ's sandbox refuses to write through a
/// link, so only a task that came with links keeps them, and any other gets a grader.
std::string add_named_files(Export& package, const task::FileNames& names) {
    constexpr const char* grader =
        R"(# Gives each run its input in a file, and takes its output from a file, as init.yml names them.
from pathlib import Path

from dmoj.cptbox.filesystem_policies import ExactFile
from dmoj.graders.standard import StandardGrader


class Grader(StandardGrader):
    def _launch_process(self, case, *stream):
        if case.config.input_file:
            Path(self.binary._file(case.config.input_file)).write_bytes(case.input_data())
            stream = ()
        if case.config.output_file:
            path = self.binary._file(case.config.output_file)
            Path(path).write_bytes(b"")
            self.binary.write_fs = [*type(self.binary).write_fs, ExactFile(path)]
            self.binary.fsize = case.config.output_limit_length + 1
        super()._launch_process(case, *stream)

    def _interact_with_process(self, case, result, *texts):
        texts = [b"" if case.config.input_file else text for text in texts]
        errors = super()._interact_with_process(case, result, *texts)
        if case.config.output_file:
            result.proc_output = Path(self.binary._file(case.config.output_file)).read_bytes()
            if len(result.proc_output) > case.config.output_limit_length:
                result.result_flag |= result.OLE
        return errors
)";
    if (names.input.empty() && names.output.empty()) return "";
    if (!names.streams_too) {
        package.entries["grader.py"] = {grader};
        return "custom_judge: grader.py\ninput_file: " + yaml_text(names.input) +
               "\noutput_file: " + yaml_text(names.output) + "\n";
    }
    std::string links = "symlinks:\n";
    if (!names.input.empty()) links += "  " + yaml_text(names.input) + ": /dev/stdin\n";
    if (!names.output.empty()) links += "  " + yaml_text(names.output) + ": /dev/stdout\n";
    return links;
}

}  // namespace

Export dmoj_export(const Request& request) {
    const judge::RunnableTask& task = request.task;
    const task::Facts& facts = task.facts;
    const std::vector<Batch> batches = batches_of(task, Ability::uneven_tests);
    Export package{.zip_prefix = request.folder_name + "/"};
    Entries& entries = package.entries;
    ask_for_a_plain_name(package, request);
    package.steps.insert(
        package.steps.end(),
        {Message(phrases::step_dmoj_copy),
         Message(phrases::step_dmoj_problem, points_message(task.max_points()),
                 points_message(facts.seconds), std::to_string(facts.memory_mib * 1024)),
         Message(phrases::step_dmoj_switches),
         Message(phrases::step_dmoj_slow,
                 points_message(task::slow_language_factor * facts.seconds))});
    do_without_rounding(package, task, batches);

    std::vector<Entrant> order = in_dmoj_order(batches);
    add_dependencies(order, task);
    DmojCases cases(request, package);
    // Without binary_data the judge would change the tests' line endings.
    std::string settings =
        std::string(request.zip ? "archive: tests.zip\n" : "") +
        "binary_data: true\noutput_limit_length: " + std::to_string(facts.output_mib << 20U) +
        "\n" + add_named_files(package, facts.files);
    settings += add_dmoj_grader(package, task);
    settings += cases.settings(order);
    entries["init.yml"] = {settings};
    if (request.zip) cases.tests = {{"tests.zip", {zip_of(cases.tests)}}};
    entries.merge(cases.tests);
    add_programs(entries, task);
    // The site refuses a long source, and the short example is as right as the bundled solution.
    constexpr std::size_t longest_source = 65'536;
    if (task.built_in != nullptr && entries["solution.cpp"].contents.size() > longest_source)
        entries["solution.cpp"] = entries.at("submissions/right.cpp");
    // The site cannot show an SVG, and a built-in statement is whole without its picture.
    add_markdown(package, task, {'~', task.built_in == nullptr});
    if (!task.statement.empty()) package.steps.emplace_back(phrases::step_dmoj_statement);
    warn_of_differences(package, task, "ONLINE_JUDGE");
    warn_of_messages(package, request);
    return package;
}

}  // namespace trojka::formats
