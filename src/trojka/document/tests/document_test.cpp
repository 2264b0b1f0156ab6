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

TEST(Markdown, IsWrittenAsItWasReadButForLineBreaksAndComments) {
    const std::string table = "| a | b |\n|---|--:|\n| 1 | 2 |\n";
    const document::Document read = document::read_markdown(
        "# Title\n\n## Input\n\n$x_1$ to\n$10^{18}$\n\n<!-- here -->\n\n" + table,
        [](std::string_view comment, document::Document& so_far) {
            so_far.add(document::Verbatim{std::string(comment) + "\n"});
        });
    EXPECT_EQ(document::markdown_of(read, {}, Language::english),
              "# Title\n\n## Input\n\n$x_1$ to $10^{18}$\n\n```\n<!-- here -->\n```\n\n" + table);
}

TEST(Markdown, RefusesMarkupThatWouldBeLost) {
    for (const char* text : {"$a*b*c$", "- item", "<div>text</div>"})
        EXPECT_THROW(document::read_markdown(text, {}), std::invalid_argument) << text;
}

}  // namespace
}  // namespace trojka::testing
