#include "trojka/diagnose/patterns.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "trojka/diagnose/phrases.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/regex.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::diagnose {
namespace {

using Items = std::vector<std::string>;
/// A pair that does not fit has no weight.
using Weight = std::optional<int>;

/// A pattern is named when its pairs weigh this much.
constexpr int enough = 6;

/// A text, in the forms that the patterns compare.
struct Side {
    explicit Side(const std::string& bytes) : whole(bytes), words(text::words_of(bytes)) {
        static const text::Regex item(
            R"(((?:(?<![\w.])-)?\d+(?:\.\d+)?(?:e[-+]?\d+)?|[a-z\x80-\xff]+))");
        for (const std::string& word : words) solid += word;
        for (text::Match& match : item.search_all(text::case_folded(bytes), bytes.size()))
            items.push_back(std::move(match.groups[0]));
    }

    const std::string& whole;
    Items words;
    /// The text without its white space.
    std::string solid;
    /// The numbers, and the runs of letters without their case.
    Items items;
};

struct Pair {
    Side got;
    Side wanted;
    std::string_view source;
    bool has_checker;
    bool repeats_first_output;
};

Weight surely(bool fits) { return fits ? Weight(enough) : std::nullopt; }

/// Two or three small pairs that fit are evidence, and so is one long one.
Weight likely(bool fits, std::size_t items, int pairs_needed = 2) {
    constexpr std::size_t long_pair = 4;
    return fits ? Weight(items >= long_pair ? enough : enough / pairs_needed) : std::nullopt;
}

bool is_number(const std::string& item) {
    return std::isdigit(static_cast<unsigned char>(item.back())) != 0;
}

bool is_subsequence(const Items& part, const Items& whole) {
    auto next = part.begin();
    for (const std::string& item : whole) {
        if (next != part.end() && *next == item) ++next;
    }
    return next == part.end() && !part.empty() && part.size() < whole.size();
}

Items numbers_of(Items items) {
    std::erase_if(items, std::not_fn(is_number));
    return items;
}

/// Whether the output has the answer's words once this pattern's matches are replaced.
Weight fits_without(const Pair& pair, const text::Regex& pattern, const char* replacement) {
    const std::string mended = pattern.replaced(pair.got.whole, replacement);
    return surely(mended != pair.got.whole && text::words_of(mended) == pair.wanted.words);
}

struct Number {
    explicit Number(const std::string& item) : value(text::number_in(item).value_or(NAN)) {
        const std::size_t point = item.find('.');
        if (point != std::string::npos) last_place = std::pow(0.1, item.size() - point - 1);
    }

