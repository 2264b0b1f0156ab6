#include <csignal>

#include "trojka/cli/tests/graded_class.hpp"
#include "trojka/files/zip.hpp"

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
    EXPECT_EQ(finished.errors, "trojka: layout: a folder for each student; students: 3\n");
    EXPECT_EQ(finished.output,
              "Student    Total    vrtic    tenis            hop\n"
              "<b>x, \"y\"      0  missing  missing  compile error\n"
              "=1+1           0  missing  missing              0\n"
              "Ελένη        287      100      110             77\n");
    EXPECT_EQ(read_file(workspace.path("marks.csv")),
              "\uFEFFstudent,total,vrtic,tenis,hop,vrtic 1,vrtic 2,vrtic 3,tenis 1,tenis 2,tenis "
              "3,hop 1,hop 2,id,incomplete,unused\r\n"
              "\"<b>x, \"\"y\"\"\",0,missing,missing,compile-error,,,,,,,,,,,\r\n"
              "'=1+1,0,missing,missing,0,,,,,,,0,0,,,\r\n"
              "Ελένη,287,100,110,77,20,30,50,35,15,60,7,70,,,\r\n");
}

TEST(GradeCommand, WritesCsvAsGreekExcelExpects) {
    Workspace workspace;
    workspace.hand_in("class/Νίκος/tenis.cpp", "tenis", "wins_only.cpp");
    EXPECT_THAT(
        workspace.run({"grade", workspace.path("class"), "--csv", "-", "--lang", "el"}).output,
        AllOf(StartsWith("\uFEFFstudent;total;"),
              HasSubstr("\r\nΝίκος;55;missing;55;missing;;;;\"17,5\";\"7,5\";30;;;;;\r\n")));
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
    EXPECT_THAT(ambiguous.output, AllOf(HasSubstr("*0"), HasSubstr(R"(z\xff\x1b)")));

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

TEST_F(GradedClass, GoesFromMoodlesZipToMarksAndFeedback) {
    files::ZipWriter download;
    download.add("Ελένη Άλφα_4101_assignsubmission_file/ergasia.py", right + "# HERS");
    download.add("Νίκος_4102_assignsubmission_file_ergasia.py", wrong);
    download.add("Ζωή_4103_assignsubmission_file/ergasia.zip", "PK");
    workspace.write("download.zip", download.finish());
    const std::string sheet = workspace.write(
        "sheet.csv", "a,b,c,d\nP 4101,Ελένη Άλφα,,10.00\nP 4102,Νίκος,,10.00\nP 4103,Ζωή,,10.00\n");
    const Finished finished = workspace.run(call(
        "download.zip", {"--json", "--out-of", "20", "--worksheet", sheet, sheet, "--csv",
                         workspace.path("marks.csv"), "--feedback", workspace.path("feedback.zip"),
                         "--html", workspace.path("class.html")}));
    EXPECT_EQ(finished.code, 0);
    EXPECT_THAT(finished.errors,
                AllOf(HasSubstr("from Moodle; students: 3"), HasSubstr("Ζωή is left blank")));
    EXPECT_EQ(
        read_file(sheet),
        "a,b,c,d\nP 4101,Ελένη Άλφα,10.00,10.00\nP 4102,Νίκος,3.33,10.00\nP 4103,Ζωή,,10.00\n");
    const json students = json::parse(finished.output).at("students");
    EXPECT_EQ(students[0]["id"], "4101");
    EXPECT_EQ(students[1]["unused"][0]["path"], "ergasia.zip");
    EXPECT_TRUE(students[1]["grade"].is_null());
    EXPECT_EQ(students[2]["grade"], 6.67);
    EXPECT_EQ(students[2]["tasks"]["echo"]["notes"][0]["line"], 2);
    EXPECT_THAT(
        read_file(workspace.path("marks.csv")),
        HasSubstr(
            "\nΖωή,0,missing,,4103,yes,\"ergasia.zip: it is damaged, empty or cut short\",\r\n"));
    EXPECT_THAT(
        read_file(workspace.path("class.html")),
        AllOf(HasSubstr("Ζωή, ergasia.zip: it is damaged"), HasSubstr("The commonest causes")));

    sandbox::Files pages;
    files::list_zip_file(workspace.path("feedback.zip"), "",
                         [&](const files::ZipEntry& entry) { pages[entry.name] = entry.read(); });
    EXPECT_EQ(pages.size(), 3U);
    EXPECT_THAT(pages["Ελένη Άλφα_4101_assignsubmission_file/feedback.html"], HasSubstr("HERS"));
    EXPECT_THAT(
        pages["Νίκος_4102_assignsubmission_file_/feedback.html"],
        AllOf(HasSubstr("ERRS"), HasSubstr("at line 2"), HasSubstr("Smallest failing test: 2,"),
              ::testing::Not(::testing::ContainsRegex("HERS|Ελένη|Ζωή"))));
}

TEST_F(GradedClass, AsksForTheTaskWhenNamesAreLost) {
    workspace.write("class/work_12/Alfa Eleni 1001.py", right);
    workspace.write("class/work_12/index.html", "");
    const Finished finished = workspace.run({"grade", workspace.path("class")});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.errors, HasSubstr("give it with --task"));
    EXPECT_THAT(grade({"--csv", "-"}).output, HasSubstr("\nAlfa Eleni,100,100,100,1001,,\r"));
}

