#include "trojka/classroom/worksheet.hpp"

#include <numeric>
#include <span>

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

classroom::Worksheet::Filled filled(const std::string& sheet, bool overwrites = false) {
    const classroom::Work work{judge::Status::judged, 77};
    const classroom::Gradebook marks{{&task_named("hop")},
                                     {{{"Ελένη Άλφα", "4101", "Ελένη"}, {work}},
                                      {{"Νίκος", "4102", "Νίκος"}, {work}, {}, true},
                                      {{"Ζωή", "7", "Ζωή"}, {work}}}};
    return classroom::Worksheet(sheet).filled(marks, overwrites);
}

std::string with_grade(std::string sheet, const std::string& grade) {
    return sheet.replace(sheet.find('@'), 1, grade);
}

TEST(Worksheet, ChangesOnlyTheGradesAndListsTheRest) {
    const std::string sheet =
        "\uFEFFIdentifier,\"Full name\",Group,Status,Grade,\"Maximum Grade\",Changes,Comments\r\n"
        "\"Participant 4101\",\"Ελένη Άλφα\",,1,@,20.00,Yes,\"a \"\"b\"\",\r\nc\"\r\n"
        "\"Participant 4102\",Νίκος,,1,,20.00,Yes,\r\n"
        "\"Participant 41\",Άννα,,1,3.00,20.00,Yes,\r\n\r\n";
    const auto [text, remarks] = filled(with_grade(sheet, ""));
    EXPECT_EQ(text, with_grade(sheet, "14.00"));
    EXPECT_EQ(text::list_names(remarks, [](const Message& one) { return one.text(); }),
              "Participant 4102, Νίκος is left blank in the worksheet: the total is incomplete, "
              "Participant 41, Άννα is left blank in the worksheet: no hand-in, "
              "Ζωή has no row in the worksheet");
}

TEST(Worksheet, KeepsTheSheetsLanguage) {
    for (const auto& [sheet, grade] : std::map<std::string, std::string>{
             {"Αναγνωριστικό,Όνομα,Αριθμός,Βαθμός,Μέγιστος\nΣυμμετέχων4101,Ελένη "
              "Άλφα,55,@,\"12,50\"",
              "\"8,75\""},
             {"Α;Β;Γ;Δ;Ε\nΣυμμετέχων 4101;Άλφα, Ελένη;@;100,00;Ναι\n", "\"70,00\""}})
        EXPECT_EQ(filled(with_grade(sheet, "1"), true).text, with_grade(sheet, grade));
}

TEST(Worksheet, LeavesARowThatIsNotSurelyTheStudents) {
    for (const char* name : {"Άννα", "Άννα Άλφα", "Ελένη Μαρία Άλφα", ""}) {
        const std::string sheet =
            std::string("a,b,Grade,Maximum Grade\nParticipant 4101,") + name + ",,10\n";
        const auto [text, remarks] = filled(sheet);
        EXPECT_EQ(text, sheet);
        EXPECT_THAT(remarks.at(0).text(), HasSubstr("has another name"));
    }
}

TEST(Worksheet, KeepsAnotherGradeUnlessAskedToOverwriteIt) {
    const std::string sheet = "a,b,Grade,Maximum Grade\nParticipant 4101,Ελένη Άλφα,@,20\n";
    const auto [text, remarks] = filled(with_grade(sheet, "17.00"));
    EXPECT_EQ(text, with_grade(sheet, "17.00"));
    EXPECT_THAT(remarks.at(0).text(), HasSubstr("keeps the grade 17.00"));
    EXPECT_EQ(filled(with_grade(sheet, "17.00"), true).text, with_grade(sheet, "14.00"));
}

TEST(Worksheet, IsReadAsASpreadsheetSavesItOrRefusedWithTheLine) {
    const std::string sheet =
        "Identifier, Name, Grade, Maximum Grade\nP 4101, \"Άλφα, Ελένη\",@, 20\n";
    EXPECT_EQ(filled(with_grade(sheet, "") + "Average,,14,\n").text,
              with_grade(sheet, "14.00") + "Average,,14,\n");
    for (const auto& [text, words] : std::map<std::string, std::string>{
             {"Week 3,,,\n" + sheet, "line 1: this is not Moodle's header"},
             {sheet + "P 7,\xc6\xf9\xde,,20", "line 3: its encoding is not UTF-8"},
             {sheet + "P 7,Βήτα, Ζωή,,20", "line 3: it has more cells"}})
        EXPECT_THAT([&text = text] { filled(text); },
                    ::testing::ThrowsMessage<UsageError>(HasSubstr(words)));
}

