#include "fuzz/targets.hpp"

#include "support/files.hpp"
#include "support/text_tasks.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

TEST(FuzzTargets, HoldOnDamagedSamples) {
    const auto targets = fuzz_targets();
    const std::vector<std::string> pieces{"",   "0", "1",        "2 ",   "\n",
                                          "\r", "-", "\xc2\xa0", "\xef", "18446744073709551615"};
    portable::Random random(1);
    for (const auto& task : built_in_tasks()) {
        const std::string& name = task.facts.name;
        const std::string whole = read_file(sample_path(name, "1.in")) + fuzz_separator +
                                  read_file(sample_path(name, "1.out"));
        for (int round = 0; round < 300; ++round) {
            std::string bytes = whole;
            const std::size_t at = random.below(bytes.size());
            const std::size_t length = random.below(3);
            bytes.replace(at, length, random.pick(pieces));
            for (const std::string& target :
                 {name, std::string("numbers"), std::string("messages")})
                ASSERT_NO_THROW(targets.at(target)(bytes)) << target << ": " << bytes;
        }
    }
}

}  // namespace
}  // namespace trojka::testing
