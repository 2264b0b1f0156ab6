#include "trojka/formats/package.hpp"

#include <algorithm>

#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::formats {

void Package::add_subtask(task::Subtask subtask, std::vector<task::Test> tests) {
    if (tests.empty())
        throw UsageError("subtask " + std::to_string(suite.subtasks.size() + 1) + " has no tests");
    std::size_t count = tests.size();
    for (const auto& earlier : suite.subtasks) count += earlier.size();
    if (count > most_files / 2 || suite.subtasks.size() == 10'000)
        throw UsageError("it has more than 100,000 tests or 10,000 subtasks");
    facts.subtasks.push_back(std::move(subtask));
    suite.subtasks.push_back(std::move(tests));
}

task::Example& Package::add_example(const std::string& path, const std::string& declared,
                                    std::function<bool(const task::Trial&)> holds) {
    task::Example& example =
        examples.emplace_back(task::Example{path, {}, text::printable(declared), std::move(holds)});
    const std::vector<std::string> files = program_files(folder, path);
    if (files.size() != 1 || languages::toolchain_for(files[0]) == nullptr) return example;
    const File& file = folder.files.at(files[0]);
    if (!file.fault.empty() || file.size > largest_text) return example;
    const std::string line = text::first_line(file.read());
    if (line.starts_with("#!") && line.find("python2") != std::string::npos) return example;
    example.path = files[0];
    example.source = file.read;
    return example;
}

task::Example& Package::add_right_example(const std::string& path, const std::string& declared) {
    task::Example& example = add_example(path, declared, is_all_accepted);
    example.is_right = true;
    return example;
}

std::vector<task::Example> Package::quick_solutions() const {
    const auto is_slow = [](const task::Example& one) {
        return languages::toolchain_for(one.path)->is_slow;
    };
    std::vector<task::Example> chosen = examples;
    std::erase_if(chosen, [](const task::Example& one) { return !one.is_right || !one.source; });
    if (!std::ranges::all_of(chosen, is_slow)) std::erase_if(chosen, is_slow);
    return chosen;
}

Tool Package::tool(std::string role, const std::string& path) const {
    const std::vector<std::string> files =
        program_files(folder, std::filesystem::path(path).lexically_normal());
    if (files.empty() || path.empty())
        throw UsageError("the " + role + ", " + path + ", is missing");
    return {workshop, folder, std::move(role), files};
}

std::uint64_t whole_mib(double mib) {
    return static_cast<std::uint64_t>(std::clamp(mib, 0.0, 1e9));
}

void refuse_feature(const std::string& feature) {
    throw UsageError("trojka does not support " + feature);
}

task::Test Package::stored_test(const std::string& name, const std::string& input,
                                const std::string& answer) {
    static const File empty{[] { return ""; }};
    const File& input_file = input.empty() ? empty : folder.at(input);
    const File& answer_file = answer.empty() ? empty : folder.at(answer);
    largest_answer = std::max(largest_answer, answer_file.size);
    return {.name = name,
            .input = input_file.read,
            .answer = answer_file.read,
            .size = input_file.size,
            .identity = input_file.origin + "\n" + answer_file.origin + "\n"};
}

void require_tests(const Folder& folder, const std::vector<std::string>& paths) {
    std::vector<std::string> faults;
    for (const std::string& path : paths) {
        try {
            std::ignore = folder.at(path);
        } catch (const UsageError& fault) {
            faults.emplace_back(fault.what());
        }
    }
    if (!faults.empty()) throw UsageError("tests are missing: " + text::some_of(faults).text());
}

task::Text changed(task::Text text, std::string (*change)(std::string)) {
    // Each copy of a test copies this function, and copies share the one text.
    return [read = std::make_shared<const task::Text>(std::move(text)), change] {
        return change((*read)());
    };
}

bool has_outcome(const task::Trial& trial, task::TestOutcome outcome) {
    return std::ranges::any_of(trial.marks, [&](const std::vector<task::Mark>& marks) {
        return std::ranges::count(marks, outcome, &task::Mark::outcome) > 0;
    });
}

bool is_all_accepted(const task::Trial& trial) {
    const auto is_accepted = [](const task::Mark& mark) {
        return mark.outcome == task::TestOutcome::accepted;
    };
    return !trial.marks.empty() && std::ranges::all_of(trial.marks, [&](const auto& marks) {
        return std::ranges::all_of(marks, is_accepted);
    });
}

}  // namespace trojka::formats