TEST(Worksheet, WithColumnsAndRowsAddedAndMovedGetsTheRightCellsOrNone) {
    using Column = std::vector<std::string>;
    const std::vector<Column> headers{
        {"Identifier", "Full name", "Grade", "Maximum Grade"},
        {"Αναγνωριστικό", "Πλήρες όνομα", "Βαθμός", "Μέγιστος βαθμός"},
        {"Identifiant", "Nom complet", "Note", "Note maximale"},
        {"ID", "Name", "Bewertung", "Bestwertung"}};
    const std::vector<Column> extras{{"Week", "3", "3", "3"},
                                     {"Weight", "0.25", "0.25", "0.25"},
                                     {"Remarks", "", "", ""},
                                     {"Oral", "", "12", ""},
                                     {"Group", "Team 7", "Team 4101", "Team 5"},
                                     {"Old grade", "11", "12", "13"},
                                     {"Partner", "Ζωή", "Άννα", "Ελένη Άλφα"}};
    portable::Random random(2);
    int read = 0;
    for (int round = 0; round < 1000; ++round) {
        const Column& header = random.pick(headers);
        const std::string most = random.below(2) == 0 ? "20" : "20.00";
        std::vector<Column> columns{{header[0], "P 4101", "P 7", "P 99"},
                                    {header[1], "Ελένη Άλφα", "Ζωή", "Άννα"},
                                    {header[2], "@", "@", ""},
                                    {header[3], most, most, most}};
        if (random.below(3) == 0) random.shuffle(columns);
        for (const Column& extra : extras) {
            if (random.below(3) == 0)
                columns.insert(columns.begin() + static_cast<int>(random.below(columns.size() + 1)),
                               extra);
        }
        std::vector<std::string> lines(4);
        const char separator = random.pick(std::string_view(",;\t"));
        for (std::size_t row = 0; row < lines.size(); ++row) {
            for (const Column& column : columns) lines[row] += column[row] + separator;
            lines[row].back() = '\n';
        }
        lines.insert(lines.end(), {"\n", "Checked on 3 May\n"});
        auto rows = std::span(lines).subspan(1);
        random.shuffle(rows);
        const std::string sheet = std::accumulate(lines.begin(), lines.end(), std::string());
        try {
            const std::string text = filled(replace_all(sheet, '@', "")).text;
            if (text == replace_all(sheet, '@', "")) continue;
            ASSERT_EQ(text, replace_all(sheet, '@', "14.00"));
            ++read;
        } catch (const UsageError&) {
            ASSERT_EQ(header[0], "ID") << sheet;
        }
    }
    EXPECT_GT(read, 700);
}

TEST(Worksheet, RefusesWhatIsNotOne) {
    for (const char* sheet : {"", "a,b,c\n", "a,b,c\nP 1,,\"20", "a,b,Scale\nP 1,,\"Bad\nGood\"\n",
                              "a,b,c\nP 1,,20\nP 2,,10\n", "PK\3\4"})
        EXPECT_THROW(filled(sheet), UsageError) << sheet;
}

TEST(Worksheet, KeepsAnyComment) {
    portable::Random random(1);
    const std::array<std::string, 6> pieces{"\"\"", ",", "\n", "\r\n", ";", "20.00"};
    for (int round = 0; round < 200; ++round) {
        std::string comment = "\"x";
        for (std::size_t count = random.below(8); count > 0; --count)
            comment += pieces.at(random.below(pieces.size()));
        comment += '"';
        std::string sheet = "a,b,c,d,e\nP 9,";
        sheet.append(comment).append(",,10.00,").append(comment);
        sheet.append("\nP 4101,Ελένη Άλφα").append(",@,10.00,").append(comment);
        EXPECT_EQ(filled(with_grade(sheet, "")).text, with_grade(sheet, "7.00"));
    }
}

}  // namespace
}  // namespace trojka::testing
