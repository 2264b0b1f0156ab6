// What every task's statements and explanations must be, in both languages.
#include <cctype>
#include <set>

#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/statement/writers.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/all_tasks.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

using document::Document;

/// The explanations of right, absent and junk outputs, for a tiny and a large input of each shape.
std::vector<Document> many_explanations(const judge::RunnableTask& task) {
    std::vector<Document> documents;
    for (const task::Shape& shape : task.generator()->shapes) {
        for (const std::size_t size : {1U, 2U, 7U, 140U}) {
            const task::Test test = task::generated_test({shape.name, size, 1});
            documents.push_back(explain_text(task, task.input(test)));
            for (const std::string& output :
                 {task.answer(test), replace_all(task.answer(test), '2', "1"), std::string(),
                  std::string("7 x\n7"),
                  task.answer(task::generated_test({shape.name, size, 2}))}) {
                documents.push_back(explain_text(task, task.input(test), output));
                const std::string verdict =
                    task::describe(check_text(task, task.input(test), output)).text();
                EXPECT_THAT(squeezed_text(documents.back()), StartsWith("Verdict: " + verdict));
            }
        }
    }
    return documents;
}

std::string all_words(const Document& document, Language language) {
    std::string text = document::plain_text(document, language);
    if (const auto* picture = document.first<document::Picture>()) {
        text += document::caption_of(*picture, language);
        for (const document::Label& label : picture->labels)
            text += " " + label.text.text(language);
    }
    return text + " ";
}

/// Gives a task's texts and the explanations, as a terminal shows them.
std::vector<std::string> texts_in(const judge::RunnableTask& task,
                                  const std::vector<Document>& explanations, Language language) {
    std::vector<statement::Statement> all = statement::hints_of(task, language);
    all.push_back(statement::statement_of(task, language));
    all.push_back(statement::editorial_of(task, language));
    std::vector<std::string> texts;
    for (const statement::Statement& one : all) {
        EXPECT_THAT(one.problems, IsEmpty());
        texts.push_back(statement::terminal_text(one, language, {80}));
    }
    for (const Document& one : explanations) texts.push_back(all_words(one, language));
    return texts;
}

/// Writes a number as a statement does.
std::string formula(std::size_t number) {
    const std::string digits = std::to_string(number);
    return "$" + (digits.size() <= 5 ? digits : "10^{" + std::to_string(digits.size() - 1) + "}") +
           "$";
}

TEST(Writing, IsShortAndWhollyInOneLanguage) {
    std::set<std::string> latin_words_in_greek;
    for (const auto& task : built_in_tasks()) {
        const std::vector<Document> explanations = many_explanations(task);
        const std::vector<std::string> in_english = texts_in(task, explanations, Language::english);
        const std::vector<std::string> in_greek = texts_in(task, explanations, Language::greek);
        ASSERT_EQ(in_english.size(), in_greek.size());
        for (auto greek = in_greek.begin(); const std::string& english : in_english) {
            ASSERT_LT(english.size(), 6000U);
            ASSERT_EQ(english.find_first_of("\xce\xcf"), std::string::npos) << english;
            std::string word;
            for (const char byte : *greek++) {
                if (std::isalpha(static_cast<unsigned char>(byte)) != 0) {
                    word += byte;
                } else if (const std::string ended = std::exchange(word, {}); ended.size() > 2) {
                    latin_words_in_greek.insert(ended);
                }
            }
        }
    }
    EXPECT_THAT(latin_words_in_greek,
                ElementsAre("COCI", "Hop", "MiB", "Tenis", "Vrti", "bit", "trojka"));
}

TEST(Statement, GivesTheSamplesLimitsAndPointsThatTheJudgeUses) {
    for (const auto& task : built_in_tasks()) {
        const task::Facts& facts = task.facts;
        const std::size_t size = task.generator()->statement_size;
        for (const Language language : {Language::english, Language::greek}) {
            const std::string text =
                statement::markdown_of(statement::statement_of(task, language));
            EXPECT_THAT(text, AllOf(StartsWith("# " + facts.title + "\n"), HasSubstr("COCI"),
                                    ContainsRegex(" " + text::decimal(facts.seconds) + " s[ .]"),
                                    HasSubstr(" " + std::to_string(facts.memory_mib) + " MiB"),
                                    HasSubstr(formula(size))));
            EXPECT_EQ(std::ranges::count(text, '$') % 2, 0);
            for (std::size_t number = 0; const task::Subtask& subtask : task.subtasks) {
                EXPECT_THAT(text, HasSubstr("| " + std::to_string(++number) + " | " +
                                            task::points_text(subtask.points) + " | " +
                                            subtask.constraint.text(language) + " |"));
            }
            for (const task::Test& sample : task.samples) {
                EXPECT_THAT(text, AllOf(HasSubstr("```\n" + task.input(sample) + "```"),
                                        HasSubstr("```\n" + task.answer(sample) + "```")));
            }
        }
    }
}

TEST(Statement, ShowsTheTableThatExplainsItsFirstSample) {
    for (const char* name : {"hop", "tenis"}) {
        const judge::RunnableTask& task = task_named(name);
        const task::Test& sample = task.samples[0];
        const Document explanation =
            name == std::string("hop") ? explain_text(task, task.input(sample), task.answer(sample))
                                       : explain_text(task, task.input(sample));
        for (const Language language : {Language::english, Language::greek}) {
            EXPECT_THAT(
                statement::terminal_text(statement::statement_of(task, language), language, {80}),
                HasSubstr(
                    document::plain_text({{*explanation.first<document::Table>()}}, language)));
        }
    }
}

}  // namespace
}  // namespace trojka::testing
