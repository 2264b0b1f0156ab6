#include "trojka/task/task.hpp"

#include <sstream>

#include "trojka/task/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/words.hpp"

namespace trojka::task {
namespace {

/// An example's second line states its score in each subtask.
Example example_of(const std::string& path, const std::string& source) {
    constexpr std::string_view label = "Scores: ";
    const std::size_t start = source.find(label) + label.size();
    const std::string scores = text::trimmed(
        source.substr(start, source.find_first_not_of("0123456789. ", start) - start));
    DeclaredPoints declared;
    for (const std::string& word : text::words_of(scores))
        declared.subtasks.push_back(std::stod(word));
    return {path, true, scores, declared};
}

Translations in_both_languages(const std::string& start) {
    return {{Language::english, start + "en.md"}, {Language::greek, start + "el.md"}};
}

}  // namespace

const Phrase& name_of(Role role) {
    constexpr std::array names{&phrases::checker,  &phrases::validator, &phrases::generator,
                               &phrases::solution, &phrases::scorer,    &phrases::interactor};
    return *names.at(static_cast<std::size_t>(role));
}

TaskFault::TaskFault(Role role, const Message& cause)
    : Fault(phrases::program_failed, name_of(role), cause) {}

std::vector<const Test*> Task::all_tests() const {
    std::vector<const Test*> tests;
    for (std::size_t number = 0; number <= subtasks.size(); ++number) {
        for (const Test& test : tests_of(number)) tests.push_back(&test);
    }
    return tests;
}

std::vector<std::pair<const ProgramOutput*, const Subtask*>> Task::seeded_lines() const {
    std::vector<std::pair<const ProgramOutput*, const Subtask*>> lines;
    for (const Subtask& subtask : subtasks) {
        for (const ProgramOutput& call : subtask.seeded) lines.emplace_back(&call, &subtask);
    }
    return lines;
}

double Task::max_points() const {
    double sum = 0;
    for (const Subtask& subtask : subtasks) sum += subtask.points;
    return full_score.value_or(sum);
}

Task task_of(const BuiltIn& built_in) {
    Task task{.facts = built_in.facts,
              .subtasks = built_in.subtasks,
              .statement = in_both_languages("statement/"),
              .hints = in_both_languages("statement/hints."),
              .editorial = in_both_languages("statement/editorial."),
              .built_in = &built_in};
    for (const auto& [path, text] : built_in.files()) {
        task.folder.files[path] = files::file_with(text);
        if (path.starts_with("submissions/")) task.examples.push_back(example_of(path, text));
        if (!path.starts_with("samples/") || !path.ends_with(".in")) continue;
        Test& sample =
            task.samples.emplace_back(built_in_test({StoredText{path}}, Generator::size_of(text)));
        sample.name = std::to_string(task.samples.size());
        sample.answer = {StoredText{"samples/" + sample.name + ".out"}};
    }
    for (auto subtask = task.subtasks.begin();
         const std::vector<GeneratorCall>& calls : built_in.plan()) {
        std::vector<Test>& tests = (subtask++)->tests;
        for (const GeneratorCall& call : calls) {
            std::ostringstream name;
            name << (tests.size() < 9 ? "0" : "") << tests.size() + 1 << '-' << call.shape << '-'
                 << call.size;
            tests.emplace_back(generated_test(call)).name = name.str();
        }
    }
    return task;
}

Test built_in_test(Text input, std::size_t size) {
    static const auto checker = std::make_shared<const Comparison>(BuiltInChecker());
    return {"", std::move(input), {SolversAnswer()}, size, checker};
}

void refuse_for_want_of(const Phrase& ability) { throw UsageError(phrases::lacks, ability); }

Message describe(const Verdict& verdict) {
    const auto headline = [&]() -> const Phrase& {
        switch (verdict.outcome) {
            case Outcome::accepted: return phrases::accepted;
            case Outcome::partial: return phrases::partial;
            case Outcome::unproved: return phrases::unproved;
            case Outcome::wrong: break;
        }
        return phrases::wrong;
    };
    return Message(headline(), text::number(portable::decimal_text(verdict.score)), verdict.reason);
}

}  // namespace trojka::task
