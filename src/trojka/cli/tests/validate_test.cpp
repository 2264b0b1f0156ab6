#include "support/command.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

TEST(ValidateCommand, NamesTheSubtasksOfAValidInput) {
    const Finished finished = run_trojka({"validate", "hop"}, "2\n1 2\n");
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.output,
              "valid: the input fits subtasks 1 (n at most 30), 2 (no further limit)\n");
    EXPECT_THAT(run_trojka({"validate", "hop", "--json"}, "2\n1 2\n").output,
                StartsWith(R"({"valid":true,"subtasks":[1,2],"message":")"));
}

TEST(ValidateCommand, ExitsWithOneForAnInvalidInputAndTwoForNoInput) {
    const Finished finished = run_trojka({"validate", "hop", "--json"}, "2\r\n1 2\r\n");
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.output,
                StartsWith(R"({"valid":false,"subtasks":[],"message":"line 1, column 2: )"));
    EXPECT_EQ(run_trojka({"validate", "hop", Scratch().path("none")}).code, 2);
}

}  // namespace
}  // namespace trojka::testing
