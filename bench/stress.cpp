// Times `stress`, with its defaults, on every example submission that gives wrong answers.
#include <algorithm>
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"

namespace trojka::bench {

void stress() {
    namespace fs = std::filesystem;
    const std::string report = scratch_path("stress.json");
    std::vector<double> seconds;
    std::size_t found = 0;
    for (const std::string task : {"vrtic", "tenis", "hop"}) {
        for (const auto& entry : fs::directory_iterator(TROJKA_BENCH_DIR "/../src/trojka/tasks/" +
                                                        task + "/submissions")) {
            if (entry.path().stem() == "right" ||
                os::read_file(entry.path()).starts_with("// Slow:"))
                continue;
            const Measurement run =
                measure(trojka({"stress", task, entry.path(), "--json"}, "/dev/null", report));
            seconds.push_back(run.seconds);
            if (run.code == 1 && os::read_file(report).find("-limit\"") == std::string::npos)
                ++found;
        }
    }
    std::ranges::sort(seconds);
    print({"`stress`, on the examples with wrong answers",
           "median " + time_text(seconds[seconds.size() / 2]) + ", shrinking included", "",
           std::to_string(found) + " of " + std::to_string(seconds.size()) + " found",
           "all, in 20 s", found == seconds.size()});
}

}  // namespace trojka::bench
