#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/classroom/sorting.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

using classroom::Layout;
using Names = std::vector<std::string>;

constexpr const char* some_main = "int main() {}";

std::string zip_with(const sandbox::Files& files) {
    files::ZipWriter zip;
    for (const auto& [path, text] : files) zip.add(path, text);
    return zip.finish();
}

/// Gives a line for each student, such as "Name#id hop=path ?unused *", where * marks a doubt.
Names reading_of(const std::string& path, std::optional<Layout> layout = {},
                 const classroom::Tasks& graded = {}) {
    const classroom::Tasks known{&task_named("vrtic"), &task_named("tenis"), &task_named("hop")};
    const classroom::Tasks& tasks = graded.empty() ? known : graded;
    classroom::Roll roll = classroom::call_roll(classroom::list_class(path), known, layout);
    if (!roll.doubt.empty()) return {"doubt: " + roll.doubt.text()};
    Names lines;
    for (auto& [student, files] : roll.hand_ins) {
        const classroom::SortedFiles sorted =
            classroom::sort_files(classroom::with_zips_opened(std::move(files)), tasks, known);
        std::string line = student.label + (student.id.empty() ? "" : "#" + student.id);
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            for (const classroom::HandedFile& file : sorted.by_task[task].sources)
                line += " " + tasks[task]->facts.name + "=" + file.path;
        }
        for (const classroom::Claims& claims : sorted.by_task) {
            for (const classroom::HandedFile& file : claims.weaker) line += " ?" + file.path;
        }
        for (const classroom::Unused& file : sorted.unused) line += " ?" + file.path;
        lines.push_back(line + (sorted.is_doubtful ? " *" : ""));
    }
    for (const classroom::Unused& file : roll.strays) lines.push_back("?" + file.path);
    return lines;
}

/// A folder and its zip must read alike.
Names class_of(const Names& paths, std::optional<Layout> layout = {},
               const classroom::Tasks& graded = {}) {
    Scratch scratch;
    sandbox::Files files;
    for (const std::string& path : paths) {
        files[path] = path.ends_with(".zip") ? zip_with({{"src/hop.cpp", some_main}})
                      : path.find("Helper") != std::string::npos ? "class Helper {}"
                      : path.ends_with(".html")                  ? "<p>Καλησπέρα</p>"
                                                                 : some_main;
        scratch.write("class/" + path, files[path]);
    }
    Names lines = reading_of(scratch.path("class"), layout, graded);
    EXPECT_EQ(reading_of(scratch.write("class.zip", zip_with(files)), layout, graded), lines);
    return lines;
}

/// Gives what is made of one student's files.
std::string fate_of(Names paths) {
    for (std::string& path : paths) path.insert(0, "a/");
    paths.emplace_back("z/hop.c");
    const Names lines = class_of(paths);
    return lines.at(0).starts_with("a ") ? lines[0].substr(2) : "";
}

/// Gives the reasons for the files that are not used, when a student hands in this zip.
std::string complaints_about(const std::string& zip) {
    const classroom::Tasks tasks{&task_named("hop")};
    const classroom::HandedFile file{trojka::files::file_with(zip), "work.zip"};
    return text::list_names(
        classroom::sort_files(classroom::with_zips_opened({file}), tasks, tasks).unused,
        [](const classroom::Unused& one) { return one.path + ": " + one.reason.text(); });
}

/// Changes one byte of the first entry's record in the zip's directory.
std::string with_byte(std::string zip, std::size_t offset, char byte) {
    zip.at(zip.find("PK\1\2") + offset) = byte;
    return zip;
}

using ::testing::ElementsAre;

TEST(Layouts, MoodleInFoldersOrFlat) {
    for (const Names& paths :
         std::vector<Names>{{"Ελένη Άλφα_4101_assignsubmission_file/hop.cpp",
                             "Ελένη Άλφα_4101_assignsubmission_onlinetext/onlinetext.html"},
                            {"Ελένη Άλφα_4101_assignsubmission_file_/hop.cpp"},
                            {"CS-Hop-77/Ελένη Άλφα_4101_assignsubmission_file/hop.cpp"},
                            {"Ελένη Άλφα_4101_assignsubmission_file_hop.cpp",
                             "Ελένη Άλφα_4101_assignsubmission_onlinetext_onlinetext.html"}})
        EXPECT_THAT(class_of(paths), ElementsAre("Ελένη Άλφα#4101 hop=hop.cpp"));
    EXPECT_THAT(
        class_of({"Νίκος_1_assignsubmission_file/hop.c", "Νίκος_2_assignsubmission_file/hop.c",
                  "Ομάδα_assignsubmission_onlinetext/onlinetext.html", "Ώρα/tenis.py"}),
        ElementsAre("Νίκος (1)#1 hop=hop.c", "Νίκος (2)#2 hop=hop.c", "Ομάδα ?onlinetext.html *",
                    "Ώρα tenis=tenis.py"));
}

