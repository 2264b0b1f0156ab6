#include "support/text_tasks.hpp"
#include "trojka/document/convert.hpp"

namespace trojka::testing {
namespace {

TEST(Svg, EscapesTextAndAttributes) {
    const document::Picture picture{
        .boxes = {}, .arrows = {}, .labels = {}, .caption = {Message("\"><b>&amp;")}};
    EXPECT_THAT(document::svg_of(picture, Language::english),
                AllOf(HasSubstr("aria-label=\"&quot;&gt;&lt;b&gt;&amp;amp;\""),
                      HasSubstr(">&quot;&gt;&lt;b&gt;&amp;amp;</text>")));
}

}  // namespace
}  // namespace trojka::testing
