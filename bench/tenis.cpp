#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::bench {
namespace {

InputFile random_rankings(std::size_t size) {
    return InputFile([size](portable::Sink& sink) {
        portable::Writer writer(sink);
        portable::Random random(size);
        writer.number(size, '\n');
        for (int court = 0; court < 3; ++court) writer.line(random.permutation(size));
        writer.flush();
    });
}

Run solve(const InputFile& input) { return trojka({"solve", "tenis", input.path()}); }

std::vector<Measurement> against_baseline(std::size_t size, int rounds) {
    const InputFile input = random_rankings(size);
    require_same_answer("tenis", input.path());
    return race({solve(input), baseline("tenis", input.path()), released(solve(input))}, rounds);
}

}  // namespace

void tenis() {
    const auto small = against_baseline(100'000, 201);
    print(speed_up("Tenis, n = 10^5", small[0].seconds, small[1].seconds, 3));

    const auto large = against_baseline(10'000'000, 7);
    print(speed_up("Tenis, n = 10^7", large[0].seconds, large[1].seconds, 8));
    print(speed_up("Tenis, n = 10^7, against commit 23b3033", large[0].seconds, large[2].seconds,
                   1.25));
    const double memory = large[0].peak_mib / large[1].peak_mib;
    print({"Tenis, n = 10^7, peak memory", figure(large[0].peak_mib) + " MiB",
           figure(large[1].peak_mib) + " MiB", figure(memory) + "× as much", "at most 1×",
           memory <= 1});
}

void tenis_largest() {
    const InputFile largest = random_rankings(100'000'000);
    const InputFile tenth = random_rankings(10'000'000);
    require_same_answer("tenis", largest.path());
    const auto runs = race({solve(largest), solve(tenth)}, 3);
    print({"Tenis, n = 10^8, against n = 10^7", time_and_memory_text(runs[0]),
           time_and_memory_text(runs[1]),
           figure(runs[0].seconds / runs[1].seconds) + "× the time, " +
               figure(runs[0].peak_mib / runs[1].peak_mib) + "× the memory",
           "at most 11× the time", runs[0].seconds <= 11 * runs[1].seconds});
}

}  // namespace trojka::bench