TEST(Layouts, Canvas) {
    EXPECT_THAT(
        class_of({"alfaeleni_LATE_301_9001_hop-1.cpp", "alfaeleni_LATE_301_9002_tenis_1_2_3.py",
                  "βήτανίκος_302_text.html", "LATE_anon_x7Kp2_9003_hop.c"}),
        ElementsAre("alfaeleni#301 tenis=tenis_1_2_3.py hop=hop-1.cpp", "anon#x7Kp2 hop=hop.c",
                    "βήτανίκος#302 ?text.html *"));
}

TEST(Layouts, GoogleForms) {
    EXPECT_THAT(class_of({"hop - Eleni Alfa.cpp"}), ElementsAre("Eleni Alfa hop=hop.cpp"));
    EXPECT_THAT(class_of({"Form/Hop (File responses)/main - Eleni Alfa(1).cpp",
                          "Form/B (File responses)/tenis.py - Eleni Alfa.txt",
                          "Form/B (File responses)/hop - Copy - N. Vita.c"}),
                ElementsAre("Eleni Alfa tenis=B (File responses)/tenis.py.txt "
                            "hop=Hop (File responses)/main.cpp",
                            "N. Vita hop=B (File responses)/hop - Copy.c"));
    EXPECT_THAT(class_of({"Eleni/hop - Copy.cpp"}), ElementsAre("Eleni hop=hop - Copy.cpp"));
}

TEST(Layouts, OpenEclass) {
    const Names paths{"work_12/Alfa Eleni 1001.cpp", "work_12/index.html",
                      "work_12/Gama Zoi (zgama).docx", "work_12/Vita Nikos 1002 (nvita)/1.py"};
    EXPECT_THAT(class_of(paths, {}, {&task_named("hop")}),
                ElementsAre("Alfa Eleni#1001 hop=Alfa Eleni 1001.cpp",
                            "Gama Zoi#zgama ?Gama Zoi (zgama).docx *", "Vita Nikos#1002 hop=1.py"));
    EXPECT_EQ(class_of(paths).at(0), "Alfa Eleni#1001 ?Alfa Eleni 1001.cpp *");
    EXPECT_EQ(class_of({"work_3/Alfa Eleni.c", "work_3/Vita Nikos.c"}).size(), 2U);
    EXPECT_THAT(class_of({"Eleni/hop.cpp", "Eleni/index.html"}), ElementsAre("Eleni hop=hop.cpp"));
}

TEST(Layouts, AFileForEachStudent) {
    EXPECT_THAT(class_of({"Eleni - hop.cpp", "tenis_Eleni.py", "Nikos.zip", "Zoi.docx", "hop.cpp"}),
                ElementsAre("Eleni tenis=tenis_Eleni.py hop=Eleni - hop.cpp",
                            "Nikos hop=Nikos.zip/src/hop.cpp", "?Zoi.docx", "?hop.cpp"));
    EXPECT_THAT(class_of({"all/Eleni.cpp", "all/Nikos.cpp"}, Layout::files, {&task_named("hop")}),
                ElementsAre("Eleni hop=Eleni.cpp", "Nikos hop=Nikos.cpp"));
}

TEST(Layouts, ALoneFolderIsAWrapperOnlyAroundSeveralStudents) {
    const Names paths{"work_12/Eleni/hop.c", "work_12/Nikos/tenis.c"};
    EXPECT_THAT(class_of(paths), ElementsAre("Eleni hop=hop.c", "Nikos tenis=tenis.c"));
    EXPECT_THAT(class_of(paths, Layout::folders),
                ElementsAre("work_12 tenis=Nikos/tenis.c hop=Eleni/hop.c"));
    EXPECT_EQ(class_of({"a/b/Eleni/hop.c", "a/b/Nikos/hop.c"}).size(), 2U);
    for (const Names& one : std::vector<Names>{{"Eleni/hop/a.c", "Eleni/other/tenis.c"},
                                               {"Eleni/hop.c", "Eleni/v1/hop.c", "Eleni/old/hop.c"},
                                               {"Eleni/src/hop.c", "Eleni/bin/hop.exe"}})
        EXPECT_THAT(class_of(one), ElementsAre(StartsWith("Eleni ")));
}

