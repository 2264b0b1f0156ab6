// Races `judge` on a task from a folder against a shell loop, and a large task against a small one.
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::bench {
namespace {

/// The task is to print one of two numbers, and its checker takes either.
std::string made_task(int tests) {
    std::string folder = fresh_folder("task" + std::to_string(tests));
    std::filesystem::create_directories(folder);
    for (int test = 1; test <= tests; ++test) {
        const std::string number = std::to_string(test);
        const std::filesystem::path stem = std::filesystem::path(folder) / number;
        os::replace_file(stem.string() + ".in", "0 " + number);
        os::replace_file(stem.string() + ".out", number);
    }
    os::replace_file(folder + "/trojka.yaml", "checker: {source: check.cpp}\n");
    os::replace_file(folder + "/check.cpp", R"(#include <fstream>
int main(int, char** paths) {
    int one, other, printed = -1;
    std::ifstream(paths[1]) >> one >> other;
    std::ifstream(paths[2]) >> printed;
    return printed != one && printed != other;
})");
    os::replace_file(
        folder + "/right.cpp",
        "#include <iostream>\nint main() { int one; std::cin >> one; std::cout << one; }\n");
    return folder;
}

}  // namespace

void own_task() {
    keep_only_headers_in_the_cache();
    const std::string small = made_task(100);
    const std::string large = made_task(1000);
    for (const char* name : {"/check", "/right"})
        measure_success({{"g++", "-O2", small + name + ".cpp", "-o", small + name}});
    const Run judging = trojka({"judge", small, small + "/right.cpp"});
    const Run loop{
        {"sh", "-c",
         R"(cd "$1"; for test in *.in; do ./right <"$test" >printed && ./check "$test" printed "${test%in}out" || exit; done)",
         "sh", small}};
    measure_success(judging);
    const auto times = race({judging, loop, trojka({"judge", large, small + "/right.cpp"})}, 9);
    print(extra_for_each_test("`judge` on 100 tests from a folder, against a shell loop",
                              times[0].seconds, times[1].seconds, 100));
    // Each test's paths and result take about 2 KB.
    print(tenfold("`judge` on 1,000 tests from a folder, against 100", times[2], times[0], 1.5));
}

}  // namespace trojka::bench
