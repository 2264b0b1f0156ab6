// What every task's statements and explanations must be, in both languages.
#include <cctype>
#include <set>

#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/task/statement.hpp"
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

/// Writes a number as a statement does.
std::string formula(std::size_t number) {
    const std::string digits = std::to_string(number);
    return "$" + (digits.size() <= 5 ? digits : "10^{" + std::to_string(digits.size() - 1) + "}") +
           "$";
}

TEST(Writing, IsShortAndWhollyInOneLanguage) {
    std::set<std::string> latin_words_in_greek;
    for (const auto& task : built_in_tasks()) {
        std::vector<std::pair<Document, Document>> translations{
            {task::statement_of(task, Language::english, true),
             task::statement_of(task, Language::greek, true)},
            {task::editorial_of(task, Language::english),
             task::editorial_of(task, Language::greek)},
            {task::hints_of(task, Language::english), task::hints_of(task, Language::greek)}};
        for (const Document& each : many_explanations(task)) translations.emplace_back(each, each);
        for (const auto& [in_english, in_greek] : translations) {
            ASSERT_EQ(in_english.parts.size(), in_greek.parts.size());
            const std::string english = all_words(in_english, Language::english);
            ASSERT_LT(english.size(), 6000U);
            ASSERT_EQ(english.find_first_of("\xce\xcf"), std::string::npos) << english;
            std::string word;
            for (const char byte : all_words(in_greek, Language::greek)) {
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
                document::markdown_of(task::statement_of(task, language, true), {}, language);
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
                document::markdown_of(task::statement_of(task, language, false), {}, language),
                HasSubstr(document::markdown_of({{*explanation.first<document::Table>()}}, {},
                                                language)));
        }
    }
}

}  // namespace
}  // namespace trojka::testing
