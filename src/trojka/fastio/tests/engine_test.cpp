// Tests every engine against the portable path, with numbers and faults across block edges.
#include <array>

#include "support/text_tasks.hpp"
#include "trojka/fastio/number_line.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/portable/tolerant_reader.hpp"

namespace trojka::testing {
namespace {

using portable::Random;

constexpr Phrase number_name{"test.number_name", "number_name {0}", "το στοιχείο {0}"};
constexpr std::uint64_t largest_entry = 999'999'999'999;

std::string read_numbers(portable::Source& source, std::size_t count) {
    portable::TolerantReader reader(source);
    try {
        const auto values = reader.list_line<std::uint64_t>(
            count, portable::InRange(number_name, 1, largest_entry));
        reader.finish();
        return line_of(values);
    } catch (const InputError& error) {
        return error.what();
    }
}

void expect_engines_agree(const std::string& text, std::size_t count, std::size_t block_bytes) {
    portable::TextSource whole(text);
    const std::string expected = read_numbers(whole, count);
    for (const fastio::Engine& engine : engines_with_blocks(block_bytes)) {
        auto source = text_source(text, engine);
        ASSERT_EQ(read_numbers(source, count), expected) << describe(engine) << "\n" << text;
    }
}

std::uint64_t random_number(Random& random, std::uint64_t max_digits) {
    std::uint64_t limit = 1;
    for (auto digits = random.between(1, max_digits); digits > 0; --digits) limit *= 10;
    return random.below(4) == 0 ? random.pick(std::array{limit / 10, limit - 1})
                                : random.between(limit / 10, limit - 1);
}

/// The kernels can parse most of the text, but one number in `rarity` is long or oddly spaced.
std::string random_text(Random& random, std::size_t count, std::uint64_t rarity) {
    constexpr std::array separators{"\n", "\r\n", "\t", "   ", " \n\n", "\xc2\xa0", "\xef\xbb\xbf"};
    const std::uint64_t digits = random.between(1, 8);
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        if (random.below(rarity) == 0) text.append(random.below(12), '0');
        text += std::to_string(random_number(random, random.below(rarity) == 0 ? 12 : digits));
        text += random.below(rarity / 4) == 0 ? random.pick(separators) : " ";
    }
    return text;
}

TEST(Engines, EndWithThePortableOne) {
    const auto engines = fastio::supported_engines();
    EXPECT_TRUE(engines.front().tuned);
    EXPECT_FALSE(engines.back().tuned);
}

// Without this test, a kernel that always gave up would pass every comparison.
TEST(Engines, ParsePlainTextAhead) {
    for (const fastio::Engine& engine : engines_with_blocks(4096)) {
        if (!engine.kernels) continue;
        auto source = text_source("5\n99999999 1\r\n00000007\t20 3", engine);
        const portable::ParsedRange parsed = source.next_block().parsed;
        const auto [values, count] = parsed.numbers;
        EXPECT_THAT(std::vector(values, values + count), ElementsAre(99'999'999, 1, 7, 20));
        EXPECT_EQ(parsed.line_breaks, 2U);
    }
}

TEST(Engines, ReadTheSameNumbersWhereverBlocksEnd) {
    Random random(1);
    for (std::size_t block_bytes = 1; block_bytes <= 140; ++block_bytes) {
        const std::size_t count = 20 * block_bytes;
        expect_engines_agree(random_text(random, count, 200), count, block_bytes);
    }
    for (const std::size_t block_bytes : {2047U, 2048U, 2049U, 4200U}) {
        expect_engines_agree(random_text(random, 100'000, 20'000), 100'000, block_bytes);
    }
}

TEST(Engines, ReadTheDensestText) {
    constexpr std::size_t count = 70'000;
    expect_engines_agree(line_of(std::vector(count, 7)), count, std::size_t{1} << 16);
}

TEST(Engines, WordTheSameFaultAtEveryOffset) {
    constexpr std::size_t count = 1200;
    constexpr std::size_t block_bytes = 67;
    const std::vector<std::string> faults{
        "x", " 0 ", std::string(25, '9'), "\xc2", "\xef\xbb", "\xff\xfe", {'\0'}, "/", ":", " 5 "};
    Random random(2);
    const std::string text = random_text(random, count, 400);
    for (const std::string& fault : faults) {
        for (std::size_t offset = 0; offset <= block_bytes; ++offset) {
            const std::size_t at = random.below(text.size() / block_bytes) * block_bytes + offset;
            expect_engines_agree(std::string(text).insert(at, fault), count, block_bytes);
        }
    }
    for (std::size_t cut = 0; cut <= block_bytes; ++cut) {
        expect_engines_agree(text.substr(0, text.size() - cut), count, block_bytes);
        expect_engines_agree(text, count - cut, block_bytes);
    }
}

TEST(Engines, RejectEveryStrayByte) {
    std::string text = line_of(std::vector(60, 123));
    for (int byte = 0; byte < 256; ++byte) {
        text[101] = static_cast<char>(byte);
        expect_engines_agree(text, 60, 256);
    }
}

TEST(Engines, PrintTheSameLine) {
    Random random(3);
    for (const std::size_t count : {1U, 7U, 8U, 9U, 100U, 5000U, 20'001U}) {
        std::vector<std::uint32_t> values(count);
        for (std::uint32_t& value : values) {
            value = static_cast<std::uint32_t>(random_number(random, 8));
            if (random.below(500) == 0) value = random.pick(std::array{100'000'000U, UINT32_MAX});
            if (random.below(50) == 0) value = 0;
        }
        for (const fastio::Engine& engine : engines_with_blocks(random.between(1, 400))) {
            StringSink sink;
            fastio::write_number_line(sink, values, engine);
            ASSERT_EQ(sink.text(), line_of(values)) << describe(engine);
        }
    }
}

}  // namespace
}  // namespace trojka::testing
