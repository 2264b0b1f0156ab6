#include "measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

#include "inputs.hpp"
#include "trojka/os/descriptor.hpp"
#include "trojka/sandbox/programs.hpp"

namespace trojka::bench {
namespace {

using os::Descriptor;

Descriptor open_file(const std::string& path, int flags) {
    Descriptor file(open(path.c_str(), flags | O_CLOEXEC, DEFFILEMODE));
    if (!file.is_open()) throw std::runtime_error("cannot open " + path);
    return file;
}

pid_t start(std::vector<std::string> arguments, const std::array<Descriptor, 3>& streams) {
    const std::vector<char*> pointers = sandbox::pointers_to(arguments);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int number = 0;
    for (const Descriptor& stream : streams) {
        posix_spawn_file_actions_adddup2(&actions, stream.number(), number++);
    }
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + arguments[0]);
    return child;
}

}  // namespace

Run trojka(std::vector<std::string> arguments, std::string input, std::string output) {
    arguments.insert(arguments.begin(), TROJKA_BUILD_DIR "/trojka");
    return {std::move(arguments), std::move(input), std::move(output)};
}

Run released(Run run) {
    run.arguments.front() = TROJKA_BUILD_DIR "/../880246f/build/release/trojka";
    return run;
}

Run baseline(const std::string& name, std::string input, std::string output) {
    return {{TROJKA_BUILD_DIR "/baseline_" + name}, std::move(input), std::move(output)};
}

Measurement measure(const Run& run) {
    constexpr int replace = O_WRONLY | O_CREAT | O_TRUNC;
    sandbox::Pipe pipe;
    const bool drained = run.output == drained_pipe;
    std::array streams{open_file(run.input, O_RDONLY),
                       drained ? std::move(pipe.writing_end) : open_file(run.output, replace),
                       open_file(scratch_path("errors"), replace)};
    std::vector<char> buffer(std::size_t{1} << 17);  // as cat reads

    const auto began = std::chrono::steady_clock::now();
    const pid_t child = start(run.arguments, streams);
    streams[1].close();
    while (drained && read(pipe.reading_end.number(), buffer.data(), buffer.size()) > 0) continue;
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    return {time.count(), static_cast<double>(usage.ru_maxrss) / 1024,
            WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

Measurement measure_success(const Run& run) {
    const Measurement measurement = measure(run);
    if (measurement.code == 0) return measurement;
    std::string command;
    for (const std::string& argument : run.arguments) command += argument + " ";
    throw std::runtime_error(command + "exited with " + std::to_string(measurement.code));
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::vector<Measurement> race(const std::vector<Run>& runs, int rounds) {
    std::vector<std::vector<double>> times(runs.size());
    std::vector<Measurement> results(runs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const Measurement measurement = measure_success(runs[index]);
            times[index].push_back(measurement.seconds);
            results[index].peak_mib = std::max(results[index].peak_mib, measurement.peak_mib);
        }
    }
    for (std::size_t index = 0; index < runs.size(); ++index)
        results[index].seconds = median(times[index]);
    return results;
}

Run solve_with_certificate(const std::string& input, int seconds, const std::string& name) {
    return trojka({"solve", "vrtic", "--time-limit", std::to_string(seconds), "--certificate",
                   scratch_path(name + ".json")},
                  input, scratch_path(name + ".out"));
}

void certify(const Run& solved) {
    const std::string checker = TROJKA_BENCH_DIR "/../src/trojka/tasks/vrtic/check_certificate.py";
    measure_success(
        {{"/usr/bin/python3", checker, solved.input, solved.arguments.back(), solved.output}});
}

void require_same_answer(const std::string& task, const std::string& input) {
    const std::string ours = scratch_path("ours");
    const std::string theirs = scratch_path("theirs");
    measure_success(trojka({"solve", task, input}, "/dev/null", ours));
    measure_success(baseline(task, input, theirs));
    measure_success({{"cmp", ours, theirs}});
    unlink(ours.c_str());
    unlink(theirs.c_str());
}

}  // namespace trojka::bench
