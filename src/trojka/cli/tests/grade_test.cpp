#include "trojka/cli/tests/workspace.hpp"

namespace trojka::testing {
namespace {

using nlohmann::json;

TEST(GradeCommand, TellsMissingNotCompiledAndZeroApart) {
    Workspace workspace;
    workspace.hand_in("class/Ελένη/HOP.CPP", "hop", "base_five.cpp");
    workspace.hand_in("class/Ελένη/Vrtić.cpp", "vrtic", "right.cpp");
    workspace.hand_in("class/Ελένη/tenis_final.cpp", "tenis", "right.cpp");
    workspace.write("class/Ελένη/hop.exe", "MZ");
    workspace.write("class/.DS_Store", "");
    workspace.write("class/=1+1/hop.c", "int main(void) {}");
    workspace.write("class/<b>x, \"y\"/hop.c", "int main(");
    const Finished finished =
        workspace.run({"grade", workspace.path("class"), "--csv", workspace.path("marks.csv")});
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.errors, "");
    EXPECT_EQ(finished.output,
              "Student    Total    vrtic    tenis            hop\n"
              "<b>x, \"y\"      0  missing  missing  compile error\n"
              "=1+1           0  missing  missing              0\n"
              "Ελένη        287      100      110             77\n");
    EXPECT_EQ(read_file(workspace.path("marks.csv")),
              "\uFEFFstudent,total,vrtic,tenis,hop,vrtic 1,vrtic 2,vrtic 3,tenis 1,tenis 2,tenis "
              "3,hop 1,hop 2\r\n"
              "\"<b>x, \"\"y\"\"\",0,missing,missing,compile-error,,,,,,,,\r\n"
              "'=1+1,0,missing,missing,0,,,,,,,0,0\r\n"
              "Ελένη,287,100,110,77,20,30,50,35,15,60,7,70\r\n");
}

TEST(GradeCommand, WritesCsvAsGreekExcelExpects) {
    Workspace workspace;
    workspace.hand_in("class/Νίκος/tenis.cpp", "tenis", "wins_only.cpp");
    EXPECT_THAT(
        workspace.run({"grade", workspace.path("class"), "--csv", "-", "--lang", "el"}).output,
        AllOf(StartsWith("\uFEFFstudent;total;"),
              HasSubstr("\r\nΝίκος;55;missing;55;missing;;;;17,5;7,5;30;;\r\n")));
}

TEST(GradeCommand, FinishesTheRestWhenItCannotGradeOne) {
    Workspace workspace;
    workspace.install_only({"bwrap", "gcc"});
    workspace.hand_in("class/a/hop.c", "hop", "right.c");
    workspace.hand_in("class/a/hop_old.c", "hop", "right.c");
    workspace.hand_in("class/z\xff\x1b/hop.c", "hop", "right.c");
    const Finished ambiguous = workspace.run({"grade", workspace.path("class")});
    EXPECT_EQ(ambiguous.code, 2);
    EXPECT_THAT(ambiguous.errors, HasSubstr("keep one of hop.c, hop_old.c"));
    EXPECT_THAT(ambiguous.output, AllOf(HasSubstr("*0"), HasSubstr("z\uFFFD\\x1b")));

    workspace.hand_in("class/b/hop.pas", "hop", "right.pas");
    const Finished finished = workspace.run({"grade", workspace.path("class"), "--json"});
    EXPECT_EQ(finished.code, 3);
    EXPECT_THAT(finished.errors, HasSubstr("fp-compiler"));
    const json students = json::parse(finished.output).at("students");
    EXPECT_EQ(students[1]["tasks"]["hop"]["status"], "ungraded");
    EXPECT_TRUE(students[1]["tasks"]["hop"]["score"].is_null());
    EXPECT_EQ(students[1]["tasks"]["tenis"]["status"], "missing");
    EXPECT_TRUE(students[1]["tasks"]["tenis"]["score"].is_null());
    EXPECT_EQ(students[2]["total"], 110);
}

TEST(GradeCommand, KeepsAnOldCsvWhenItCannotStart) {
    Workspace workspace;
    const std::string csv = workspace.write("marks.csv", "old");
    workspace.write("empty/hop.c", "");
    EXPECT_EQ(workspace.run({"grade", workspace.path("none"), "--csv", csv}).code, 2);
    EXPECT_THAT(workspace.run({"grade", workspace.path("empty"), "--csv", csv}).errors,
                HasSubstr("one for each student"));
    workspace.write("class/a/hop.c", "");
    workspace.install_only({});
    EXPECT_EQ(workspace.run({"grade", workspace.path("class"), "--csv", csv}).code, 3);
    EXPECT_EQ(read_file(csv), "old");
}

}  // namespace
}  // namespace trojka::testing
