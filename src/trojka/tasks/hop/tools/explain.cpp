// Explains a way of sharing out the pairs by each frog's longest run.
//
// An output takes O(n^2) time, as it does to read, and a byte for each pair that allows a hop. The
// right answer is explained on no more lilies than the statement allows, so its cost is bounded.

#include <set>

#include "trojka/task/phrases.hpp"
#include "trojka/task/task.hpp"
#include "trojka/tasks/hop/bundled/check.hpp"
#include "trojka/tasks/hop/bundled/solve.hpp"
#include "trojka/tasks/hop/tools/draw.hpp"
#include "trojka/tasks/hop/tools/phrases.hpp"
#include "trojka/tasks/hop/tools/tools.hpp"

namespace trojka::hop::detail {
namespace {

using Run = std::vector<std::uint64_t>;

constexpr std::size_t usual_lilies_shown = 10;
/// A run through this many lilies scores 0, so no more need to be shown.
constexpr std::size_t max_lilies_shown = tenths_up_to.back().first + 2;

struct Assignment {
    explicit Assignment(std::size_t size) : frogs_into(size), runs(frog_count, Runs(size)) {}

    void add(std::size_t from, std::size_t to, unsigned frog) {
        frogs_into[to].push_back(static_cast<std::uint8_t>(frog));
        runs[frog - 1].add_hop(from, to);
        ++owned.at(frog - 1);
    }

    /// For each lily, this holds the frog of the hop from each of its divisors in turn.
    std::vector<std::vector<std::uint8_t>> frogs_into;
    std::vector<Runs> runs;
    std::array<std::uint64_t, frog_count> owned{};
};

Assignment right_assignment(const Input& input) {
    const Answer answer = colour_by_bits(input);
    const Divisibility divisibility(input);
    Assignment assignment(input.lilies.size());
    for (std::size_t to = 0; to < input.lilies.size(); ++to) {
        divisibility.for_each_divisor(to, [&](std::size_t from) {
            assignment.add(from, to, static_cast<unsigned>(owner(answer, from, to)));
        });
    }
    return assignment;
}

/// Chooses the run's lilies, and then others. Those that a frog can hop to come first.
std::vector<std::uint64_t> lilies_to_show(const Input& input, const Assignment& assignment,
                                          Run run) {
    run.resize(std::min(run.size(), max_lilies_shown));
    std::set shown(run.begin(), run.end());
    for (const bool any : {false, true}) {
        for (std::size_t lily = 0; lily < input.lilies.size(); ++lily) {
            if (shown.size() < usual_lilies_shown && (any || !assignment.frogs_into[lily].empty()))
                shown.insert(input.lilies[lily]);
        }
    }
    return {shown.begin(), shown.end()};
}

std::size_t index_in(const std::vector<std::uint64_t>& values, std::uint64_t value) {
    return static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
}

Excerpt excerpt_around(const Input& input, const Assignment& assignment, const Run& run) {
    Excerpt excerpt{lilies_to_show(input, assignment, run), {}};
    const Divisibility divisibility(input);
    for (std::size_t to = 0; to < excerpt.lilies.size(); ++to) {
        const std::size_t lily = index_in(input.lilies, excerpt.lilies[to]);
        const std::size_t step = index_in(run, excerpt.lilies[to]);
        std::size_t divisors = 0;
        divisibility.for_each_divisor(lily, [&](std::size_t divisor) {
            const unsigned frog = assignment.frogs_into[lily][divisors++];
            const std::size_t from = index_in(excerpt.lilies, input.lilies[divisor]);
            const bool in_run =
                step > 0 && step < run.size() && run[step - 1] == input.lilies[divisor];
            if (from < to) excerpt.hops.push_back({from, to, frog, in_run});
        });
    }
    return excerpt;
}

std::string shortened_chain_text(const Run& run) {
    constexpr std::size_t longest = 6;
    if (run.size() == 1) return "";
    if (run.size() <= longest) return chain_text(run);
    return chain_text(Run(run.begin(), run.begin() + longest - 2)) + " -> ... -> " +
           std::to_string(run.back());
}

void list_hops(Document& document, const Excerpt& excerpt) {
    for (unsigned frog = 1; frog <= frog_count; ++frog) {
        std::string list;
        for (const Excerpt::Hop& hop : excerpt.hops) {
            if (hop.frog != frog) continue;
            list += (list.empty() ? "" : ", ") +
                    chain_text({excerpt.lilies[hop.from], excerpt.lilies[hop.to]});
        }
        if (!list.empty()) document.paragraph(phrases::hops_of, *frog_names.at(frog - 1), list);
    }
}

void describe_assignment(Document& document, const Input& input, const Assignment& assignment) {
    Table table{
        cells(phrases::frog_header, phrases::owned, phrases::in_a_row, phrases::longest_run),
        "lrrl"};
    for (std::size_t frog = 0; frog < frog_count; ++frog) {
        const Run run = assignment.runs[frog].longest(input);
        table.rows.push_back({cells(*frog_names.at(frog), assignment.owned.at(frog), run.size() - 1,
                                    shortened_chain_text(run))});
    }
    const auto [runner, longest] = longest_run_of(input, assignment.runs);
    const std::size_t hops = longest.size() - 1;
    table.rows[runner - 1].marked = hops > allowed_hops;
    document.add(std::move(table));

    Excerpt excerpt = excerpt_around(input, assignment, longest);
    if (input.lilies.size() <= usual_lilies_shown) list_hops(document, excerpt);
    document.paragraph(phrases::score_follows, hops, allowed_hops,
                       decimal_text(score_for_hops(hops)));

    const bool crowded = excerpt.lilies.size() > usual_lilies_shown;
    if (crowded) std::erase_if(excerpt.hops, [](const Excerpt::Hop& hop) { return !hop.in_run; });
    Picture picture = draw(excerpt);
    picture.caption.emplace_back(phrases::caption);
    if (hops > 0) picture.caption.emplace_back(phrases::run_caption, hops);
    if (crowded) picture.caption.emplace_back(phrases::only_run_caption);
    if (excerpt.lilies.size() < input.lilies.size()) {
        picture.caption.emplace_back(phrases::part_caption, excerpt.lilies.size(),
                                     input.lilies.size());
    }
    document.add(std::move(picture));
}

}  // namespace

Document explanation(const Input& input, Source* output, const Options& /*options*/) {
    const std::size_t size = input.lilies.size();
    Document document;
    if (output != nullptr) {
        Assignment assignment(size);
        const Message fault =
            read_hops(input, *output, [&](auto... hop) { assignment.add(hop...); });
        document.paragraph(
            task::phrases::verdict,
            describe(fault.empty() ? score_runs(input, assignment.runs) : wrong(fault)));
        if (fault.empty()) {
            document.paragraph(phrases::this_output);
            describe_assignment(document, input, assignment);
            return document;
        }
        document.paragraph(phrases::output_form, size * (size - 1) / 2);
    }
    document.paragraph(phrases::right_answer);
    Input first = input;
    first.lilies.resize(std::min(size, statement_size));
    if (size > statement_size) document.paragraph(phrases::first_lilies, statement_size, size);
    describe_assignment(document, first, right_assignment(first));
    return document;
}

}  // namespace trojka::hop::detail