TEST_F(GradedClass, PicksOnlyWhenAsked) {
    const std::string older = workspace.write("class/a/v1.py", right);
    const std::string newer = workspace.write("class/a/v2.py", wrong);
    std::filesystem::last_write_time(newer, std::filesystem::last_write_time(older));
    EXPECT_THAT(grade().errors, HasSubstr("give --pick best or newest"));
    EXPECT_THAT(grade({"--pick", "newest"}).errors, HasSubstr("equally new"));
    std::filesystem::last_write_time(
        older, std::filesystem::last_write_time(newer) - std::chrono::hours(1));
    EXPECT_THAT(grade({"--pick", "newest", "--csv", "-"}).output,
                HasSubstr("\na,33.33,33.33,33.33,,,v1.py: v2.py was chosen"));
    EXPECT_THAT(grade({"--pick", "best", "--csv", "-"}).output, HasSubstr("\na,100,"));
}

TEST_F(GradedClass, KeepsAResultUntilSomethingCouldChangeIt) {
    const auto is_kept = [&](const std::vector<std::string>& more = {}) {
        return grade(more).errors.find("already known") != std::string::npos;
    };
    workspace.write("class/a/echo.py", wrong);
    const std::string first = grade({"--html", "-"}).output;
    EXPECT_TRUE(is_kept());
    EXPECT_EQ(grade({"--html", "-"}).output, first);
    EXPECT_THAT(grade({"--html", "-", "--lang", "el"}).output, HasSubstr("το πρόγραμμα τερμάτισε"));
    for (const std::vector<std::string>& more :
         std::vector<std::vector<std::string>>{{"--fresh"},
                                               {"--time-limit", "3"},
                                               {"--memory-limit", "99"},
                                               {"--file-io"},
                                               {"--all-tests"},
                                               {"--std", "c++11"}})
        EXPECT_FALSE(is_kept(more)) << more[0];
    workspace.write("echo/1.out", "7");
    EXPECT_FALSE(is_kept());
    workspace.write("class/a/echo.py", right);
    EXPECT_FALSE(is_kept());
}

TEST_F(GradedClass, KeepsNoFault) {
    workspace.write("class/a/echo.py", right);
    workspace.write("echo/trojka.yaml", "checker: {source: check.c}");
    workspace.write("echo/check.c", "int main(void) { return 0; }");
    workspace.install_only({"bwrap", "python3"});
    EXPECT_EQ(grade().code, 3);
    workspace.install_only({"gcc"});
    EXPECT_THAT(grade({"--csv", "-"}).output, HasSubstr("\na,100,"));
}

TEST_F(GradedClass, CarriesOnAfterAKill) {
    constexpr int count = 12;
    for (int student = 0; student < count; ++student) {
        const std::string number = std::to_string(student);
        workspace.write("class/" + number + "/echo.py", "import time; time.sleep(0.05)  # " +
                                                            number + "\n" +
                                                            (student % 2 == 0 ? right : wrong));
    }
    Process killed(workspace.command(call("class", {"-j", "1"})));
    // Each student leaves a compiled program and a result in the cache.
    ASSERT_TRUE(eventually([&] {
        return std::distance(std::filesystem::directory_iterator(workspace.path("cache/trojka")),
                             {}) >= count;
    }));
    killed.signal(SIGKILL);
    EXPECT_EQ(killed.finish().output, "");
    const Finished resumed = grade({"--csv", "-"});
    EXPECT_THAT(resumed.errors, ::testing::ContainsRegex("already known: [3-9];"));
    EXPECT_EQ(resumed.output, grade({"--csv", "-", "--fresh"}).output);
}

TEST_F(GradedClass, NamesAnOldEncodingAndNeverOverwritesTheClass) {
    files::ZipWriter download;
    download.add("\x8b\x80/echo.py", right);
    download.add("../echo.py", right);
    const std::string bytes = download.finish();
    const std::string path = workspace.write("class.zip", bytes);
    const Finished finished = workspace.run(call("class.zip", {}));
    EXPECT_THAT(finished.errors, HasSubstr("CP737"));
    EXPECT_THAT(finished.output, HasSubstr("../echo.py: its path leads out"));
    EXPECT_EQ(workspace.run(call("class.zip", {"--feedback", path})).code, 2);
    EXPECT_EQ(read_file(path), bytes);
    workspace.write("class.zip", bytes.substr(0, bytes.size() / 2));
    EXPECT_EQ(workspace.run(call("class.zip", {})).code, 2);
}

}  // namespace
}  // namespace trojka::testing
