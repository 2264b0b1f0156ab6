#include "trojka/report/similar.hpp"

#include <algorithm>
#include <span>

#include "trojka/files/paths.hpp"
#include "trojka/report/html.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/text/utf8.hpp"
#include "trojka/text/words.hpp"

namespace trojka::report {
namespace {

using classroom::HandedIn;
using classroom::SimilarPair;
using classroom::SimilarWork;

Message pair_message(const std::string& first, const std::string& second, unsigned percent) {
    return Message(phrases::similar_pair, text::printable(first), text::printable(second), percent);
}

View side_view(const HandedIn& side, const std::vector<bool>& shared_lines) {
    constexpr std::size_t most_lines = 1000;
    const std::string source =
        text::with_unix_lines(side.source.substr(0, classroom::longest_compared));
    std::size_t end = 0;
    for (std::size_t line = 0; line < most_lines; ++line)
        end = std::min(source.find('\n', end), source.size()) + 1;
    const auto is_shared = [&](std::size_t line) {
        return line <= shared_lines.size() && shared_lines[line - 1];
    };
    return {{"student", text::printable(side.student)},
            {"file", text::printable(files::name_of(side.filename))},
            {"lines", marked_lines(source.substr(0, end), is_shared)},
            {"is_cut", end < source.size() || side.source.size() > classroom::longest_compared}};
}

Html side_by_side(const HandedIn& first, const HandedIn& second, const SimilarPair& pair,
                  Language language) {
    const Views sides{side_view(first, pair.first_lines), side_view(second, pair.second_lines)};
    return render("side_by_side.html", {{"sides", sides}}, language);
}

std::span<const SimilarWork> shown_pairs(const classroom::Gradebook& marks) {
    constexpr std::size_t most = 50;
    return std::span(marks.similar).first(std::min(marks.similar.size(), most));
}

Message pair_line(const classroom::Gradebook& marks, const SimilarWork& work) {
    return Message(phrases::named, marks.tasks[work.task]->facts.name,
                   similar_message(marks, work));
}

Message unshown_pairs(const classroom::Gradebook& marks) {
    const std::size_t count = marks.similar.size() - shown_pairs(marks).size();
    return count == 0 ? Message() : Message(phrases::more_pairs, count);
}

}  // namespace

Message similar_message(const std::vector<HandedIn>& sources, const SimilarPair& pair) {
    return pair_message(sources[pair.first].student, sources[pair.second].student, pair.percent);
}

Html similar_fragment(const std::vector<HandedIn>& sources, const SimilarPair& pair,
                      Language language) {
    return side_by_side(sources[pair.first], sources[pair.second], pair, language);
}

Message similar_message(const classroom::Gradebook& marks, const SimilarWork& work) {
    return pair_message(marks.students[work.pair.first].label,
                        marks.students[work.pair.second].label, work.pair.percent);
}

document::Document similar_document(const classroom::Gradebook& marks) {
    document::Document document;
    if (marks.similar.empty()) return document;
    document.heading(phrases::similar_title);
    for (const SimilarWork& work : shown_pairs(marks))
        document.add(document::Paragraph{pair_line(marks, work)});
    if (const Message more = unshown_pairs(marks); !more.empty())
        document.add(document::Paragraph{more});
    document.paragraph(phrases::similar_hint);
    document.paragraph(phrases::similar_page);
    return document;
}

View similar_view(const classroom::Gradebook& marks, Language language) {
    if (marks.similar.empty()) return {};
    Views pairs;
    pairs.reserve(shown_pairs(marks).size());
    for (const SimilarWork& work : shown_pairs(marks)) {
        const Html sources =
            side_by_side(marks.handed_in(work.pair.first, work.task),
                         marks.handed_in(work.pair.second, work.task), work.pair, language);
        pairs.push_back({{"message", pair_line(marks, work)}, {"sources", sources}});
    }
    return {{"pairs", pairs}, {"more", unshown_pairs(marks)}};
}

}  // namespace trojka::report
