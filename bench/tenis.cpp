#include <filesystem>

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

Row memory_row(const std::string& work, double our_mib, double their_mib, double target) {
    const double ratio = our_mib / their_mib;
    return {work,
            figure(our_mib) + " MiB",
            figure(their_mib) + " MiB",
            figure(ratio) + "× as much",
            "at most " + figure(target) + "×",
            ratio <= target};
}

}  // namespace

void tenis() {
    const auto small = against_baseline(100'000, 201);
    print(speed_up("Tenis, n = 10^5", small[0].seconds, small[1].seconds, 3));

    const auto large = against_baseline(10'000'000, 7);
    print(speed_up("Tenis, n = 10^7", large[0].seconds, large[1].seconds, 8));
    print(speed_up("Tenis, n = 10^7, against 880246f", large[0].seconds, large[2].seconds, 1.25));
    print(memory_row("Tenis, n = 10^7, peak memory", large[0].peak_mib, large[1].peak_mib, 1));

    for (const std::string shape : {"equal", "reversed", "nearly-equal"}) {
        const std::string input = scratch_path("alike.in");
        measure_success(trojka({"gen", "tenis", "--shape", shape, "-n", "10000000", "-o", input}));
        print(against_the_release("Tenis, n = 10^7, `" + shape + "`",
                                  trojka({"solve", "tenis", input}), 15));
    }
}

void tenis_largest() {
    const InputFile largest = random_rankings(100'000'000);
    const InputFile tenth = random_rankings(10'000'000);
    require_same_answer("tenis", largest.path());
    const double earlier_mib = measure_success(released(solve(largest))).peak_mib;
    const auto runs = race({solve(largest), solve(tenth)}, 7);
    const auto bytes = [](const InputFile& input) {
        return static_cast<double>(std::filesystem::file_size(input.path()));
    };
    const double ratio = runs[0].seconds / bytes(largest) / (runs[1].seconds / bytes(tenth));
    print({"Tenis, n = 10^8, against 10^7, for each byte", time_text(runs[0].seconds),
           time_text(runs[1].seconds), figure(ratio) + "× as long", "at most 1.05×",
           ratio <= 1.05});
    print(memory_row("Tenis, n = 10^8, peak memory, against 880246f", runs[0].peak_mib, earlier_mib,
                     1.3));
}

}  // namespace trojka::bench
