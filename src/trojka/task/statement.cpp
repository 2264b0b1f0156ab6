#include "trojka/task/statement.hpp"

#include <cmath>

#include "trojka/task/phrases.hpp"
#include "trojka/task/suite.hpp"

namespace trojka::task {
namespace {

document::Table subtask_table(const TaskFacts& facts) {
    document::Table table{document::cells(phrases::subtask, phrases::points, phrases::constraint),
                          "rrl"};
    for (const Subtask& subtask : facts.subtasks) {
        table.rows.push_back({document::cells(table.rows.size() + 1, std::to_string(subtask.points),
                                              subtask.constraint)});
    }
    return table;
}

void add_credit(document::Document& document, const TaskFacts& facts) {
    document.paragraph(phrases::credit, std::string(facts.season), facts.round);
}

}  // namespace

document::Document statement_of(const Task& task, bool with_samples) {
    const TaskFacts facts = task.facts();
    const Writings writings = task.writings();
    document::Document document = writings.story;
    document.heading(phrases::input);
    document.add(writings.input);
    document.heading(phrases::output);
    document.add(writings.output);

    document.heading(phrases::scoring);
    const Score seconds(static_cast<int>(std::lround(facts.seconds * 1000)), 1000);
    document.paragraph(phrases::limits, portable::decimal_text(seconds), facts.memory_mib);
    document.add(writings.scoring);
    document.paragraph(facts.scoring == Scoring::each_test ? phrases::each_test
                                                           : phrases::lowest_test);
    document.add(subtask_table(facts));

    if (with_samples) {
        const Suite suite(task);
        for (const Test& sample : suite.samples) {
            document.heading(phrases::sample_input, sample.name());
            document.add(document::Verbatim{sample.input()});
            document.heading(phrases::sample_output, sample.name());
            document.add(document::Verbatim{sample.answer()});
        }
    }
    document.heading(phrases::about_sample, 1U);
    document.add(writings.about_first_sample);
    add_credit(document, facts);
    return document;
}

document::Document editorial_of(const Task& task) {
    document::Document document = task.writings().editorial;
    add_credit(document, task.facts());
    return document;
}

Message formula(std::uint64_t number) {
    constexpr std::size_t longest_in_full = 5;
    const std::string digits = std::to_string(number);
    if (digits.size() <= longest_in_full || digits != "1" + std::string(digits.size() - 1, '0')) {
        return Message("$" + digits + "$");
    }
    return Message("$10^{" + std::to_string(digits.size() - 1) + "}$");
}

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
    return Message(headline(), portable::decimal_text(verdict.score), verdict.reason);
}

}  // namespace trojka::task
