#include <algorithm>
#include <array>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "inputs.hpp"
#include "parts.hpp"
#include "table.hpp"
#include "trojka/os/input_file.hpp"

namespace {

using namespace trojka::bench;

void lesson() {
    const Run run{{TROJKA_BUILD_DIR "/trojka_lesson_benchmark"}, "/dev/null", scratch_path("rows")};
    const int code = measure(run).code;
    if (code != 0 && code != 1)
        throw std::runtime_error(trojka::os::read_file(scratch_path("errors")));
    if (code == 1) all_targets_met() = false;
    std::cout << trojka::os::read_file(run.output) << std::flush;
}

struct Part {
    std::string_view name;
    void (*run)();
};

constexpr std::array<Part, 18> parts{{{"start-up", start_up},
                                      {"tenis", tenis},
                                      {"tenis-largest", tenis_largest},
                                      {"hop", hop},
                                      {"vrtic-contest", vrtic_contest},
                                      {"vrtic-large", vrtic_large},
                                      {"vrtic-families", vrtic_families},
                                      {"vrtic-largest", vrtic_largest},
                                      {"vrtic-many-lengths", vrtic_many_lengths},
                                      {"vrtic-hardest", vrtic_hardest},
                                      {"judge", judge},
                                      {"own-task", own_task},
                                      {"interaction", interaction},
                                      {"suspect", suspect},
                                      {"grade", grade},
                                      {"similar", similar},
                                      {"serve", lesson},
                                      {"stress", stress}}};

}  // namespace

int main(int count, char** arguments) {
    std::vector<Part> chosen;
    for (const std::string_view name : std::vector(arguments + 1, arguments + count)) {
        const auto* const part = std::ranges::find(parts, name, &Part::name);
        if (part == parts.end()) {
            std::cerr << "Usage: ./benchmark [PART...]\nAll parts run unless some are named:";
            for (const Part& known : parts) std::cerr << ' ' << known.name;
            std::cerr << '\n';
            return name == "--help" ? 0 : 2;
        }
        chosen.push_back(*part);
    }
    if (chosen.empty()) chosen.assign(parts.begin(), parts.end());

    try {
        print_header();
        for (const Part& part : chosen) part.run();
    } catch (const std::exception& error) {
        std::cerr << "benchmark: " << error.what() << '\n';
        return 3;
    }
    return all_targets_met() ? 0 : 1;
}
