// libFuzzer starts here. The variable TROJKA_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("TROJKA_FUZZ_TARGET");
    static const auto target =
        trojka::testing::fuzz_targets().at(name != nullptr ? name : "numbers");
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
