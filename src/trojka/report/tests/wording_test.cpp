#include "trojka/report/wording.hpp"

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/submission/evaluate.hpp"

namespace trojka::testing {
namespace {

TEST(Wording, ShowsOneJudgementInEitherLanguage) {
    const submission::Result result = submission::evaluate(
        task_named("hop"), {"x.c", c_program("return 3;")}, {.shows_failure = true});
    const auto shown = [&](Language language) {
        return report::summary_of(result.judgement).text(language) + "\n" +
               document::plain_text(report::failure_document(*result.failure), language);
    };
    EXPECT_THAT(shown(Language::english),
                AllOf(StartsWith("C, with 1 s and 512 MiB"), HasSubstr("exited with code 3")));
    EXPECT_THAT(shown(Language::greek),
                AllOf(StartsWith("C, με 1 s και 512 MiB"), HasSubstr("τερμάτισε με κωδικό 3")));
}

}  // namespace
}  // namespace trojka::testing
