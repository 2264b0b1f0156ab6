#include "support/command.hpp"
#include "support/text_tasks.hpp"
#include "trojka/tasks/all_tasks.hpp"

namespace trojka::testing {
namespace {

TEST(GenCommand, GivesTheSameInputForOneSeed) {
    const auto with_seed = [](const char* seed) {
        return run_trojka({"gen", "tenis", "--shape", "Blocks", "-n", "20", "--seed", seed}).output;
    };
    EXPECT_THAT(with_seed("5"), StartsWith("20\n"));
    EXPECT_EQ(with_seed("5"), with_seed("5"));
    EXPECT_NE(with_seed("5"), with_seed("6"));
    EXPECT_THAT(run_trojka({"gen", "hop"}).output, StartsWith("1000\n"));
    EXPECT_THAT(run_trojka({"gen", "hop", "--list"}).output, HasSubstr("\nhigh-chain "));
}

TEST(TestsCommand, WritesTheSuiteWithThePinnedHashes) {
    for (const auto& task : built_in_tasks()) {
        const std::string& name = task.facts.name;
        const Scratch scratch;
        const std::string folder = scratch.path("new/folder");
        ASSERT_EQ(run_trojka({"tests", name, "-o", folder}).code, 0);
        const Finished hashes =
            run_program({"env", "-C", folder, "LC_ALL=C", "sh", "-c", "sha256sum [0-9]/*.in"});
        EXPECT_EQ(hashes.output, read_file(sample_path(name, "../suite.sha256")));
        EXPECT_EQ(read_file(folder + "/samples/1.out"), read_file(sample_path(name, "1.out")));

        for (const auto& entry : std::filesystem::directory_iterator(folder + "/2")) {
            std::filesystem::path path = entry.path();
            const std::string input = read_file(path.replace_extension(".in"));
            EXPECT_EQ(check_text(task, input, read_file(path.replace_extension(".out"))).outcome,
                      Outcome::accepted);
        }
    }
}

}  // namespace
}  // namespace trojka::testing
