#include "parts.hpp"
#include "table.hpp"

namespace trojka::bench {

void start_up() {
    const auto times = race({trojka({"--version"}), baseline("empty")}, 501);
    print(
        slow_down("`--version`, against an empty program", times[0].seconds, times[1].seconds, 2));
}

}  // namespace trojka::bench
