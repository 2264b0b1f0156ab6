// Prints the results as the rows of a Markdown table.
#pragma once

#include <string>

#include "measure.hpp"

namespace trojka::bench {

struct Row {
    std::string work;
    std::string ours;
    std::string reference;
    std::string result;
    std::string target;
    bool met = true;
};

void print_header();

void print(const Row& row);

/// Tells whether every row so far has met its target.
bool& all_targets_met();

/// A run of trojka may take this much longer to start than any target allows.
inline constexpr double start_up_allowance = 0.001;

/// Writes the value to three significant digits.
std::string figure(double value);

std::string time_text(double seconds);

std::string time_and_memory_text(const Measurement& measurement);

/// A row for a target of being `target` times as fast as the reference.
Row speed_up(std::string work, double our_seconds, double reference_seconds, double target);

/// A row for a target of taking at most `target` times as long as the reference.
Row slow_down(std::string work, double our_seconds, double reference_seconds, double target);

/// Races a run against the same on the last release, which may be a tenth quicker at most.
Row against_the_release(const std::string& work, const Run& run, int rounds);

/// A row for a target of taking at most 10 ms more for each test than the reference.
Row extra_for_each_test(std::string work, double our_seconds, double reference_seconds,
                        double tests);

/// A row for a target of doing ten times the work in 11 times the time, and within a share of
/// the memory.
Row tenfold(std::string work, const Measurement& large, const Measurement& small, double memory);

}  // namespace trojka::bench
