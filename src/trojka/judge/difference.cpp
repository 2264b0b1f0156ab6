#include "trojka/judge/difference.hpp"

#include <algorithm>

#include "trojka/judge/compare.hpp"
#include "trojka/judge/phrases.hpp"
#include "trojka/portable/escape.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::judge {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

/// The bytes of a text that differ from the other text's.
struct Span {
    std::string_view text;
    std::size_t start = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string part() const { return std::string(text.substr(start, end - start)); }

    void take_next_word() {
        start = std::min(text.find_first_not_of(blanks, end), text.size());
        end = std::min(text.find_first_of(blanks, start), text.size());
    }

    void take_next_line() {
        start = end;
        end = std::min(text.find('\n', start), text.size() - 1) + 1;
    }

    [[nodiscard]] bool is_within_a_character(std::size_t at) const {
        return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xc0U) == 0x80;
    }
};

/// Drops what the two spans begin and end with alike, in whole characters.
void narrow(Span& one, Span& other) {
    const auto are_left = [&] { return one.start < one.end && other.start < other.end; };
    while (are_left() && one.text[one.start] == other.text[other.start]) ++one.start, ++other.start;
    while (are_left() && one.text[one.end - 1] == other.text[other.end - 1]) --one.end, --other.end;
    for (Span* const span : {&one, &other}) {
        while (span->start > 0 && span->is_within_a_character(span->start)) --span->start;
        while (span->is_within_a_character(span->end)) ++span->end;
    }
}

std::string visible(std::string_view bytes) {
    std::string shown;
    while (!bytes.empty()) {
        const auto [code, length] = portable::first_character(bytes);
        const std::string_view character = bytes.substr(0, std::max<std::size_t>(length, 1));
        bytes.remove_prefix(character.size());
        if (const std::size_t at = std::string_view(" \t\n").find(character);
            at != std::string::npos) {
            shown += std::array{"·", "→", "↵"}.at(at);
        } else if (length > 1 &&
                   (code == 0xa0 || (code >= 0x2000 && code <= 0x200f) || code == 0xfeff)) {
            shown += "<" + text::code_point_name(character) + ">";
        } else {
            shown += text::printable(text::escaped_utf8(character));
        }
    }
    return shown;
}

void add_line(document::Document& document, const Phrase& words, const Span& span) {
    constexpr std::size_t reach = 24;
    const std::string_view before = span.text.substr(0, span.start);
    const std::size_t line_start = before.rfind('\n') + 1;
    const std::size_t line_end =
        std::min(span.text.find('\n', span.start), span.text.size() - 1) + 1;
    std::size_t first = std::max(line_start + reach, span.start) - reach;
    std::size_t last = std::max(span.start, std::min(line_end, span.start + 2 * reach));
    while (first < span.start && span.is_within_a_character(first)) ++first;
    while (last > span.start && span.is_within_a_character(last)) --last;
    const auto between = [&](std::size_t from, std::size_t to) {
        return visible(span.text.substr(from, to - from));
    };
    const std::string lead = (first > line_start ? "…" : "") + between(first, span.start);
    const std::size_t marks = text::width_of(between(span.start, std::min(span.end, last)));
    document.paragraph(words, std::to_string(std::ranges::count(before, '\n') + 1));
    document.add(document::Verbatim{lead + between(span.start, last) +
                                    (last < line_end ? "…\n" : "\n") +
                                    std::string(text::width_of(lead), ' ') +
                                    std::string(std::max<std::size_t>(marks, 1), '^') + "\n"});
}

/// Moves both spans on until they differ. Tells whether they did before the texts ended.
template <class Same>
bool find_first(Span& output, Span& answer, void (Span::*take_next)(), Same are_same) {
    for (output.end = answer.end = 0;
         output.end < output.text.size() || answer.end < answer.text.size();) {
        (output.*take_next)();
        (answer.*take_next)();
        if (output.part() != answer.part() && !are_same(output.part(), answer.part())) return true;
    }
    return false;
}

}  // namespace

document::Document difference_of(const task::Comparison& comparison, const std::string& output,
                                 const std::string& answer) {
    const auto* const words = std::get_if<task::Words>(&comparison);
    const auto* const floats = std::get_if<task::Floats>(&comparison);
    if ((words == nullptr && floats == nullptr) || output.empty()) return {};
    const auto are_same = [&](const std::string& one, const std::string& other) {
        return (words != nullptr ? compare(*words, one, other) : compare(*floats, one, other))
                   .outcome == Outcome::accepted;
    };
    Span got{output};
    Span wanted{answer};
    if (!find_first(got, wanted, &Span::take_next_word, are_same) &&
        !find_first(got, wanted, &Span::take_next_line, [&](const auto& one, const auto& other) {
            return !one.empty() && !other.empty() && are_same(one, other);
        }))
        return {};
    narrow(got, wanted);
    document::Document document;
    document.heading(phrases::first_difference);
    add_line(document, phrases::line_of_output, got);
    add_line(document, phrases::line_of_answer, wanted);
    // A Greek letter and its Latin twin cannot be told apart by eye.
    const auto is_one_letter = [](const std::string& part) {
        return text::is_utf8(part) && text::width_of(part) == 1;
    };
    if (is_one_letter(got.part()) && is_one_letter(wanted.part()) &&
        got.part().size() != wanted.part().size())
        document.paragraph(phrases::code_points, text::code_point_name(got.part()),
                           text::code_point_name(wanted.part()));
    return document;
}

}  // namespace trojka::judge
