#include "trojka/diagnose/patterns.hpp"

#include "support/text_tasks.hpp"
#include "trojka/diagnose/phrases.hpp"

namespace trojka::diagnose {
namespace {

/// Each output is followed by its answer.
using Texts = std::vector<std::string>;

const Phrase* pattern_in(const Texts& texts, bool has_checker = false) {
    Patterns patterns(R"(puts("Totl");)");
    for (std::size_t at = 0; at < texts.size(); at += 2)
        patterns.add(texts[at], texts[at + 1], has_checker);
    const std::optional<Note> note = patterns.note();
    return note ? note->message.phrase() : nullptr;
}

std::vector<std::pair<const Phrase*, Texts>> pattern_examples() {
    using namespace phrases;
    return {{&prints_nothing, {"\n", "5"}},
            {&invisible_characters, {"abc\xff", "abc"}},
            {&wrong_slash, {"4/n5/n", "4\n5\n"}},
            {&line_ends_differ, {"4 5 \n", "4 5\n"}},
            {&spacing_differs, {"1234", "1 2 3 4"}},
            {&case_differs, {"Yes", "YES", "ναι", "ΝΑΙ"}},
            {&accents_differ, {"οχι", "όχι"}},
            {&punctuation_differs, {"min 4, max 5.", "min: 4, max: 5"}},
            {&number_form_differs, {"0:1:0", "00:01:00", "1.5", "1.500000"}},
            {&rounding_differs, {"0.33", "0.3333"}},
            {&fraction_lost, {"2.00", "2.50", "7", "7.25"}},
            {&one_more, {"5", "4", "8", "7", "1", "0"}},
            {&one_less, {"4 6 8 10", "5 7 9 11"}},
            {&sign_differs, {"-4", "4", "7", "-7"}},
            {&word_differs, {"Totl 4", "Total 4"}},
            {&more_words, {"Totl is 4", "4"}},
            {&fewer_words, {"4 and 5", "from 4 and to 5"}},
            {&reversed_order, {"4 3 9 1", "1 9 3 4"}},
            {&order_differs, {"1 3 2", "1 2 3", "8 4 6", "4 6 8"}},
            {&stops_early, {"1 2 3 4", "1 2 3 4 5"}},
            {&more_values, {"7 0 9", "7 9", "1 4 4", "1 4"}},
            {&fewer_values, {"2", "1 2", "7 9", "7 8 9", "5", "4 5"}},
            {&same_output, {"0", "15", "0", "24", "0", "37"}}};
}

TEST(Pattern, IsNamedOnlyWhileItHoldsOnEveryWrongOutput) {
    for (auto [phrase, texts] : pattern_examples()) {
        EXPECT_EQ(pattern_in(texts), phrase) << phrase->key();
        texts.insert(texts.end(), {"63 other", "908 words"});
        EXPECT_EQ(pattern_in(texts), nullptr) << phrase->key();
    }
}

TEST(Pattern, IsNotNamedIfSmallTestsCouldShowItByChance) {
    for (const Texts& texts :
         std::vector<Texts>{{"5", "4"},
                            {"5", "4", "5", "4", "5", "4"},
                            {"3", "4", "6", "7"},
                            {"-4", "4"},
                            {"2", "2.5"},
                            {"12", "1 2"},
                            {"2 1", "1 2"},
                            {"1", "12"},
                            {"1", "1 2"},
                            {"0 7", "7"},
                            {"0", "15", "0", "24"},
                            {"yes", "no"},
                            {std::string(200000, 'a'), std::string(200000, 'b')}})
        EXPECT_EQ(pattern_in(texts), nullptr) << texts[0] << " for " << texts[1];
}

TEST(Pattern, DoesNotAskForTheAnswersOrderOrLengthWhereACheckerTakesOthers) {
    EXPECT_EQ(pattern_in({"1 3 2", "1 2 3", "8 4 6", "4 6 8"}, true), nullptr);
    EXPECT_EQ(pattern_in({"2", "1 2", "7 9", "7 8 9", "5", "4 5"}, true), nullptr);
}

}  // namespace
}  // namespace trojka::diagnose
