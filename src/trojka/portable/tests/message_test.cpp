#include "trojka/portable/message.hpp"

#include "support/text_tasks.hpp"
#include "trojka/portable/escape.hpp"

namespace trojka::testing {
namespace {

constexpr Phrase pair{"test.pair", "{0} and {1}", "{1} και {0}"};

TEST(Message, WordsNestedArgumentsInEitherLanguage) {
    const Message message(pair, 7U, Message(pair, std::string("x"), UINT64_MAX));
    EXPECT_EQ(message.text(), "7 and x and 18446744073709551615");
    EXPECT_EQ(message.text(Language::greek), "18446744073709551615 και x και 7");
}

TEST(Message, NeverReadsAnArgumentAsAPattern) {
    EXPECT_EQ(Message(pair, std::string("{1}"), 2U).text(), "{1} and 2");
}

TEST(Phrase, NeedsBothLanguagesWithTheSameArguments) {
    EXPECT_THROW(Phrase("key", "text", ""), std::logic_error);
    EXPECT_THROW(Phrase("key", "", "κείμενο"), std::logic_error);
    EXPECT_THROW(Phrase("key", "{0} {1}", "{0}"), std::logic_error);
    EXPECT_THROW(Phrase("key", "{0}", "{0} {"), std::logic_error);
    EXPECT_THROW(Phrase("key", "{0}", "{0 }"), std::logic_error);
}

TEST(Quotation, IsShortAndPrintable) {
    EXPECT_EQ(portable::quotation("a\x1b\"\\α\xce\u200b"), R"("a\x1b\x22\x5cα\xce\xe2\x80\x8b")");
    EXPECT_EQ(portable::quotation(std::string(1000, 'x')), '"' + std::string(24, 'x') + "...\"");
}

TEST(Score, IsWrittenAsADecimal) {
    EXPECT_EQ(portable::decimal_text({35, 2}), "17.5");
    EXPECT_EQ(portable::decimal_text({110, 1}), "110");
    EXPECT_EQ(portable::decimal_text({1, 20}), "0.05");
    EXPECT_EQ(portable::decimal_text({1, 3}), "0.333333333");
}

TEST(Score, IsKeptInLowestTerms) {
    EXPECT_EQ(Score(5, 10), Score(1, 2));
    EXPECT_EQ(Score(0, 10), Score());
    EXPECT_EQ(Score(6, 10).denominator(), 5);
}

}  // namespace
}  // namespace trojka::testing
