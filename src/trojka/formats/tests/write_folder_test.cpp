#include "support/files.hpp"
#include "support/text_tasks.hpp"
#include "trojka/formats/export.hpp"
#include "trojka/os/error.hpp"

namespace trojka::testing {
namespace {

namespace fs = std::filesystem;
using formats::Entry;

formats::Entries small_package() {
    return {{"data/1.in", {"new"}}, {"links/1.in", {"data/1.in", Entry::Kind::link}}};
}

TEST(PackageFolder, ReplacesItsOwnNamesWholeAndLeavesOthers) {
    Scratch scratch;
    scratch.write("data/stale.in", "old");
    scratch.write("notes.txt", "mine");
    EXPECT_THAT(formats::write_folder(small_package(), scratch.path()), ElementsAre("notes.txt"));
    EXPECT_THAT(scratch.names(), ElementsAre("data", "links", "notes.txt"));
    EXPECT_FALSE(fs::exists(scratch.path("data/stale.in")));
    EXPECT_EQ(fs::read_symlink(scratch.path("links/1.in")), "../data/1.in");
    EXPECT_EQ(read_file(scratch.path("links/1.in")), "new");
}

TEST(PackageFolder, UndoesEverythingIfTheLastStepFails) {
    Scratch scratch;
    scratch.write("data/1.in", "old");
    const formats::Archive unwritable{scratch.path("no/such/folder.zip"), ""};
    for (const char* folder : {"", "new/deep/er"}) {
        EXPECT_THROW(formats::write_folder(small_package(), scratch.path(folder), unwritable),
                     os::FileError);
        EXPECT_THAT(scratch.names(), ElementsAre("data"));
        EXPECT_EQ(read_file(scratch.path("data/1.in")), "old");
    }
}

}  // namespace
}  // namespace trojka::testing
