#include "support/text_tasks.hpp"
#include "trojka/portable/strict_reader.hpp"
#include "trojka/portable/tolerant_reader.hpp"

namespace trojka::testing {
namespace {

using portable::InRange;

constexpr Phrase count_name{"test.count_name", "the count", "το πλήθος"};
constexpr Phrase item{"test.item", "item {0}", "το στοιχείο {0}"};

/// Reads a count and that many numbers. Returns them as a line, or the fault.
template <class Reader>
std::string read_list(std::string_view text) {
    portable::TextSource source(text);
    Reader reader(source);
    try {
        const std::size_t size = reader.size_line(InRange(count_name, 1, 100'000'000));
        const auto values =
            reader.template list_line<std::uint64_t>(size, InRange(item, 0, UINT64_MAX));
        reader.finish();
        return line_of(values);
    } catch (const InputError& error) {
        return error.what();
    }
}

constexpr auto tolerant = read_list<portable::TolerantReader>;
constexpr auto strict = read_list<portable::StrictReader>;

TEST(TolerantReader, TakesAnySpacingAndLeadingZeros) {
    for (const std::string& text : saved_forms("3\n10 0 7\n")) {
        EXPECT_EQ(tolerant(text), "10 0 7\n");
    }
    EXPECT_EQ(tolerant("2\r1\r" + std::string(50, '0') + "2"), "1 2\n");
    EXPECT_EQ(tolerant("2 1\xef\xbb\xbf"
                       "2"),
              "1 2\n");
}

TEST(TolerantReader, TakesEvery64BitValueAndNoMore) {
    EXPECT_EQ(tolerant("1 18446744073709551615"), "18446744073709551615\n");
    for (const std::string number : {"18446744073709551616", "18446744073709551620",
                                     "36893488147419103233", "184467440737095516150"}) {
        EXPECT_EQ(tolerant("1 " + number),
                  "line 1, column 3: \"" + number + "\" is too large: it does not fit in 64 bits");
    }
}

TEST(TolerantReader, NamesThePlaceAndTheCause) {
    EXPECT_EQ(tolerant(""), "line 1, column 1: the input is empty");
    EXPECT_EQ(tolerant("3\n1 2"), "line 2, column 4: too few numbers: item 3 is missing");
    EXPECT_EQ(tolerant("1\n1\n 9"),
              "line 3, column 2: too many numbers: 9 comes after the last one expected");
    EXPECT_EQ(tolerant("2\r\n1 2.5\r\n"),
              R"(line 2, column 3: "2.5" is not a number: "." is not a digit)");
    EXPECT_EQ(tolerant("1\n-4"),
              R"(line 2, column 1: "-4" is negative, and no number here may be)");
    EXPECT_EQ(tolerant("0"), "line 1, column 1: the count must be from 1 to 100000000, but is 0");
}

TEST(TolerantReader, CountsColumnsAsAnEditorDoes) {
    EXPECT_THAT(tolerant("\xef\xbb\xbf"
                         "2\xc2\xa0"
                         "1 x"),
                StartsWith("line 1, column 5: "));
}

TEST(TolerantReader, AddsTheEncodingAdviceOnlyOutsideUtf8) {
    for (const std::string& text :
         {utf16("1\n1\n"), std::string("1 1\xc2"), std::string("1 \xef\xbb 1")}) {
        EXPECT_THAT(tolerant(text), AllOf(HasSubstr("ASCII or UTF-8"), HasSubstr("UTF-16")));
    }
    EXPECT_THAT(tolerant("1 xα"), Not(HasSubstr("UTF")));
}

TEST(TolerantReader, BelievesAClaimedSizeOnlyAsNumbersArrive) {
    class Watcher final : public portable::Source {
    public:
        portable::Block next_block() override { return text.next_block(); }
        void will_fill(void* /*memory*/, std::size_t bytes) override { allocated += bytes; }

        portable::TextSource text{"1 2 3"};
        std::size_t allocated = 0;
    } source;
    portable::TolerantReader reader(source);
    EXPECT_THROW(reader.list_line<std::uint64_t>(100'000'000, InRange(item, 0, 9)), InputError);
    EXPECT_GT(source.allocated, 0U);
    EXPECT_LT(source.allocated, 5'000'000U);
}

TEST(StrictReader, TakesOnlyTheContestForm) {
    EXPECT_EQ(strict("3\n10 0 7\n"), "10 0 7\n");
    for (const std::string& text : saved_forms("3\n10 0 7\n")) {
        EXPECT_THAT(strict(text), StartsWith("line ")) << text;
    }
}

TEST(StrictReader, NamesThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "line 1, column 1: the input is empty"},
        {"2\n1  2\n", "line 2, column 3: expected item 2, but found a space"},
        {"2\n1 2 \n", "line 2, column 4: expected a line break (LF), but found a space"},
        {"2\n1 2", "line 2, column 4: expected a line break (LF), but found the end of the file"},
        {"2\n1\n2\n", "line 2, column 2: too few numbers: item 2 is missing"},
        {"2\n1 02\n", "line 2, column 3: item 2 has a leading zero"},
        {"1\n1\n\n", "line 3, column 1: expected the end of the file, but found a line break"},
        {"1\r\n1\r\n", "line 1, column 2: expected a line break (LF), but found a carriage"},
        {"1\n18446744073709551616\n", "line 2, column 1: \"18446744073709551616\" is too large"}};
    for (const auto& [text, fault] : cases) EXPECT_THAT(strict(text), StartsWith(fault));
}

}  // namespace
}  // namespace trojka::testing
