#include "table.hpp"

#include <cmath>
#include <iostream>
#include <sstream>
#include <utility>

namespace trojka::bench {

void print_header() {
    std::cout << "| Work | trojka | Reference | Result | Target |\n|---|---|---|---|---|"
              << std::endl;
}

bool& all_targets_met() {
    static bool met = true;
    return met;
}

void print(const Row& row) {
    all_targets_met() = all_targets_met() && row.met;
    std::cout << "| " << row.work << " | " << row.ours << " | " << row.reference << " | "
              << row.result << " | " << row.target << (row.met ? "" : ", **missed**") << " |"
              << std::endl;
}

std::string figure(double value) {
    if (value >= 100) return std::to_string(std::lround(value));
    std::ostringstream text;
    text.precision(3);
    text << value;
    return text.str();
}

std::string time_text(double seconds) {
    return seconds < 1 ? figure(1000 * seconds) + " ms" : figure(seconds) + " s";
}

std::string time_and_memory_text(const Measurement& measurement) {
    return time_text(measurement.seconds) + ", " + figure(measurement.peak_mib) + " MiB";
}

Row speed_up(std::string work, double our_seconds, double reference_seconds, double target) {
    const double ratio = reference_seconds / our_seconds;
    return {std::move(work),
            time_text(our_seconds),
            time_text(reference_seconds),
            figure(ratio) + "× as fast",
            "at least " + figure(target) + "×",
            reference_seconds >= target * (our_seconds - start_up_allowance)};
}

Row slow_down(std::string work, double our_seconds, double reference_seconds, double target) {
    const double ratio = our_seconds / reference_seconds;
    return {std::move(work),
            time_text(our_seconds),
            time_text(reference_seconds),
            figure(ratio) + "× as long",
            "at most " + figure(target) + "×",
            our_seconds - start_up_allowance <= target * reference_seconds};
}

Row against_the_release(const std::string& work, const Run& run, int rounds) {
    // Our run comes last, so that its files are left.
    const auto times = race({released(run), run}, rounds);
    return slow_down(work + ", against 880246f", times[1].seconds, times[0].seconds, 1.1);
}

Row extra_for_each_test(std::string work, double our_seconds, double reference_seconds,
                        double tests) {
    constexpr double allowance = 0.010;
    const double extra = (our_seconds - reference_seconds) / tests;
    return {std::move(work),
            time_text(our_seconds),
            time_text(reference_seconds),
            time_text(std::abs(extra)) + (extra < 0 ? " less a test" : " more a test"),
            "at most 10 ms more",
            extra <= allowance};
}

Row tenfold(std::string work, const Measurement& large, const Measurement& small, double memory) {
    const double time = large.seconds / small.seconds;
    const double growth = large.peak_mib / small.peak_mib;
    return {std::move(work),
            time_and_memory_text(large),
            time_and_memory_text(small),
            figure(time) + "× the time, " + figure(growth) + "× the memory",
            "at most 11× and " + figure(memory) + "×",
            time <= 11 && growth <= memory};
}

}  // namespace trojka::bench
