#include "trojka/classroom/class_folder.hpp"

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"

namespace trojka::testing {
namespace {

/// Gives the task that a student's only file is taken for, or else the warning about it, if any.
std::string fate_of(const std::string& name) {
    Scratch scratch;
    scratch.write("hope/" + name, "");
    const classroom::Tasks tasks{&task_named("vrtic"), &task_named("tenis"), &task_named("hop")};
    const classroom::ClassFolder found = classroom::read_class(scratch.path(), tasks);
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        if (!found.students.at(0).candidates[task].empty()) return tasks[task]->facts.name;
    }
    return found.warnings.empty() ? "" : found.warnings[0].text();
}

TEST(ClassFolder, MatchesFilesAsStudentsNameThem) {
    for (const char* name : {"HOP.CPP", "hop2.c", "hop (1).pas", "MariaHop.java", "λύση_hop.py",
                             "Hop/main.cpp", "tenis/hop.cc", "hop/src/Main.java"}) {
        EXPECT_EQ(fate_of(name), "hop") << name;
    }
    for (const char* name : {"Vrtić.cpp", "VRTIĆ.cpp", "Vrtic\u0301.cpp", "vrtic-v2.cpp"})
        EXPECT_EQ(fate_of(name), "vrtic") << name;
    EXPECT_EQ(fate_of("tenis_final.py"), "tenis");
}

TEST(ClassFolder, IgnoresStraysAndNeverGuesses) {
    for (const char* name :
         {".DS_Store", "._hop.cpp", "__MACOSX/hop.cpp", "a.exe", "notes.txt", "hop/a/b/c/id.cpp"}) {
        EXPECT_EQ(fate_of(name), "") << name;
    }
    for (const char* name :
         {"workshop.cpp", "hope.cpp", "tennis.cpp", "hop_tenis.cpp", "main.cpp"}) {
        EXPECT_THAT(fate_of(name), HasSubstr("does not tell one task")) << name;
    }
    for (const char* name : {"hop.exe", "hop.cpp.txt"})
        EXPECT_THAT(fate_of(name), HasSubstr("not a source")) << name;
}

TEST(ClassFolder, NeverFollowsAStudentsLink) {
    Scratch scratch;
    const std::string right = scratch.write("class/a/hop.cpp", "");
    scratch.write("class/b/notes", "");
    std::filesystem::create_symlink(right, scratch.path("class/b/hop.cpp"));
    const classroom::ClassFolder found =
        classroom::read_class(scratch.path("class"), {&task_named("hop")});
    EXPECT_TRUE(found.students.at(1).candidates[0].empty());
    EXPECT_THAT(found.warnings.at(0).text(), HasSubstr("symbolic link"));
}

}  // namespace
}  // namespace trojka::testing
