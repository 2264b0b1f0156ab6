// Times Vrtić on the stored inputs.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"

namespace trojka::bench {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> stored_inputs(const std::string& folder) {
    std::vector<fs::path> inputs;
    for (const auto& entry : fs::directory_iterator(TROJKA_BENCH_DIR "/vrtic/" + folder)) {
        if (entry.path().extension() == ".in") inputs.push_back(entry.path());
    }
    std::ranges::sort(inputs);
    return inputs;
}

std::string first_line(const fs::path& path) {
    std::string line;
    std::getline(std::ifstream(path), line);
    return line;
}

/// Throws if trojka claims a proof of anything but the stored optimum.
Measurement solve_and_check(fs::path input) {
    const Run solving = solve_with_certificate(input, 10, "answer");
    const Measurement run = measure(solving);
    certify(solving);
    if (run.code == 0 &&
        first_line(input.replace_extension(".opt")) != first_line(solving.output)) {
        throw std::runtime_error("the answer differs from " + input.string());
    }
    return run;
}

void against_baseline(const std::string& folder, bool with_total) {
    double our_total = 0;
    double their_total = 0;
    std::vector<Measurement> worst{{0}, {1}};
    std::string worst_name;
    for (const fs::path& input : stored_inputs(folder)) {
        solve_and_check(input);
        const auto times = race({trojka({"solve", "vrtic"}, input), baseline("vrtic", input)}, 41);
        our_total += times[0].seconds;
        their_total += times[1].seconds;
        if (input.stem() == "most-states") {
            print(speed_up("Vrtić, `most-states`", times[0].seconds, times[1].seconds, 20));
        }
        if (times[0].seconds / times[1].seconds > worst[0].seconds / worst[1].seconds) {
            worst = times;
            worst_name = input.stem();
        }
    }
    const std::string work = "Vrtić, `" + folder + "/`, ";
    if (with_total) print(speed_up(work + "in total", our_total, their_total, 5));
    print(slow_down(work + "worst ratio (`" + worst_name + "`)", worst[0].seconds, worst[1].seconds,
                    1.5));
}

}  // namespace

void vrtic_contest() {
    against_baseline("contest", true);
    against_baseline("climbed", false);
}

void vrtic_large() {
    for (const fs::path& input : stored_inputs("large")) {
        const std::string work = "Vrtić, `large/" + input.stem().string() + "`";
        print(solve_and_check(input).code == 0
                  ? against_the_release(work, trojka({"solve", "vrtic"}, input), 5)
                  : Row{work, "", "", "not proved", "proved in 10 s", false});
    }
}

}  // namespace trojka::bench
