#include "trojka/report/html.hpp"

#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"
#include "trojka/report/similar.hpp"
#include "trojka/report/wording.hpp"

namespace trojka::testing {
namespace {

using ::testing::Not;

std::string rendered(const std::string& text, const report::View& view) {
    return report::renderer_with({{"test.html", text}})("test.html", view, Language::greek).markup;
}

/// Makes a class with one student for each piece of work on Hop.
classroom::Gradebook class_with(const std::vector<classroom::Work>& works) {
    classroom::Gradebook marks{{&task_named("hop")}};
    for (const classroom::Work& work : works) marks.students.emplace_back().by_task = {work};
    return marks;
}

std::string greek_overview(const classroom::Gradebook& marks) {
    const report::View view = report::overview_view(marks, [](auto...) { return ""; });
    return report::render("overview.html", view, Language::greek).markup;
}

TEST(Templates, EscapeTextInEveryFormOfTag) {
    const std::string escaped = "&quot;&lt;&amp;{{report.total}}";
    EXPECT_EQ(rendered("{{text}} {{{text}}} {{&text}}", {{"text", "\"<&{{report.total}}"}}),
              escaped + " " + escaped + " " + escaped);
}

TEST(SimilarPair, ShowsOnlyTextAndOnlyTheStartOfALongSource) {
    const std::vector<classroom::HandedIn> sources{{"<b>\x1b", "x/<i>.c", "one\r<script>\xff\r"},
                                                   {"Ζωή", "b.c", std::string(1U << 20, '\n')}};
    const classroom::SimilarPair alike{0, 1, 90, {false, true}, {}};
    const std::string markup = report::similar_fragment(sources, alike, Language::english).markup;
    EXPECT_THAT(markup,
                HasSubstr("<span>one</span><span class=\"marked\">&lt;script&gt;\uFFFD</span>"));
    EXPECT_THAT(markup, Not(::testing::ContainsRegex("<b>|<i>|style=|\x1b")));
    EXPECT_THAT(markup, HasSubstr("The rest is not shown."));
    EXPECT_LT(markup.size(), 20'000U);
    EXPECT_THAT(report::similar_message(sources, alike).text(),
                StartsWith(R"(<b>\x1b and Ζωή have programs that are 90% alike)"));
}

TEST(Templates, TakePhrasesByKeyAndMarkupByType) {
    EXPECT_EQ(rendered("{{report.total}} {{part}}", {{"part", report::Html{"<br>"}}}),
              "Σύνολο <br>");
}

TEST(Templates, KeepTheWhiteSpaceOfVerbatimText) {
    const document::Document text{{document::Verbatim{"\n 1\n\n"}}};
    EXPECT_THAT(rendered("  {{text}}", {{"text", text}}), HasSubstr("<pre>\n\n 1\n\n</pre>"));
    EXPECT_EQ(report::source_lines(" a\n\n", {}).markup, "<span> a</span><span></span>");
}

TEST(GreekReports, NameTheCauseOfACompileErrorAndOfACrash) {
    const auto work = [](judge::Status status, diagnose::Kind kind) {
        return classroom::work_of({{status}, {}, {{kind, 0, {}}}});
    };
    const std::string page = greek_overview(class_with({
        work(judge::Status::compile_error, diagnose::Kind::warning),
        work(judge::Status::compile_error, diagnose::Kind::portability),
        work(judge::Status::judged, diagnose::Kind::crash),
    }));
    EXPECT_THAT(page.substr(page.find("causes")),
                AllOf(HasSubstr(">2<"), HasSubstr(">σφάλμα μεταγλώττισης<"),
                      HasSubstr(">σφάλμα κατά την εκτέλεση<"), Not(HasSubstr("μεταγλωττιστή"))));
}

TEST(GreekReports, HaveDecimalCommas) {
    classroom::Gradebook marks = class_with({{judge::Status::judged, 27.5}});
    marks.out_of = 10;
    EXPECT_THAT(greek_overview(marks), AllOf(HasSubstr(">27,5<"), HasSubstr(">2,5<")));

    judge::Judgement judgement{
        .status = judge::Status::judged, .cause = {}, .points = 2.5, .max_points = 7.5};
    judgement.conditions.limits.cpu_seconds = 1.5;
    judge::TestResult& test = judgement.samples.emplace_back();
    test.outcome = judge::TestOutcome::partial;
    test.score = {1, 2};
    test.usage.cpu_seconds = 0.25;
    document::Document words = report::score_document(judgement);
    words.add(report::test_table(judgement.samples));
    words.add(document::Paragraph{report::summary_of(judgement)});
    EXPECT_THAT(document::plain_text(words, Language::greek),
                AllOf(HasSubstr("2,5 / 7,5"), HasSubstr("0,25 s"), HasSubstr("1,5 s"),
                      Not(HasSubstr("."))));
    EXPECT_THAT(document::plain_text(words, Language::english), HasSubstr("2.5 / 7.5"));
}

}  // namespace
}  // namespace trojka::testing
