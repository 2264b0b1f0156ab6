// Explains a distribution cycle by cycle, around its unhappiest pair and beside the best one. It
// takes one solve, and O(N log N) time besides.

#include "trojka/task/phrases.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/vrtic/bundled/check.hpp"
#include "trojka/tasks/vrtic/tools/draw.hpp"
#include "trojka/tasks/vrtic/tools/phrases.hpp"
#include "trojka/tasks/vrtic/tools/tools.hpp"
#include "trojka/tasks/vrtic/tuned/large.hpp"

namespace trojka::vrtic::detail {
namespace {

constexpr std::size_t max_children_shown = 14;
constexpr std::size_t longest_cut_stretch = 6;

struct Excerpt {
    std::vector<Stretch> stretches;
    std::size_t children = 0;
    std::size_t all_cycles = 0;
};

/// Chooses the child's own cycle, and as many of the others as there is room for.
Excerpt excerpt_around(const Input& input, std::uint32_t child) {
    const std::size_t longest =
        input.bags.size() <= max_children_shown ? max_children_shown : longest_cut_stretch;
    Excerpt excerpt;
    std::size_t others_shown = 0;
    for_each_cycle(input, [&](const Children& cycle) {
        Stretch stretch{++excerpt.all_cycles, {}, cycle.size() <= longest};
        const std::size_t length = std::min(cycle.size(), longest);
        const auto position =
            static_cast<std::size_t>(std::ranges::find(cycle, child) - cycle.begin());
        const bool own = position < cycle.size();
        if (!own) {
            const bool all_fit = longest == max_children_shown;
            if (!all_fit && others_shown + length > max_children_shown - longest) return;
            others_shown += length;
        }
        const std::size_t first = own && !stretch.whole ? position + cycle.size() - 2 : 0;
        for (std::size_t step = 0; step < length; ++step) {
            stretch.children.push_back(cycle[(first + step) % cycle.size()]);
        }
        excerpt.children += length;
        excerpt.stretches.push_back(std::move(stretch));
    });
    return excerpt;
}

Table table_of(const Excerpt& excerpt, const std::vector<Distribution>& distributions,
               std::uint32_t unhappiest) {
    const Input& input = distributions[0].input;
    const bool unhappy = distributions[0].dissatisfaction(unhappiest) > 0;
    Table table{cells(phrases::cycle, phrases::child, phrases::friend_header), "rrr"};
    for (const Distribution& distribution : distributions) {
        table.header.insert(table.header.end(),
                            {distribution.name, Message(phrases::dissatisfaction)});
        table.alignments += "rr";
    }
    for (const Stretch& stretch : excerpt.stretches) {
        for (const std::uint32_t child : stretch.children) {
            Table::Row row{
                cells(stretch.cycle, child + 1, input.friends[child]),
                unhappy && (child == unhappiest || child + 1 == input.friends[unhappiest])};
            for (const Distribution& distribution : distributions) {
                row.cells.emplace_back(distribution.bags[child]);
                row.cells.emplace_back(distribution.dissatisfaction(child));
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

/// The first distribution decides what is shown.
void show_cycles(Document& document, const std::vector<Distribution>& distributions) {
    const Input& input = distributions[0].input;
    const Unhappiest unhappiest = unhappiest_child(input, distributions[0].bags);
    const auto child = static_cast<std::uint32_t>(unhappiest.child);
    const Excerpt excerpt = excerpt_around(input, child);
    Picture picture = draw(excerpt.stretches, distributions, child);
    picture.caption.emplace_back(phrases::caption);

    document.paragraph(excerpt.all_cycles == 1 ? phrases::one_cycle : phrases::cycles_count,
                       excerpt.all_cycles);
    if (unhappiest.dissatisfaction > 0) {
        document.paragraph(
            distributions.size() > 1 ? phrases::unhappiest_given : phrases::unhappiest_found,
            unhappiest.description);
        picture.caption.emplace_back(phrases::marks_caption);
    }
    document.add(table_of(excerpt, distributions, child));
    if (excerpt.children < input.bags.size()) {
        picture.caption.emplace_back(phrases::part_shown, excerpt.children, input.bags.size());
        document.add(Paragraph{picture.caption.back()});
    }
    document.add(std::move(picture));
}

}  // namespace

Document explanation(const Input& input, Source* output, const Options& options) {
    const SearchLimits& limits = options.limits;
    Answer claimed;
    const Message fault =
        output == nullptr ? Message() : read_distribution(input, *output, claimed);
    const Answer best = solve_within(limits, input);
    Document document;
    std::vector<Distribution> distributions;
    if (!fault.empty()) {
        document.paragraph(task::phrases::verdict, describe(wrong(fault)));
    } else if (output != nullptr) {
        const Verdict verdict = check_distribution(
            input, claimed, [&](std::uint64_t) -> const Answer& { return best; });
        document.paragraph(task::phrases::verdict, describe(verdict));
        distributions.push_back({Message(phrases::given_bag),
                                 verdict.outcome == Outcome::wrong ? Ink::red : Ink::green, input,
                                 claimed.bags});
    }
    if (best.is_optimal()) {
        document.paragraph(phrases::best_is, best.dissatisfaction);
    } else {
        document.paragraph(phrases::best_found, best.dissatisfaction, best.lower_bound);
    }
    distributions.push_back({Message(best.is_optimal() ? phrases::best_bag : phrases::found_bag),
                             Ink::blue, input, best.bags});
    show_cycles(document, distributions);
    return document;
}

}  // namespace trojka::vrtic::detail
