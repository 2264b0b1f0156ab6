// Races `judge` on a long dialogue against the same two programs joined by plain pipes.
#include <filesystem>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/output_file.hpp"

namespace trojka::bench {

void interaction() {
    const std::string folder = fresh_folder("dialogue");
    std::filesystem::create_directories(folder);
    os::replace_file(folder + "/1.in", "100000\n");
    os::replace_file(folder + "/trojka.yaml",
                     "seconds: 20\ninteractor: {source: talk.cpp, protocol: kattis}\n");
    os::replace_file(folder + "/talk.cpp", R"(#include <cstdio>
int main(int, char** paths) {
    int left = 0, echo = 0;
    if (fscanf(fopen(paths[1], "r"), "%d", &left) != 1) return 1;
    for (; left >= 0; --left) {
        printf("%d\n", left);
        fflush(stdout);
        if (left > 0 && (scanf("%d", &echo) != 1 || echo != left)) return 43;
    }
    return 42;
})");
    os::replace_file(folder + "/right.cpp", R"(#include <cstdio>
int main() {
    for (int number; scanf("%d", &number) == 1 && number > 0; fflush(stdout)) printf("%d\n", number);
})");
    for (const char* name : {"/talk", "/right"})
        measure_success({{"g++", "-O2", folder + name + ".cpp", "-o", folder + name}});
    measure_success({{"mkfifo", folder + "/back"}});
    const Run judging = trojka({"judge", folder, folder + "/right.cpp"});
    const Run pipes{
        {"sh", "-c", R"(cd "$1"; ./right <back | ./talk 1.in >back; [ $? = 42 ])", "sh", folder}};
    measure_success(judging);
    const auto times = race({judging, pipes}, 15);
    print(slow_down("`judge` on 100,000 exchanges, against plain pipes", times[0].seconds,
                    times[1].seconds, 1.5));
}

}  // namespace trojka::bench
