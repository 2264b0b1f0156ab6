#include "trojka/submission/stored.hpp"

#include <nlohmann/json.hpp>

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/json.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::testing {
namespace {

using submission::Result;

std::string all_words_of(const Result& result, Language language) {
    StringSink page;
    report::write_result_page(page, task_named("hop"), result, language);
    return page.text() + report::result_json(result, language).dump();
}

TEST(StoredResult, ReadsBackAsTheSameWordsInBothLanguages) {
    for (const std::string& source :
         {std::string("print(1)"), std::string("print([][0])"), std::string("print(")}) {
        const Result result = submission::evaluate(task_named("hop"), {"a.py", source},
                                                   {.shows_failure = true, .diagnoses = true});
        const std::string stored = submission::to_stored(result);
        EXPECT_THAT(stored, Not(ContainsRegex("α|<div|the program")))
            << "it is worded only when read";
        Result again = submission::stored_result(stored);
        again.source = result.source;
        EXPECT_EQ(submission::to_stored(again), stored);
        for (const Language language : {Language::english, Language::greek})
            EXPECT_EQ(all_words_of(again, language), all_words_of(result, language));
    }
}

TEST(StoredResult, OpensWithAnUnknownPhraseOrMemberButNotANewerVersion) {
    const Result result = submission::stored_result(
        R"({"version": 1, "later": 5, "judgement": {"status": "ungraded", "cause": ["gone.key", "7"]}})");
    EXPECT_EQ(result.judgement.cause.text(), R"(["gone.key","7"])");
    EXPECT_THROW(submission::stored_result(R"({"version": 2})"), UsageError);
}

TEST(ResultForAStudent, KeepsNoTextOfAHiddenTest) {
    const Message secret(std::string("secret"));
    const judge::TestResult crash{.name = "1",
                                  .outcome = judge::TestOutcome::runtime_error,
                                  .usage = {.exit_code = 77},
                                  .last_error_line = "secret"};
    const judge::TestResult wrong{
        .name = "2", .outcome = judge::TestOutcome::wrong, .checker_reason = secret};
    judge::TestResult for_judges = wrong;
    for_judges.is_for_judges = true;
    const judge::ShownRun run{wrong, {"secret"}, {"secret"}, {"secret"}, {"secret"}, {}, 1};
    const Result whole{{.status = judge::Status::judged,
                        .samples = {for_judges},
                        .subtasks = {{0, 10, {crash, wrong}}}},
                       {},
                       {{diagnose::Kind::crash, 1, secret, Message(std::string("fixed"))}},
                       run,
                       {run}};
    EXPECT_THAT(submission::to_stored(for_student(whole, submission::Tests::hidden)),
                AllOf(Not(ContainsRegex("secret|77")), HasSubstr("fixed")));

    const Result open = for_student(whole, submission::Tests::open);
    EXPECT_NE(open.judgement.samples[0].checker_reason.text(), "secret");
    EXPECT_EQ(open.notes[0].message.text(), "secret");
    EXPECT_TRUE(open.failure);
}

}  // namespace
}  // namespace trojka::testing
