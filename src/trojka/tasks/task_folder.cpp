#include "trojka/tasks/task_folder.hpp"

#include "trojka/document/read_markdown.hpp"
#include "trojka/tasks/phrases.hpp"

namespace trojka::tasks {
namespace {

using document::Document;
using task::Task;
using task::Test;

std::vector<Test> samples_of(const Task& task) {
    const task::SourceFiles files = task.sources();
    std::vector<Test> samples;
    for (;;) {
        const std::string name = std::to_string(samples.size() + 1);
        const auto input = files.find("samples/" + name + ".in");
        if (input == files.end()) return samples;
        samples.push_back({name, [text = input->second] { return text; },
                           [text = files.at("samples/" + name + ".out")] { return text; },
                           task.generator->size_of(input->second)});
    }
}

task::Suite suite_of(const Task& task, const Plan& plan) {
    task::Suite suite{samples_of(task), {}};
    for (const std::vector<task::GeneratorCall>& calls : plan) {
        std::vector<Test>& tests = suite.subtasks.emplace_back();
        for (const task::GeneratorCall& call : calls) {
            // A class's programs all run on the same input, so it is generated only once.
            const task::Lazy<std::string> input(task::generated_test(task, call).input);
            Test& test = tests.emplace_back(task::test_of(task, input, call.size));
            test.name = (tests.size() < 10 ? "0" : "") + std::to_string(tests.size()) + "-" +
                        call.shape + "-" + std::to_string(call.size);
        }
    }
    return suite;
}

void add_samples(Document& document, const Task& task) {
    for (const Test& sample : samples_of(task)) {
        document.heading(phrases::sample_input, sample.name);
        document.add(document::Verbatim{sample.input()});
        document.heading(phrases::sample_output, sample.name);
        document.add(document::Verbatim{sample.answer()});
    }
}

void add_picture_of_first_sample(Document& document, const Task& task) {
    const Test sample = samples_of(task).at(0);
    const std::string input = sample.input();
    const std::string answer = sample.answer();
    portable::TextSource input_source(input);
    portable::TextSource answer_source(answer);
    document.add(*task.explain(input_source, &answer_source).first<document::Picture>());
}

Document read_text(const Task& task, const std::string& prefix, Language language,
                   bool with_samples) {
    const std::string path = "statement/" + prefix + document::language_code(language) + ".md";
    return document::read_markdown(task.sources().at(path),
                                   [&](std::string_view comment, Document& document) {
                                       if (comment == "<!-- samples -->" && with_samples)
                                           add_samples(document, task);
                                       if (comment == "<!-- picture -->")
                                           add_picture_of_first_sample(document, task);
                                   });
}

/// An example's second line states its score in each subtask.
std::vector<task::Example> examples_of(const Task& task) {
    constexpr std::string_view label = "Scores: ";
    std::vector<task::Example> examples;
    for (const auto& [path, source] : task.sources()) {
        if (!path.starts_with("submissions/")) continue;
        const std::size_t start = source.find(label) + label.size();
        std::string scores =
            source.substr(start, source.find_first_not_of("0123456789. ", start) - start);
        scores.erase(scores.find_last_not_of(' ') + 1);
        examples.push_back({path, [text = source] { return text; }, scores,
                            [scores](const task::Trial& trial) {
                                std::string earned;
                                for (const double points : trial.points.subtasks)
                                    earned += " " + task::points_text(points);
                                return earned == " " + scores;
                            }});
    }
    return examples;
}

}  // namespace

void add_suite_and_statements(Task& task, Plan (*plan)()) {
    // The caller's task may be moved, so these functions and the tests refer to a copy of it.
    const auto copy = std::make_shared<const Task>(task);
    task.suite = task::Lazy<task::Suite>([copy, plan] { return suite_of(*copy, plan()); });
    task.statement = [copy](Language language, bool with_samples) {
        return read_text(*copy, "", language, with_samples);
    };
    task.editorial = [copy](Language language) {
        return read_text(*copy, "editorial.", language, false);
    };
    task.examples = [copy] { return examples_of(*copy); };
    task.hints = [copy](Language language) { return read_text(*copy, "hints.", language, false); };
}

}  // namespace trojka::tasks
