// Races the judge against a shell loop and against the compiler, and a large class against a small
// one.
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* whole_library = "#include <bits/stdc++.h>\n";

/// Writes a right solution of Hop that no cache has seen.
std::string new_source(const fs::path& folder, const std::string& start) {
    static int count = 0;
    fs::create_directories(folder);
    os::replace_file(folder / "hop.cpp", start +
                                             os::read_file(TROJKA_BENCH_DIR "/baselines/hop.cpp") +
                                             "// " + std::to_string(++count));
    return folder / "hop.cpp";
}

double compile_seconds(const std::string& source) {
    return measure_success({{"g++", "-O2", source, "-o", scratch_path("compiled")}}).seconds;
}

void judge_against_the_compiler() {
    constexpr int rounds = 9;
    std::vector<double> judging;
    std::vector<double> compiling;
    for (int round = 0; round < rounds; ++round) {
        const std::string source = new_source(scratch_path("new"), whole_library);
        judging.push_back(measure_success(trojka({"judge", "hop", source})).seconds);
        compiling.push_back(compile_seconds(source));
    }
    print(slow_down("`judge` on a new source, against `g++ -O2`", median(judging),
                    median(compiling), 0.6));
}

/// The judged program is the baseline, since a quick program makes the judge's overhead show most.
void judge_against_a_loop(const std::string& task) {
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
    print(extra_for_each_test("`judge " + task + "`, against a shell loop", times[0].seconds,
                              times[1].seconds, tests));
}

/// Every student hands in a right solution of Hop, and no two files are the same.
Measurement grade_class(int students, const std::string& start = "") {
    const fs::path folder = fresh_folder("class");
    for (int student = 0; student < students; ++student)
        new_source(folder / std::to_string(student), start);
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
    keep_only_headers_in_the_cache();
    for (const char* task : {"vrtic", "tenis", "hop"}) judge_against_a_loop(task);
    judge_against_the_compiler();
}

void grade() {
    keep_only_headers_in_the_cache();
    const double grading = grade_class(30, whole_library).seconds;
    double compiling = 0;
    for (const auto& student : fs::directory_iterator(scratch_path("class")))
        compiling += compile_seconds(student.path() / "hop.cpp");
    print(
        slow_down("`grade` on 30 new sources, against `g++ -O2` on each", grading, compiling, 0.5));

    const Measurement small = grade_class(100);
    const Measurement again = measure_success(
        trojka({"grade", scratch_path("class"), "--csv", scratch_path("marks.csv")}));
    print(slow_down("`grade` on 100 unchanged students, against the first time", again.seconds,
                    small.seconds, 0.1));
    const Measurement large = grade_class(1000);
    print(tenfold("`grade`, 1,000 students against 100", large, small, 1.25));
}

}  // namespace trojka::bench
