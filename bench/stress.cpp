// Races `stress` against that of the last release, on every example that gives wrong answers.
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::bench {

void stress() {
    namespace fs = std::filesystem;
    const std::string earlier = released(trojka({})).arguments.front();
    const std::string earlier_cache =
        "XDG_CACHE_HOME=" + cache_of_headers("earlier-cache", earlier);
    const std::string report = scratch_path("stress.json");
    std::vector<double> seconds;
    std::vector<double> earlier_seconds;
    std::size_t found = 0;
    keep_only_headers_in_the_cache();
    for (const std::string task : {"vrtic", "tenis", "hop"}) {
        for (const auto& entry : fs::directory_iterator(TROJKA_BENCH_DIR "/../src/trojka/tasks/" +
                                                        task + "/submissions")) {
            if (entry.path().stem() == "right" ||
                os::read_file(entry.path()).starts_with("// Slow:"))
                continue;
            const Measurement run = measure(trojka(
                {"stress", task, entry.path(), "--json", "--no-diagnosis"}, "/dev/null", report));
            seconds.push_back(run.seconds);
            earlier_seconds.push_back(measure({{"env", earlier_cache, earlier, "stress", task,
                                                entry.path(), "--no-diagnosis"}})
                                          .seconds);
            if (run.code == 1 && os::read_file(report).find("-limit\"") == std::string::npos)
                ++found;
        }
    }
    if (found != seconds.size()) throw std::runtime_error("stress missed a wrong answer");
    print(slow_down("`stress` to a shrunk input, against 880246f", median(seconds),
                    median(earlier_seconds), 1.1));
}

}  // namespace trojka::bench
