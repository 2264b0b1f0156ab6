// What the commands do with a search that does not end by itself.
#include <fcntl.h>

#include <array>
#include <csignal>

#include "support/command.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

constexpr const char* open_input = TROJKA_SOURCE_DIR "/bench/vrtic/large/open-many-lengths.in";

TEST(Search, ExitsWithFourWhenTimeRunsOut) {
    const Finished solved = run_trojka({"solve", "vrtic", open_input, "--time-limit", "0.2"});
    EXPECT_EQ(solved.code, 4);
    EXPECT_THAT(solved.errors,
                AllOf(StartsWith("trojka: not proved optimal"), HasSubstr("lower bound is")));

    const Finished checked = run_trojka(
        {"check", "vrtic", open_input, "-", "--time-limit", "0", "--json"}, solved.output);
    EXPECT_EQ(checked.code, 4);
    EXPECT_THAT(checked.output, StartsWith(R"({"verdict":"unproved","score":null,"message":")"));
}

TEST(Search, ShowsItsBoundsOnATerminalAndKeepsTheBestAnswerAtCtrlC) {
    const detail::Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
    ASSERT_EQ(unlockpt(terminal.number()), 0);
    const detail::Descriptor screen(
        open(ptsname(terminal.number()), O_WRONLY | O_NOCTTY | O_CLOEXEC));
    Scratch scratch;
    const std::string answer = scratch.write("answer", "old");
    Process process(
        {TROJKA_COMMAND, "solve", "vrtic", open_input, "--time-limit", "50", "-o", answer}, -1,
        screen.number());

    std::string shown;
    const auto comes_to_show = [&](std::string_view text) {
        return eventually([&] {
            std::array<char, 4096> buffer{};
            const ssize_t size = read(terminal.number(), buffer.data(), buffer.size());
            if (size > 0) shown.append(buffer.data(), static_cast<std::size_t>(size));
            return shown.find(text) != std::string::npos;
        });
    };
    ASSERT_TRUE(comes_to_show("the optimum is from"));
    process.signal(SIGINT);
    ASSERT_TRUE(comes_to_show("\r\x1b[Ktrojka: not proved optimal"));
    EXPECT_EQ(process.wait().code, 4);
    EXPECT_EQ(run_trojka({"check", "vrtic", open_input, answer, "--time-limit", "0"}).code, 4);
}

}  // namespace
}  // namespace trojka::testing
