#include "trojka/tasks/tenis/tuned/tuned.hpp"

#include <algorithm>
#include <span>

#include "trojka/fastio/number_line.hpp"
#include "trojka/fastio/pipeline.hpp"
#include "trojka/os/memory.hpp"
#include "trojka/tasks/tenis/bundled/solve.hpp"
#include "trojka/tasks/tenis/tuned/buckets.hpp"

namespace trojka::tenis::detail {
namespace {

/// Tells whether the courts mostly have different players around the middle place. Otherwise the
/// sweep finds many records in the cache, and is the faster way.
bool are_unrelated(const Input& input) {
    const std::size_t places = std::min<std::size_t>(input.rankings[0].size() / 2, 2048);
    std::vector<std::uint32_t> lines;  // of the cache, which hold the sweep's records
    for (const std::vector<std::uint32_t>& ranking : input.rankings) {
        for (const std::uint32_t player : std::span(ranking).subspan(ranking.size() / 2, places))
            lines.push_back(player / 8);
    }
    std::ranges::sort(lines);
    const auto repeats = lines.end() - std::unique(lines.begin(), lines.end());
    return static_cast<std::size_t>(repeats) < places / 2;
}

}  // namespace

Answer solve_on(const fastio::Engine& engine, const Input& input) {
    if (!engine.tuned) return solve_portably(input);
    const std::size_t size = input.rankings[0].size();
    const std::size_t places = engine.block_bytes / sizeof(Contender) + 1;
    const unsigned threads = engine.threads_for(size * sizeof(Contender));

    // With fewer players, enough of the sweep's records stay in the cache.
    if (size > 5'000'000 && are_unrelated(input)) return solve_by_buckets(input, threads);

    Records records = os::prepared_vector<std::uint32_t>(2 * size, threads);
    Sweep sweep(input, records);
    fastio::Pipeline<Batch> batches(std::min(threads, 2U),
                                    [&](Batch& batch) { return sweep.next(places, batch); });
    Tally tally(records);
    while (const Batch* batch = batches.next()) tally.add(*batch);
    return tally.finish();
}

void write_on(const fastio::Engine& engine, Sink& sink, const Answer& answer) {
    Writer writer(sink);
    writer.line(answer.matches);
    writer.flush();
    fastio::write_number_line(sink, answer.wins, engine);
}

}  // namespace trojka::tenis::detail
