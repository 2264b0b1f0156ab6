#include "trojka/classroom/tests/made_up_programs.hpp"
#include "trojka/cli/tests/graded_class.hpp"
#include "trojka/files/zip.hpp"

namespace trojka::testing {
namespace {

/// Anna and Βασίλης hand in one program, and Chris another.
class CopyingClass : public GradedClass {
protected:
    CopyingClass() {
        const Forms& python = forms_of_languages()[3];
        workspace.write("class/Anna/echo.py", made_up_program(python, 1).source + right);
        workspace.write("class/Chris/echo.py", made_up_program(python, 2).source + right);
        workspace.write("class/Βασίλης/echo.py",
                        made_up_program(python, 1, every_disguise).source + right);
    }
};

TEST_F(CopyingClass, IsListedForTheCoachAndKeepsItsMarks) {
    const std::string message =
        "Anna and Βασίλης have programs that are 100% alike, apart from names, comments, spacing "
        "and order.";
    const Finished finished = grade({"--json"});
    EXPECT_EQ(finished.code, 0);
    const auto marks = nlohmann::json::parse(finished.output);
    ASSERT_EQ(marks.at("similar").size(), 1U);
    EXPECT_EQ(marks["similar"][0],
              (nlohmann::json{{"task", "echo"},
                              {"students", nlohmann::json::array({"Anna", "Βασίλης"})},
                              {"message", message}}));
    for (const auto& student : marks.at("students")) EXPECT_EQ(student.at("total"), 100);

    EXPECT_THAT(grade({"--lang", "el"}).output,
                HasSubstr("echo: Anna και Βασίλης έχουν προγράμματα"));
    EXPECT_THAT(grade({"--html", "-"}).output,
                AllOf(HasSubstr(message), HasSubstr("<span class=\"marked\">def work_1(")));
}

TEST_F(CopyingClass, LeavesNoTraceInWhatStudentsGet) {
    std::filesystem::create_directory(workspace.path("pages"));
    const auto written = [&] {
        std::map<std::string, std::string> pages;
        EXPECT_EQ(
            grade({"--feedback", workspace.path("pages.zip"), "--csv", workspace.path("marks.csv")})
                .code,
            0);
        files::list_zip_file(workspace.path("pages.zip"), "", [&](const files::ZipEntry& entry) {
            pages[entry.name] = entry.read();
        });
        EXPECT_EQ(grade({"--feedback", workspace.path("pages"), "--html",
                         workspace.path("pages/all.html")})
                      .code,
                  0);
        EXPECT_THAT(read_file(workspace.path("pages/all.html")),
                    ::testing::Not(HasSubstr("alike")));
        return std::array{pages.at("Anna.html"), read_file(workspace.path("pages/Anna.html")),
                          read_file(workspace.path("marks.csv"))};
    };
    const auto when_copied = written();
    workspace.write("class/Βασίλης/echo.py", right);
    EXPECT_EQ(written(), when_copied);
    EXPECT_THAT(grade({"--json"}).output, HasSubstr(R"("similar":[])"));
}

}  // namespace
}  // namespace trojka::testing
