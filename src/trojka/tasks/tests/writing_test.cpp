// What every task's statements and explanations must be, in both languages.
#include <cctype>
#include <set>

#include "support/text_tasks.hpp"
#include "trojka/document/markdown.hpp"
#include "trojka/document/svg.hpp"
#include "trojka/document/terminal.hpp"
#include "trojka/task/statement.hpp"
#include "trojka/task/suite.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

using document::Document;

/// The explanations of right, absent and junk outputs, for a tiny and a large input of each shape.
std::vector<Document> many_explanations(const task::Task& task) {
    std::vector<Document> documents;
    for (const task::Shape& shape : task.shapes()) {
        for (const std::size_t size : {1U, 2U, 7U, 140U}) {
            const task::Test test(task, "", {shape.name, size, 1});
            documents.push_back(explain_text(task, test.input()));
            for (const std::string& output :
                 {test.answer(), replace_all(test.answer(), '2', "1"), std::string(),
                  std::string("7 x\n7"), task::Test(task, "", {shape.name, size, 2}).answer()}) {
                documents.push_back(explain_text(task, test.input(), output));
                const std::string verdict =
                    task::describe(check_text(task, test.input(), output)).text();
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

TEST(Writing, IsShortAndWhollyInOneLanguage) {
    std::set<std::string> latin_words_in_greek;
    for (const task::Task* task : tasks::all_tasks()) {
        std::vector<Document> documents = many_explanations(*task);
        documents.push_back(task::statement_of(*task));
        documents.push_back(task::editorial_of(*task));
        for (const Document& document : documents) {
            const std::string english = all_words(document, Language::english);
            ASSERT_LT(english.size(), 6000U);
            ASSERT_EQ(english.find_first_of("\xce\xcf"), std::string::npos) << english;
            std::string word;
            for (const char byte : all_words(document, Language::greek)) {
                if (std::isalpha(static_cast<unsigned char>(byte)) != 0) {
                    word += byte;
                } else if (const std::string ended = std::exchange(word, {}); ended.size() > 2) {
                    latin_words_in_greek.insert(ended);
                }
            }
        }
    }
    EXPECT_THAT(latin_words_in_greek, ElementsAre("COCI", "MiB", "bit", "trojka"));
}

TEST(Statement, QuotesTheSamplesAndTheLimitsThatTheJudgeUses) {
    for (const task::Task* task : tasks::all_tasks()) {
        const task::TaskFacts facts = task->facts();
        const task::Suite suite(*task);
        for (const Language language : {Language::english, Language::greek}) {
            const std::string text = document::markdown_of(task::statement_of(*task), {}, language);
            EXPECT_THAT(text, AllOf(HasSubstr("COCI"),
                                    HasSubstr(task::formula(facts.statement_size).text()),
                                    HasSubstr(std::to_string(facts.memory_mib) + " MiB")));
            EXPECT_EQ(std::ranges::count(text, '$') % 2, 0);
            for (const task::Test& sample : suite.samples) {
                EXPECT_THAT(text, AllOf(HasSubstr("```\n" + sample.input() + "```"),
                                        HasSubstr("```\n" + sample.answer() + "```")));
            }
        }
    }
}

TEST(Statement, WritesLargePowersOfTenAsPowers) {
    EXPECT_EQ(task::formula(1'000'000'000'000'000'000).text(), "$10^{18}$");
    EXPECT_EQ(task::formula(1000).text(), "$1000$");
    EXPECT_EQ(task::formula(1'000'001).text(), "$1000001$");
}

TEST(Markup, EscapesTextAndAttributes) {
    document::Markup markup;
    markup.element("p", "<b>&amp;", {{"title", "\"><"}, {"class", ""}});
    EXPECT_EQ(markup.take(), "<p title=\"&quot;&gt;&lt;\">&lt;b&gt;&amp;amp;</p>\n");
}

}  // namespace
}  // namespace trojka::testing
