#include "trojka/tasks/tenis/tuned/tuned.hpp"

#include "trojka/fastio/number_line.hpp"
#include "trojka/fastio/pipeline.hpp"
#include "trojka/os/memory.hpp"
#include "trojka/tasks/tenis/bundled/solve.hpp"

namespace trojka::tenis::detail {

Answer solve_on(const fastio::Engine& engine, const Input& input) {
    if (!engine.tuned) return solve_portably(input);
    const std::size_t size = input.rankings[0].size();
    const std::size_t places = engine.block_bytes / sizeof(Contender) + 1;
    const unsigned threads = engine.threads_for(size * sizeof(Contender));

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
