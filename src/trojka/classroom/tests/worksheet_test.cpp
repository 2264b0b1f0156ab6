#include "trojka/classroom/worksheet.hpp"

#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/archive/read_zip.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

classroom::Worksheet::Filled filled(const std::string& sheet) {
    const classroom::Work work{judge::Status::judged, 77};
    const classroom::Marks marks{{&task_named("hop")},
                                 {{{"Ελένη Άλφα", "4101", "Ελένη"}, {work}},
                                  {{"Νίκος", "4102", "Νίκος"}, {work}, {}, true},
                                  {{"Ζωή", "7", "Ζωή"}, {work}}}};
    return classroom::Worksheet(sheet).filled(marks);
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
             {"Αναγνωριστικό,Αριθμός,Βαθμός,Μέγιστος\nΣυμμετέχων4101,55,@,\"12,50\"", "\"8,75\""},
             {"Α;Β;Γ;Δ;Ε\nΣυμμετέχων 4101;Άλφα, Ελένη;@;100,00;Ναι\n", "\"70,00\""}})
        EXPECT_EQ(filled(with_grade(sheet, "1")).text, with_grade(sheet, grade));
}

TEST(Worksheet, WarnsOfARowWithAnotherName) {
    EXPECT_THAT(filled("a,b,c,d\nParticipant 4101,Άννα,,10.00\n").remarks.at(0).text(),
                HasSubstr("has another name"));
}

TEST(Worksheet, RefusesWhatIsNotOne) {
    for (const char* sheet : {"", "a,b,c\n", "a,b,c\nP 1,,\"20", "a,b,Scale\nP 1,,\"Bad\nGood\"\n",
                              "a,b,c\nP 1,,20\nP 2,,10\n", "PK\3\4"})
        EXPECT_THROW(filled(sheet), archive::Unreadable) << sheet;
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
        sheet.append("\nP 4101,").append(comment).append(",@,10.00,").append(comment);
        EXPECT_EQ(filled(with_grade(sheet, "")).text, with_grade(sheet, "7.00"));
    }
}

}  // namespace
}  // namespace trojka::testing
