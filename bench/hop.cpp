#include <set>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::bench {
namespace {

/// The values have every width, so that the rows use all three frogs.
InputFile spread_lilies(std::size_t size) {
    return InputFile([size](portable::Sink& sink) {
        portable::Writer writer(sink);
        portable::Random random(size);
        std::set<std::uint64_t> lilies;
        while (lilies.size() < size) {
            lilies.insert(1 + (random.below(1'000'000'000'000'000'000) >> random.below(60)));
        }
        writer.number(size, '\n');
        writer.line(lilies);
        writer.flush();
    });
}

std::vector<Measurement> against(const InputFile& input, const Run& reference, int rounds) {
    require_same_answer("hop", input.path());
    return race({trojka({"solve", "hop"}, input.path(), drained_pipe), reference}, rounds);
}

}  // namespace

void hop() {
    const InputFile contest = spread_lilies(1'000);
    const auto small = against(contest, baseline("hop", contest.path(), drained_pipe), 501);
    print(speed_up("Hop, n = 1,000, into a pipe", small[0].seconds, small[1].seconds, 1.3));

    constexpr std::size_t size = 20'000;
    const Run zeros{
        {"dd", "bs=64K", "iflag=count_bytes", "count=" + std::to_string(size * (size - 1))},
        "/dev/zero",
        drained_pipe};
    const auto large = against(spread_lilies(size), zeros, 21);
    print(slow_down("Hop, n = 20,000, into a pipe, against `dd`", large[0].seconds,
                    large[1].seconds, 1.3));
}

}  // namespace trojka::bench
