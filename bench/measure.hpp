// Times whole processes.
#pragma once

#include <string>
#include <vector>

namespace trojka::bench {

/// A run with this as its output writes to a pipe, which the benchmark reads and discards.
inline const std::string drained_pipe = "|";

struct Run {
    std::vector<std::string> arguments;
    std::string input = "/dev/null";
    std::string output = "/dev/null";
};

struct Measurement {
    double seconds = 0;
    double peak_mib = 0;
    int code = 0;
};

Run trojka(std::vector<std::string> arguments, std::string input = "/dev/null",
           std::string output = "/dev/null");

/// Makes the same run on the release that speed is compared with, commit 880246f.
Run released(Run run);

Run baseline(const std::string& name, std::string input = "/dev/null",
             std::string output = "/dev/null");

/// Standard error goes to the scratch file "errors".
Measurement measure(const Run& run);

/// Throws unless the program exits with 0.
Measurement measure_success(const Run& run);

double median(std::vector<double> values);

/// Gives the median time and the highest peak of each run. The runs take turns, so that they share
/// the machine's noise.
std::vector<Measurement> race(const std::vector<Run>& runs, int rounds);

/// Solves a Vrtić input, and writes the answer and its certificate beside the scratch file `name`.
Run solve_with_certificate(const std::string& input, int seconds, const std::string& name);

/// Throws unless the independent checker accepts what such a run wrote.
void certify(const Run& solved);

/// Throws unless trojka prints just what the task's baseline does.
void require_same_answer(const std::string& task, const std::string& input);

}  // namespace trojka::bench