TEST(Layouts, OfOtherPlatforms) {
    const classroom::Tasks hop{&task_named("hop")};
    EXPECT_THAT(class_of({"Lab_1_anna_k_attempt_2026-11-03-10-15-22_a.c",
                          "Lab_1_bob_k_attempt_2026-11-03-10-15-22.txt"},
                         {}, hop),
                ElementsAre("anna_k hop=2026-11-03-10-15-22/a.c", "bob_k"));
    EXPECT_THAT(
        class_of({"hop-submissions/hop-anna/main.c", "hop-submissions/hop-bob/main.c"}, {}, hop),
        ElementsAre("hop-anna hop=main.c", "hop-bob hop=main.c"));
    EXPECT_THAT(class_of({"Student Work/Submitted files/Anna/Lab/Version 1/hop.c",
                          "Student Work/Working files/Anna/Lab/hop.c",
                          "Student Work/Working files/Bob/Lab/hop.c"}),
                ElementsAre("Anna hop=Lab/Version 1/hop.c", "Bob"));
    EXPECT_THAT(class_of({"alfa_eleni301_question_77_9001_hop.c", "_302_question_77_9002_hop.c"}),
                ElementsAre("302#302 hop=hop.c", "alfa_eleni#301 hop=hop.c"));
    EXPECT_THAT(class_of({"work_12/Alfa Eleni 1001 (ealfa).c", "work_12/Vita Nikos 1002 (nv)/1.c"},
                         {}, hop),
                ElementsAre(StartsWith("Alfa Eleni#1001"), "Vita Nikos#1002 hop=1.c"));
}

TEST(Layouts, GiveNoMarksWhileTwoReadingsArePossible) {
    for (const Names& paths : std::vector<Names>{{"all/Anna.c", "all/Bob.c"},
                                                 {"all/hop.c", "all/Anna/hop.c", "all/Bob/hop.c"},
                                                 {"A1/Anna/hop.c", "A1/Bob/hop.c", "B2/Cleo/hop.c"},
                                                 {"hop/Anna.c", "tenis/Anna.c"},
                                                 {"Papa - Anna.c", "Melas - Bob.c"}})
        EXPECT_THAT(class_of(paths), ElementsAre(AllOf(StartsWith("doubt"), HasSubstr("--layout"))))
            << paths[0];
    const Names dashed{"Papa - Anna.c", "Melas - Anna.c"};
    EXPECT_EQ(class_of(dashed, Layout::files).size(), 2U);
    EXPECT_THAT(class_of(dashed, Layout::google_forms), ElementsAre(StartsWith("Anna ")));
    EXPECT_EQ(class_of({"Anna - lab1.c", "Bob - lab1.c"}).size(), 2U);
}

TEST(Layouts, SortsNamesAsPeopleDoAndKeepsOldEncodingsApart) {
    EXPECT_THAT(class_of({"Άννα/hop.c", "Έφη/hop.c", "Αλέξης/hop.c"}),
                ElementsAre(StartsWith("Αλέξης"), StartsWith("Άννα"), StartsWith("Έφη")));
    EXPECT_THAT(
        class_of({"\x8b\x80\x90\x88\x80/hop.c", "\x91\x8e\x94\x88\x80/hop.c"}),
        ElementsAre(R"(\x8b\x80\x90\x88\x80 hop=hop.c)", R"(\x91\x8e\x94\x88\x80 hop=hop.c)"));
}

TEST(Layouts, NeverFollowsALink) {
    Scratch scratch;
    const std::string right = scratch.write("class/a/hop.cpp", some_main);
    scratch.write("class/b/notes", "");
    std::filesystem::create_symlink(right, scratch.path("class/b/hop.cpp"));
    std::filesystem::create_symlink(scratch.path("class/a"), scratch.path("class/c"));
    EXPECT_THAT(reading_of(scratch.path("class")),
                ElementsAre("a hop=hop.cpp", "b ?hop.cpp ?notes *", "c ?c *"));
}

TEST(HandIns, AreMatchedAsStudentsNameThem) {
    for (const std::string name :
         {"HOP.CPP", "hop2.c", "hop (1).pas", "MariaHop.java", "λύση_hop.py", "Hop/main.cpp",
          "tenis/hop.cc", "hop.cpp.txt", "Hop/src/hop/Hop.java", "hop/src/main/java/Main.java"})
        EXPECT_EQ(fate_of({name}), "hop=" + name);
    for (const std::string name : {"Vrtić.cpp", "VRTIĆ.cpp", "Vrtic\u0301.cpp", "vrtic-v2.cpp"})
        EXPECT_EQ(fate_of({name}), "vrtic=" + name);
    EXPECT_EQ(fate_of({"ergasia.zip"}), "hop=ergasia.zip/src/hop.cpp");
}

TEST(HandIns, NameWhatIsNotGradedAndNeverGuess) {
    for (const std::string name :
         {"workshop.cpp", "hope.cpp", "τένις.cpp", "hop_tenis.cpp", "main.cpp", "hop.exe", "hop.cs",
          "ergasia.rar", "ergasia.7z", "ergasia.docx"})
        EXPECT_EQ(fate_of({name}), "?" + name + " *");
    EXPECT_EQ(fate_of({"hop.c", "code.txt"}), "hop=hop.c ?code.txt *");
    EXPECT_EQ(fate_of({"hop.c", "hop_old.c"}), "hop=hop.c hop=hop_old.c");
}

