// Times the notes on a C++ program of 40 lines with one slip, and on one that no edit mends.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"
#include "trojka/portable/random.hpp"

namespace trojka::bench {
namespace {

std::string task_of_paths(const std::string& solution) {
    std::string folder = fresh_folder("paths");
    std::filesystem::create_directories(folder);
    portable::Random random(26);
    for (std::size_t test = 1; test <= 20; ++test) {
        const std::size_t towns = test <= 12 ? 3 + test : 2000 * test;
        std::ostringstream input;
        input << towns << ' ' << towns << '\n';
        for (std::size_t road = 0; road < towns; ++road)
            input << 1 + random.below(towns) << ' ' << 1 + random.below(towns) << ' '
                  << 1 + random.below(99) << '\n';
        os::replace_file(std::filesystem::path(folder) / (std::to_string(test) + ".in"),
                         input.str());
    }
    os::replace_file(folder + "/right.cpp", solution);
    os::replace_file(folder + "/trojka.yaml", "seconds: 1\nsolution: right.cpp\n");
    return folder;
}

}  // namespace

void suspect() {
    // No edit of one token mends the last of these, so its search runs to the end.
    constexpr auto slips = std::to_array<std::pair<std::string_view, const char*>>(
        {{"road = 0", "road = 1"},
         {"emplace_back(from,", "emplace_back(to,"},
         {">= 0) continue", ">= 0) break"},
         {"[other] < 0", "[other] > 0"},
         {"distance + length", "distance - length"},
         {"reached = 0", "reached = 1"},
         {"town <= towns", "town < towns"},
         {"town <= towns", "town <= towns / 2"},
         {"max(longest", "min(longest"},
         {"max(longest, best[town])", "best[town]"}});
    keep_only_headers_in_the_cache();
    const std::string right = os::read_file(TROJKA_BENCH_DIR "/baselines/paths.cpp");
    const std::string folder = task_of_paths(right);
    const std::string path = scratch_path("slip.cpp");
    const Run scoring = trojka({"judge", folder, path, "--no-diagnosis"});
    const Run noting =
        trojka({"judge", folder, path, "--json"}, "/dev/null", scratch_path("notes"));
    std::vector<double> times;
    double longest = 0;
    for (const auto& [old_text, new_text] : slips) {
        const std::size_t at = right.find(old_text);
        os::replace_file(path, std::string(right).replace(at, old_text.size(), new_text));
        // The first run compiles the program, so that the next two differ only in the notes.
        measure(scoring);
        const double seconds = measure(noting).seconds - measure(scoring).seconds;
        longest = std::max(longest, seconds);
        if (&old_text == &slips.back().first) break;
        const auto line = std::ranges::count(right.substr(0, at), '\n') + 1;
        const auto notes = nlohmann::json::parse(os::read_file(noting.output))["notes"];
        if (std::ranges::none_of(notes, [&](const auto& note) { return note["line"] == line; }))
            throw std::runtime_error(std::string("no note has the line of ") + new_text);
        times.push_back(seconds);
    }
    print({"The line of a slip in 40 lines of C++, after the score",
           "median " + time_text(median(times)) + ", slowest " + time_text(longest), "", "",
           "5 s and 15 s", median(times) <= 5 && longest <= 15});
}

}  // namespace trojka::bench
