// Races the judge against a shell loop, and a large class against a small one.
#include <cmath>
#include <cstdlib>
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::bench {
namespace {

namespace fs = std::filesystem;

std::string fresh_folder(const std::string& name) {
    std::string path = scratch_path(name);
    fs::remove_all(path);
    return path;
}

void empty_the_cache() { setenv("XDG_CACHE_HOME", fresh_folder("cache").c_str(), 1); }

/// The judged program is the baseline, since a quick program makes the judge's overhead show most.
void judge_against_a_loop(const std::string& task) {
    constexpr double allowance = 0.010;
    const std::string folder = fresh_folder("tests");
    measure_success(trojka({"tests", task, "-o", folder}));
    double tests = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        tests += entry.path().extension() == ".in" ? 1 : 0;

    const Run judging = trojka({"judge", task, TROJKA_BENCH_DIR "/baselines/" + task + ".cpp"});
    const Run loop{{"sh", "-c", R"(for test in "$1"/*/*.in; do "$2" <"$test" || exit; done)", "sh",
                    folder, baseline(task).arguments[0]}};
    measure_success(judging);
    const auto times = race({judging, loop}, 15);
    const double extra = (times[0].seconds - times[1].seconds) / tests;
    print({"`judge " + task + "`, against a shell loop", time_text(times[0].seconds),
           time_text(times[1].seconds),
           time_text(std::abs(extra)) + (extra < 0 ? " less a test" : " more a test"),
           "at most 10 ms more", extra <= allowance});
}

/// Every student hands in a right solution of Hop, and no two files are the same.
Measurement grade_class(int students) {
    const fs::path folder = fresh_folder("class");
    for (int student = 0; student < students; ++student) {
        const std::string name = std::to_string(student);
        fs::create_directories(folder / name);
        os::replace_file(
            folder / name / "hop.cpp",
            os::read_file(TROJKA_BENCH_DIR "/baselines/hop.cpp").append("// ").append(name));
    }
    empty_the_cache();
    const std::string csv = scratch_path("marks.csv");
    const Measurement run = measure_success(trojka({"grade", folder, "--csv", csv}));
    const std::string marks = os::read_file(csv);
    for (int student = 0; student < students; ++student) {
        if (marks.find("\n" + std::to_string(student) + ",110,") == std::string::npos) {
            throw std::runtime_error("a right solution lost marks");
        }
    }
    return run;
}

}  // namespace

void judge() {
    empty_the_cache();
    for (const char* task : {"vrtic", "tenis", "hop"}) judge_against_a_loop(task);
}

void grade() {
    const Measurement small = grade_class(10);
    const Measurement large = grade_class(100);
    const double time = large.seconds / small.seconds;
    const double memory = large.peak_mib / small.peak_mib;
    print({"`grade`, 100 students against 10", time_and_memory_text(large),
           time_and_memory_text(small),
           figure(time) + "× the time, " + figure(memory) + "× the memory", "at most 11× and 1.25×",
           time <= 11 && memory <= 1.25});
}

}  // namespace trojka::bench