TEST(HandIns, TakeTheNearestSourceAndIgnoreWhatToolsLeave) {
    EXPECT_EQ(fate_of({"hop/hop.cpp", "hop/tempCodeRunnerFile.cpp", "hop/stdafx.cpp", "hop/hop.exe",
                       "hop/._hop.cpp", "__MACOSX/hop.cpp", "hop/hop.cpp~",
                       "hop/cmake-build-debug/CMakeFiles/id.cpp"}),
              "hop=hop/hop.cpp");
    EXPECT_EQ(fate_of({"hop/hop.cpp", "hop/backup/hop.cpp"}),
              "hop=hop/hop.cpp ?hop/backup/hop.cpp");
    EXPECT_EQ(fate_of({"hop/Main.java", "hop/Helper.java"}), "hop=hop/Main.java ?hop/Helper.java");
    EXPECT_EQ(fate_of({"hop/main.cpp", "old.zip"}), "hop=hop/main.cpp ?old.zip/src/hop.cpp");
}

TEST(HandIns, PreferTheSolutionToATrialOfIt) {
    for (const std::string trial : {"test_hop.c", "hop_test.c", "HopTest.java", "scratch.c"})
        EXPECT_THAT(class_of({"a/main.c", "a/" + trial}, Layout::folders, {&task_named("hop")}),
                    ElementsAre("a hop=main.c ?" + trial));
}

TEST(HandIns, GoToTheTaskWithTheLongestName) {
    std::vector<task::Task> tasks(4, task_named("hop"));
    const Names names{"sum", "two-sum", "task1", "task10"};
    classroom::Tasks all;
    for (std::size_t index = 0; index < names.size(); ++index) {
        tasks[index].facts.name = names[index];
        all.push_back(&tasks[index]);
    }
    for (std::size_t index = 0; index < names.size(); ++index)
        EXPECT_THAT(classroom::tasks_named_in(all, "my_" + names[index]), ElementsAre(index));
    EXPECT_THAT(classroom::tasks_named_in(all, "task11"), IsEmpty());
}

TEST(HandIns, OfOneTaskNeedNotNameIt) {
    EXPECT_THAT(
        class_of({"a/main.c", "b/main.c", "b/hop.c", "c/tenis.c"}, {}, {&task_named("hop")}),
        ElementsAre("a hop=main.c", "b hop=hop.c ?main.c", "c ?tenis.c"));
}

TEST(StudentsZip, IsNamedWithItsFault) {
    const std::string good = zip_with({{"hop.cpp", some_main}});
    EXPECT_EQ(complaints_about(good), "");
    EXPECT_EQ(complaints_about(zip_with({{"a.zip", good}})), "");
    for (const auto& [zip, complaint] : std::map<std::string, std::string>{
             {good.substr(0, good.size() - 30), "work.zip: it is damaged, empty or cut short"},
             {with_byte(good, 16, 'x'), "work.zip/hop.cpp: it is damaged"},
             {with_byte(good, 10, 9), "work.zip/hop.cpp: it is packed with the method Deflate64"},
             {with_byte(good, 8, 1), "work.zip: it is encrypted"},
             {with_byte(good, 41, '\xa1'), "work.zip/hop.cpp: it is a symbolic link"},
             {with_byte(good, 27, 127), "work.zip/hop.cpp: it is larger than the limit of 4 MiB"},
             {zip_with({{"../hop.cpp", some_main}}), "work.zip/../hop.cpp: its path leads out"},
             {zip_with({{"/tmp/hop.cpp", some_main}}), "hop.cpp: its path leads out"},
             {zip_with({{"a.zip", zip_with({{"b.zip", good}})}}), "b.zip: it is nested too deep"}})
        EXPECT_THAT(complaints_about(zip), HasSubstr(complaint));
}

TEST(StudentsZip, ThatSwellsIsRefusedWhole) {
    files::ZipWriter large;
    const std::string spaces(4 << 20, ' ');
    for (int file = 0; file < 70; ++file) large.add(std::to_string(file) + ".cpp", spaces);
    files::ZipWriter many;
    for (int file = 0; file < 100; ++file)
        many.add(std::to_string(file) + ".zip", zip_with({{"a", ""}}));
    for (const std::string& zip : {large.finish(), many.finish()})
        EXPECT_THAT(complaints_about(zip),
                    StartsWith("work.zip: the hand-in unpacks to more than"));
}

}  // namespace
}  // namespace trojka::testing