    double value;
    double last_place = 1;
};

/// Counts the different numbers that differ, if nothing else does and each fits the relation.
std::optional<std::size_t> numbers_that_fit(const Pair& pair,
                                            bool (*relation)(const Number&, const Number&)) {
    // A double holds every whole number below this one.
    constexpr double exact = 9e15;
    if (pair.got.items.size() != pair.wanted.items.size()) return std::nullopt;
    std::set<std::string> different;
    for (auto wanted = pair.wanted.items.begin(); const std::string& got : pair.got.items) {
        const std::string& right = *wanted++;
        if (got == right) continue;
        if (!is_number(got) || !is_number(right) || !(std::abs(Number(right).value) < exact) ||
            !relation(Number(got), Number(right)))
            return std::nullopt;
        different.insert(right);
    }
    return different.empty() ? std::nullopt : std::optional(different.size());
}

template <bool (*relation)(const Number&, const Number&), int pairs_needed>
Weight on_numbers(const Pair& pair) {
    const std::optional<std::size_t> count = numbers_that_fit(pair, relation);
    return likely(count.has_value(), count.value_or(0), pairs_needed);
}

bool is_equal(const Number& got, const Number& wanted) { return got.value == wanted.value; }
bool is_one_more(const Number& got, const Number& wanted) { return got.value == wanted.value + 1; }
bool is_one_less(const Number& got, const Number& wanted) { return got.value == wanted.value - 1; }
bool is_negated(const Number& got, const Number& wanted) { return got.value == -wanted.value; }

bool is_rounded(const Number& got, const Number& wanted) {
    const double error = std::abs(got.value - wanted.value);
    const double coarser = std::max(got.last_place, wanted.last_place);
    if (coarser == 1) return error == 0;
    return error <= 1e-5 * std::abs(wanted.value) ||
           (got.last_place != wanted.last_place && error <= 0.51 * coarser);
}

bool is_truncated(const Number& got, const Number& wanted) {
    return got.value == std::trunc(wanted.value) && wanted.last_place < 1;
}

Weight has_invisible(const Pair& pair) {
    static const text::Regex invisible(
        R"([\x00-\x08\x0e-\x1f\x7f\xfe\xff]|\xef\xbb\xbf|\xc2\xa0|\xe2\x80\x8b)");
    const Weight dropped = fits_without(pair, invisible, "");
    return dropped ? dropped : fits_without(pair, invisible, " ");
}

Weight has_wrong_slash(const Pair& pair) {
    static const text::Regex slash(R"([/\\]n)");
    return fits_without(pair, slash, "\n");
}

Weight differs_at_line_ends(const Pair& pair) {
    static const text::Regex ends(R"([ \t\r]++(?=\n|\z)|\s++\z)");
    return surely(ends.replaced(pair.got.whole, "") == ends.replaced(pair.wanted.whole, ""));
}

Weight differs_in_spacing(const Pair& pair) {
    if (pair.got.words == pair.wanted.words) return enough;
    return likely(pair.got.solid == pair.wanted.solid, pair.got.solid.size());
}

/// Only a word that the source spells out can be misspelt there.
Weight has_another_word(const Pair& pair) {
    constexpr std::size_t most_words = 10;
    constexpr std::size_t longest_word = 60;
    if (pair.got.items.size() != pair.wanted.items.size()) return std::nullopt;
    const std::string source = text::case_folded(pair.source);
    std::set<std::pair<std::string, std::string>> pairs;
    for (auto wanted = pair.wanted.items.begin(); const std::string& got : pair.got.items) {
        const std::string& right = *wanted++;
        if (got == right || !pairs.emplace(got, right).second) continue;
        if (is_number(got) || is_number(right) || got.size() < 3 || pairs.size() > most_words ||
            std::max(got.size(), right.size()) > longest_word ||
            !text::Regex(R"(["'][^"'\n]*)" + got).is_in(source) ||
            text::Regex("(?<![a-z])" + right + "(?![a-z])").is_in(source))
            return std::nullopt;
    }
    return surely(!pairs.empty());
}

Weight has_more_words(const Pair& pair) {
    return surely(is_subsequence(pair.wanted.items, pair.got.items) &&
                  !numbers_of(pair.wanted.items).empty() &&
                  numbers_of(pair.got.items) == numbers_of(pair.wanted.items));
}

Weight lacks_words(const Pair& pair) {
    const Items numbers = numbers_of(pair.got.items);
    return likely(is_subsequence(pair.got.items, pair.wanted.items) && !numbers.empty() &&
                      numbers == numbers_of(pair.wanted.items),
                  pair.got.solid.size());
}

Weight is_reversed(const Pair& pair) {
    const Items& got = pair.got.items;
    return likely(got != pair.wanted.items && Items(got.rbegin(), got.rend()) == pair.wanted.items,
                  got.size());
}

/// Where a checker takes several orders, the answer's is not the one to reach.
Weight is_reordered(const Pair& pair) {
    Items got = pair.got.items;
    Items wanted = pair.wanted.items;
    const bool differs = got != wanted;
    std::ranges::sort(got);
    std::ranges::sort(wanted);
    return likely(differs && got == wanted && !pair.has_checker, 0);
}

Weight stops_early(const Pair& pair) {
    const std::string& got = pair.got.solid;
    if (got.empty()) return 0;
    return likely(pair.wanted.solid.starts_with(got) && got != pair.wanted.solid &&
                      (pair.got.items.size() < pair.wanted.items.size() || !pair.has_checker),
                  pair.got.items.size(), pair.got.items.size() < pair.wanted.items.size() ? 2 : 3);
}

struct Pattern {
    const Phrase* phrase;
    Weight (*weigh)(const Pair&);
    bool is_of_form = false;
    const char* setting = nullptr;
};

