#include "trojka/os/output_file.hpp"

#include "support/files.hpp"
#include "support/text_tasks.hpp"
#include "trojka/os/error.hpp"

namespace trojka::testing {
namespace {

using os::replace_file;
namespace fs = std::filesystem;

TEST(OutputFile, ChangesNothingUntilItIsCommitted) {
    Scratch scratch;
    const std::string path = scratch.write("answer", "old");
    {
        os::OutputFile abandoned(path);
        abandoned.write("new");
    }
    EXPECT_EQ(read_file(path), "old");
    EXPECT_THAT(scratch.names(), ElementsAre("answer"));

    replace_file(path, "new");
    EXPECT_EQ(read_file(path), "new");
    EXPECT_THAT(scratch.names(), ElementsAre("answer"));
}

TEST(OutputFile, KeepsLinksAndPermissions) {
    Scratch scratch;
    const std::string target = scratch.write("target", "old");
    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(target, secret);
    fs::create_symlink("target", scratch.path("link"));

    replace_file(scratch.path("link"), "new");
    EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
    EXPECT_EQ(read_file(target), "new");
    EXPECT_EQ(fs::status(target).permissions(), secret);
}

TEST(OutputFile, ReportsWhatCannotBeWritten) {
    const Scratch scratch;
    fs::create_symlink("loop", scratch.path("loop"));
    EXPECT_THROW(replace_file(scratch.path("loop"), "text"), os::FileError);
    EXPECT_THROW(replace_file(scratch.path("missing/answer"), "text"), os::FileError);
    EXPECT_THROW(replace_file(scratch.path(), "text"), os::FileError);
    EXPECT_THROW(replace_file("", "text"), os::FileError);
    EXPECT_THROW(replace_file("/dev/full", "text"), os::FileError);
}

}  // namespace
}  // namespace trojka::testing
