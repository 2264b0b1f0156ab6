// Each program in tests/cases/slips has one beginner's slip. Comments mark the line of the slip,
// and the lines where it can show.
#include <set>
#include <sstream>

#include "support/files.hpp"
#include "support/judging.hpp"
#include "support/text_tasks.hpp"
#include "trojka/diagnose/diagnose.hpp"
#include "trojka/os/parallel.hpp"

namespace trojka::testing {
namespace {

using diagnose::Kind;

/// Runs the tests up to the first failure, which is enough for a diagnosis.
diagnose::Notes notes_on(const std::string& path) {
    const judge::RunnableTask& task = task_of_case(path);
    const languages::Program program = shared_compiler().build(path);
    diagnose::SmallestFailures failures;
    if (program.error.empty()) {
        const judge::TestRunner runner(task, program, {});
        for (const task::Subtask& subtask : task.subtasks) {
            for (const task::Test& test : subtask.tests) {
                if (failures.all().empty()) failures.add(test, runner.run(test), 1);
            }
        }
        EXPECT_FALSE(failures.all().empty()) << "the program loses no points";
    }
    return diagnose::diagnose({task, program, {}}, failures).notes;
}

std::vector<std::string> slip_names() {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(case_path("slips")))
        names.insert(entry.path().filename());
    return {names.begin(), names.end()};
}

std::set<std::size_t> marked_lines(const std::string& path) {
    std::istringstream lines(read_file(path));
    std::set<std::size_t> marked;
    std::size_t number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (line.ends_with(" the slip") || line.ends_with(" shows here")) marked.insert(number);
    }
    return marked;
}

class Slip : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Submissions, Slip, ::testing::ValuesIn(slip_names()),
                         [](const auto& one) { return replace_all(one.param, '.', "_"); });

TEST_P(Slip, IsFoundAtItsLineAndNoOtherLineIsBlamed) {
    const std::string path = case_path("slips/" + GetParam());
    const std::set<std::size_t> marked = marked_lines(path);
    const diagnose::Notes notes = notes_on(path);
    ASSERT_FALSE(notes.empty());
    EXPECT_THAT(marked, Contains(notes[0].line)) << notes[0].message.text();
    for (const diagnose::Note& note : notes)
        EXPECT_TRUE(note.line == 0 || marked.contains(note.line)) << note.message.text();
}

struct Cause {
    /// The path below tests/cases.
    std::string file;
    Kind kind;
    /// It is missing where versions of GCC name different lines.
    std::optional<std::size_t> line;
    std::string words;
};

class HiddenCause : public ::testing::TestWithParam<Cause> {};
INSTANTIATE_TEST_SUITE_P(
    Submissions, HiddenCause,
    ::testing::ValuesIn(std::vector<Cause>{
        {"programs/index_error.py", Kind::crash, 4, "0 to n - 1"},
        {"programs/missing_return.cpp", Kind::crash, 6, "should return a value"},
        {"programs/freopen.cpp", Kind::file_io, 8, "hop.in"},
        {"programs/greek_prompt.cpp", Kind::extra_output, 8, "Δώσε"},
        {"programs/i64d.c", Kind::portability, 8, "%lld"},
        {"programs/void_main.c", Kind::portability, 3, "int main"},
        {"programs/tenis_crt.pas", Kind::portability, 2, "column 80"},
        {"programs/utf16.cpp", Kind::source, 0, "UTF-8"},
        {"programs/huge_array.c", Kind::memory, 2, "too large"},
        {"programs/large_array.c", Kind::memory, 2, "the limit is 512 MiB"},
        {"programs/huge_array.pas", Kind::memory, 0, "too large"},
        {"programs/NeedsHelper.java", Kind::warning, 3, ""},
        {"programs/needs_header.c", Kind::source, 1, "one file is compiled"},
        {"programs/opens_file.py", Kind::file_io, 1, "hop.in"},
        {"programs/unused_file.c", Kind::crash, 8, "divides by zero"},
        {"programs/large_vectors.cpp", Kind::memory, 4, "runs out"},
        {"slips/hop_short_array.cpp", Kind::crash, 22, "place 100, but the array x has 100"},
        {"slips/hop_past_the_end.java", Kind::crash, 23, "places"},
        {"slips/hop_unset_counter.cpp", Kind::warning, std::nullopt, "count can be used"},
        {"slips/hop_waits_for_enter.py", Kind::portability, 22, "Remove the pause"},
        {"slips/hop_assign_file.pas", Kind::file_io, 8, "--file-io"},
        {"slips/hop_input_file.c", Kind::file_io, 10, "input.txt"},
        {"slips/vrtic_debug_line.cpp", Kind::extra_output, 42, "states = "},
        {"slips/vrtic_huge_table.cpp", Kind::memory, 9, "too large"}}),
    [](const auto& one) { return replace_all(replace_all(one.param.file, '/', "_"), '.', "_"); });

TEST_P(HiddenCause, IsTheFirstNote) {
    const auto& [file, kind, line, words] = GetParam();
    const diagnose::Notes notes = notes_on(case_path(file));
    ASSERT_FALSE(notes.empty());
    EXPECT_EQ(notes[0].kind, kind);
    EXPECT_EQ(notes[0].line, line.value_or(notes[0].line));
    EXPECT_THAT(notes[0].message.text(), HasSubstr(words));
}

TEST(Submissions, WithNarrowCountsAreToldOfTheOverflow) {
    Scratch folder;
    const diagnose::Notes notes = notes_on(
        folder.write("tenis.cpp", read_file(submission_path("tenis", "unsigned_counts.cpp"))));
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0].kind, Kind::overflow);
    EXPECT_THAT(notes[0].message.text(), HasSubstr("does not fit in 32 bits"));
}

TEST(Submissions, GiveUpTheSearchAmongEditsWhileOtherWorkWaits) {
    const judge::RunnableTask& task = task_named("hop");
    const languages::Program program = compiled("hop.py", "print(2 + 2)");
    const task::Test test = test_with("2\n1 2\n");
    diagnose::SmallestFailures failures;
    failures.add(test, judge::TestRunner(task, program, {}).run(test), 1);
    const auto has_yielded = [&](bool is_waiting) {
        return diagnose::diagnose({task, program, {}, {}, true, [=] { return is_waiting; }},
                                  failures)
            .has_yielded;
    };
    EXPECT_TRUE(has_yielded(true));
    EXPECT_FALSE(has_yielded(false));
}

TEST(Submissions, WithAWrongIdeaGetNoNote) {
    Scratch folder;
    for (const auto& [task, name] : {std::pair{"hop", "base_five.cpp"},
                                     {"tenis", "ties_ignore_loser.cpp"},
                                     {"vrtic", "no_zigzag.cpp"}}) {
        EXPECT_THAT(notes_on(folder.write(task + std::string(".cpp"),
                                          read_file(submission_path(task, name)))),
                    IsEmpty())
            << name;
    }
}

}  // namespace
}  // namespace trojka::testing