/// Of those that hold, the first is named.
constexpr auto patterns = std::to_array<Pattern>({
    {&phrases::prints_nothing,
     [](const Pair& pair) { return surely(pair.got.solid.empty() && !pair.wanted.solid.empty()); }},
    {&phrases::invisible_characters, has_invisible, true},
    {&phrases::wrong_slash, has_wrong_slash, true},
    {&phrases::line_ends_differ, differs_at_line_ends, true, "compare: tokens"},
    {&phrases::spacing_differs, differs_in_spacing, true},
    {&phrases::case_differs,
     [](const Pair& pair) {
         return surely(pair.got.solid != pair.wanted.solid &&
                       text::case_folded(pair.got.solid) == text::case_folded(pair.wanted.solid));
     },
     true, "compare: ignore-case"},
    {&phrases::accents_differ,
     [](const Pair& pair) {
         return surely(pair.got.items != pair.wanted.items &&
                       text::folded(pair.got.whole) == text::folded(pair.wanted.whole));
     },
     true},
    {&phrases::punctuation_differs,
     [](const Pair& pair) {
         return surely(pair.got.items == pair.wanted.items && !pair.got.items.empty());
     },
     true},
    {&phrases::number_form_differs, on_numbers<is_equal, 1>, true, "tolerance"},
    {&phrases::rounding_differs, on_numbers<is_rounded, 1>, true, "tolerance"},
    {&phrases::fraction_lost, on_numbers<is_truncated, 2>},
    {&phrases::one_more, on_numbers<is_one_more, 3>},
    {&phrases::one_less, on_numbers<is_one_less, 3>},
    {&phrases::sign_differs, on_numbers<is_negated, 2>},
    {&phrases::word_differs, has_another_word, true},
    {&phrases::more_words, has_more_words, true},
    {&phrases::fewer_words, lacks_words, true},
    {&phrases::reversed_order, is_reversed},
    {&phrases::order_differs, is_reordered},
    {&phrases::stops_early, stops_early},
    {&phrases::more_values,
     [](const Pair& pair) {
         return likely(is_subsequence(pair.wanted.items, pair.got.items),
                       pair.wanted.items.size() / 2);
     }},
    {&phrases::fewer_values,
     [](const Pair& pair) {
         return likely(!pair.has_checker && is_subsequence(pair.got.items, pair.wanted.items),
                       pair.got.items.size() / 2, 3);
     }},
    {&phrases::same_output,
     [](const Pair& pair) { return likely(pair.repeats_first_output, 0, 3); }},
});

const Pattern& pattern_of(const Note& note) {
    return *std::ranges::find(patterns, note.fixed_words.phrase(), &Pattern::phrase);
}

}  // namespace

bool has_checker(const task::Task& task, const task::Test& test) {
    return task.built_in != nullptr || ruling_program(*test.comparison) != nullptr;
}

Patterns::Patterns(std::string_view source) : source_(source), weights_(patterns.size(), 0) {}

void Patterns::add(const judge::RunnableTask& task, const task::Test& test,
                   const judge::TestRun& run) {
    const judge::TestOutcome outcome = run.result.outcome;
    if (outcome == judge::TestOutcome::accepted || !judge::was_checked(outcome) ||
        task.is_interactive() || std::ranges::none_of(weights_, &Weight::has_value))
        return;
    try {
        add(run.output, task.answer(test), has_checker(task, test));
    } catch (const std::runtime_error&) {
        // An output that is too hard to match must not cost the score.
        std::ranges::fill(weights_, std::nullopt);
    }
}

void Patterns::add(const std::string& output, const std::string& answer, bool has_checker) {
    // Longer texts would delay the score.
    constexpr std::size_t longest = 256 << 10;
    if (output == answer || std::max(output.size(), answer.size()) > longest) {
        std::ranges::fill(weights_, std::nullopt);
        return;
    }
    if (!seen_.insert(std::hash<std::string>()(output + '\0' + answer)).second) return;
    if (!first_output_) first_output_ = output;
    const Pair pair{Side(output), Side(answer), source_, has_checker, output == first_output_};
    for (auto weight = weights_.begin(); const Pattern& pattern : patterns) {
        const Weight more = *weight ? pattern.weigh(pair) : std::nullopt;
        *weight = more ? Weight(weight->value_or(0) + *more) : std::nullopt;
        ++weight;
    }
}

std::optional<Note> Patterns::note() const {
    const auto found =
        std::ranges::find_if(weights_, [](Weight weight) { return weight >= enough; });
    if (found == weights_.end()) return std::nullopt;
    const Message message(*patterns.at(static_cast<std::size_t>(found - weights_.begin())).phrase);
    return Note{Kind::pattern, 0, message, message};
}

bool is_of_form(const Note& pattern) { return pattern_of(pattern).is_of_form; }

const char* setting_that_accepts(const Note& pattern) { return pattern_of(pattern).setting; }

}  // namespace trojka::diagnose
