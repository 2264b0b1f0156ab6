// Tests what is measured, and what crosses into and out of the sandbox.
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/sandbox/packing.hpp"

namespace trojka::testing {
namespace {

using sandbox::mebibyte;

sandbox::Usage usage_of(const std::string& body, sandbox::Limits limits) {
    const languages::Program program = compiled("load.c", c_program(body));
    return shared_sandbox().run({program.command, limits, program.files}).usage;
}

TEST(Limits, CountTheChildrenToo) {
    const std::string four_processes = "fork(); fork(); alarm(20);";
    EXPECT_TRUE(usage_of(four_processes + "while (clock() < CLOCKS_PER_SEC / 5); sleep(20);",
                         {0.5, 10, 64 * mebibyte, 1})
                    .over_cpu);
    EXPECT_TRUE(
        usage_of(four_processes + "fill(30); sleep(20);", {5, 10, 64 * mebibyte, 1}).over_memory);
}

TEST(Limits, ReportWhatWasUsed) {
    const sandbox::Usage usage = usage_of(
        "fill(50);"
        "while (clock() < CLOCKS_PER_SEC / 5); return 7;",
        {5, 10, 128 * mebibyte, 1});
    EXPECT_EQ(usage.exit_code, 7);
    EXPECT_FALSE(usage.over_a_limit());
    EXPECT_NEAR(usage.cpu_seconds, 0.25, 0.1);
    EXPECT_GT(usage.peak_bytes, 49 * mebibyte);
    EXPECT_LT(usage.peak_bytes, 60 * mebibyte);
}

TEST(Limits, AllowOutputUpToTheLastByte) {
    EXPECT_TRUE(usage_of("printf(\"%100000d\", 1);", {5, 10, 64 * mebibyte, 100'000}).succeeded());
    EXPECT_TRUE(usage_of("printf(\"%100001d\", 1);", {5, 10, 64 * mebibyte, 100'000}).over_output);
}

TEST(Limits, PassInputAndFilesWhole) {
    const std::string bytes = junk_outputs()[0];
    const sandbox::Run run = shared_sandbox().run(
        {{"/bin/sh", "-c", "cat /dev/stdin a/given > a/made.kept; echo done > /dev/stdout"},
         {5, 10, 64 * mebibyte, 100},
         {{"a/given", bytes}},
         ".kept"},
        "in");
    EXPECT_EQ(run.output, "done\n");
    EXPECT_EQ(run.files, (sandbox::Files{{"a/made.kept", "in" + bytes}}));
}

TEST(Machine, ACrashDuringAnOutOfMemoryKillIsTriedOnceMore) {
    const sandbox::Job crash{{"/bin/sh", "-c", "exit 9"}, {5, 10, 64 * mebibyte, 1}};
    // The stand-in for the kernel's counter rises at each of its first readings.
    const auto run_with_rises = [](const sandbox::Job& job, std::uint64_t rises) {
        std::uint64_t readings = 0;
        return sandbox::Sandbox(TROJKA_COMMAND, sandbox::Isolation::bubblewrap,
                                [&] { return std::min(readings++, rises); })
            .run(job);
    };
    EXPECT_EQ(run_with_rises(crash, 1).usage.exit_code, 9);
    EXPECT_THROW(run_with_rises(crash, 9), sandbox::MachineFault);
    EXPECT_TRUE(run_with_rises({{"/bin/true"}, crash.limits}, 9).usage.succeeded());
}

TEST(Machine, AProgramThatGetsNoProcessorIsNeverATimeOut) {
    // To the supervisor, the parent of a vfork looks like a program that waits for the machine.
    const languages::Program program =
        compiled("starved.c", c_program("if (vfork() == 0) { sleep(20); _exit(0); }"));
    const sandbox::Job job{
        program.command, {0.1, 0.1, 64 * sandbox::mebibyte, 1000}, program.files};
    EXPECT_THAT([&] { std::ignore = shared_sandbox().run(job); },
                ::testing::ThrowsMessage<sandbox::MachineFault>(HasSubstr("too busy")));
}

TEST(Wire, RefusesBytesThatAreCutShort) {
    const std::string bytes = sandbox::pack_run({{}, "output", "errors", {{"name", "contents"}}});
    EXPECT_EQ(sandbox::unpack_run(bytes).errors, "errors");
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(sandbox::unpack_run(bytes.substr(0, size)), std::out_of_range);
    }
}

TEST(Limits, ChargeARunNothingForTheOneBefore) {
    const languages::Program program =
        compiled("x.c", c_program("if (getchar() == 'y') { fill(100); for (;;) {} }"));
    const sandbox::Job job{program.command, {0.5, 20, 512 * sandbox::mebibyte, 1}, program.files};
    sandbox::IdleSupervisors supervisors;
    EXPECT_TRUE(shared_sandbox().run(job, "y", supervisors).usage.over_cpu);
    const sandbox::Usage next = shared_sandbox().run(job, "n", supervisors).usage;
    EXPECT_TRUE(next.succeeded());
    EXPECT_LT(next.peak_bytes, 100 * sandbox::mebibyte);
}

}  // namespace
}  // namespace trojka::testing
