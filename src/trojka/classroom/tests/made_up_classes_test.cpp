// Makes up classes in every layout. Each hand-in must go to its own student, unless the reading
// says that it cannot tell.
#include <set>

#include "support/files.hpp"
#include "support/text_tasks.hpp"
#include "trojka/classroom/sorting.hpp"
#include "trojka/files/zip.hpp"
#include "trojka/portable/random.hpp"
#include "trojka/text/format.hpp"

namespace trojka::testing {
namespace {

/// In a path, N is the name, L the name as Canvas writes it, I the id, and F the file's name.
constexpr auto class_layouts =
    std::to_array<std::string_view>({"{N}/{F}",
                                     "{N}/{F}",
                                     "{N}/src/{F}",
                                     "{N}.c",
                                     "{N}_hop.c",
                                     "{N} - hop.c",
                                     "{N} - lab 1.c",
                                     "hop-{L}{I}/{F}",
                                     "{I}/{F}",
                                     "{N}_{I}_assignsubmission_file/{F}",
                                     "{N}_{I}_assignsubmission_file_/{F}",
                                     "{N}_{I}_assignsubmission_file_{F}",
                                     "{L}_{I}_9001_{F}",
                                     "{L}_LATE_{I}_9001_{F}",
                                     "{L}{I}_question_7_9001_{F}",
                                     "hop - {N}.c",
                                     "Q (File responses)/answer - {N}.c",
                                     "work_12/{N} {I} (u{I}).c",
                                     "work_12/{N} {I}/{F}",
                                     "Lab 1_{L}{I}_attempt_2026-11-03-10-15-22_{F}",
                                     "Student Work/Submitted files/{N}/Lab 1/Version 1/{F}",
                                     "Section {S}/{N}/{F}",
                                     "Section {S}/{N}.c",
                                     "hop/{N}.c",
                                     "{S}/{N}/Lab 1/{F}"});

constexpr auto awkward_names = std::to_array<std::string_view>(
    {"Ελένη Άλφα", "Νίκος Παπάς", "Anna-Maria Kara", "Anna Kara", "O'Brien Pat", "J. R. Hope",
     "Bob", "Li Na", "Test Maria", "van der Hop Jan", "Ζωή (Β2)", "de_la_Cruz Ana", "Max Main",
     "Papa - Georgiou Eva"});

struct MadeUpClass {
    sandbox::Files files;
    std::size_t students = 0;
};

std::string filled_in(std::string path, const std::map<std::string, std::string>& values) {
    for (const auto& [mark, value] : values) {
        for (std::size_t at = 0; (at = path.find(mark, at)) != std::string::npos;
             at += value.size())
            path.replace(at, mark.size(), value);
    }
    return path;
}

/// Each solution holds its student's number.
MadeUpClass made_up_class(std::string_view layout, portable::Random& random) {
    auto names = awkward_names;
    random.shuffle(names);
    const std::string wrapper(
        random.pick(std::to_array<std::string_view>({"", "", "class/", "Γ1/week 3/", "hop/"})));
    MadeUpClass made{{}, random.between(2, 7)};
    for (std::size_t number = 0; number < made.students; ++number) {
        std::string letters = text::lower_case(std::string(names.at(number)));
        std::erase_if(letters,
                      [](unsigned char byte) { return std::ispunct(byte) != 0 || byte == ' '; });
        const auto path_of = [&](std::string_view file) {
            return wrapper + filled_in(std::string(layout), {{"{N}", std::string(names.at(number))},
                                                             {"{L}", letters},
                                                             {"{I}", std::to_string(300 + number)},
                                                             {"{S}", number % 2 == 0 ? "A" : "B"},
                                                             {"{F}", std::string(file)}});
        };
        const std::string path =
            path_of(random.pick(std::to_array<std::string_view>({"hop.c", "main.c", "askisi.c"})));
        const std::string source = "int main() {} // " + std::to_string(number);
        made.files[path] = source;
        if (random.below(3) == 0) made.files[path + ":Zone.Identifier"] = "";
        if (random.below(3) == 0) made.files["__MACOSX/" + path] = source;
        if (random.below(3) == 0)
            made.files.emplace(path_of(random.pick(std::to_array<std::string_view>(
                                   {"report.pdf", "util.h", "test.c"}))),
                               source);
    }
    for (const char* extra :
         {"Thumbs.db", "statement.pdf", "solution.c", "marks.csv", "feedback/Anna.html"}) {
        if (random.below(6) == 0) made.files[wrapper + extra] = "int main() {} // the teacher's";
    }
    return made;
}

TEST(MadeUpClasses, CreditEachHandInToItsOwnStudentOrSayThatTheyCannot) {
    const classroom::Tasks tasks{&task_named("hop")};
    portable::Random random(1);
    Scratch scratch;
    std::size_t read_whole = 0;
    constexpr std::size_t rounds = 1500;
    for (std::size_t round = 0; round < rounds; ++round) {
        const MadeUpClass made =
            made_up_class(class_layouts.at(round % class_layouts.size()), random);
        files::ZipWriter zip;
        for (const auto& [path, text] : made.files) zip.add(path, text);
        const classroom::Roll roll = classroom::call_roll(
            classroom::list_class(scratch.write("class.zip", zip.finish())), tasks);
        if (!roll.doubt.empty()) continue;
        const std::string listing =
            text::list_names(made.files, &sandbox::Files::value_type::first);
        std::set<std::string> seen;
        for (const auto& [student, files] : roll.hand_ins) {
            std::set<std::string> authors;
            for (const classroom::HandedFile& file : files) {
                if (file.path.ends_with(".c")) authors.insert(file.read());
            }
            ASSERT_LE(authors.size(), 1U) << student.name << " has others' work, in " << listing;
            for (const std::string& author : authors) {
                ASSERT_THAT(author, Not(HasSubstr("teacher")))
                    << student.name << ", in " << listing;
                ASSERT_TRUE(seen.insert(author).second)
                    << student.name << " has two rows, in " << listing;
            }
        }
        if (seen.size() == made.students) ++read_whole;
        for (const classroom::Unused& stray : roll.strays) seen.insert(made.files.at(stray.path));
        seen.erase("int main() {} // the teacher's");
        ASSERT_EQ(seen.size(), made.students) << "a hand-in is lost, in " << listing;
    }
    EXPECT_GT(read_whole, rounds * 2 / 3);
}

}  // namespace
}  // namespace trojka::testing
