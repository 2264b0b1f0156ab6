#include "trojka/report/summary.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "trojka/report/names.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/format.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using document::cells;
using document::Table;
using judge::Status;
using judge::TestOutcome;
using judge::TestResult;
using portable::decimal_text;

std::string fixed(double value, int decimals, const char* unit) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value << ' ' << unit;
    return text.str();
}

/// Describes the first of the tests that score lowest, since that test sets a subtask's points.
Message first_loss(const std::vector<TestResult>& tests, Language language) {
    const auto lowest = std::ranges::min_element(tests, std::less(), &TestResult::score);
    if (lowest->score == Score(1, 1)) return {};
    constexpr std::size_t longest = 200;
    const std::string reason = reason_of(*lowest).text(language);
    const std::vector<std::string> lines = text::wrapped(reason, longest);
    return Message(phrases::loss, lowest->name, name_of(lowest->outcome).phrase,
                   lines.size() > 1 ? lines[0] + " ..." : reason);
}

Table::Row summary(const Message& name, const std::string& points,
                   const std::vector<TestResult>& tests, Language language) {
    const auto right = std::ranges::count(tests, TestOutcome::accepted, &TestResult::outcome);
    return {cells(name, points, std::to_string(right) + " / " + std::to_string(tests.size()),
                  fixed(cpu_seconds_of(std::ranges::max(tests, {}, cpu_seconds_of)), 2, "s"),
                  fixed(peak_mib_of(std::ranges::max(tests, {}, peak_mib_of)), 0, "MiB"),
                  first_loss(tests, language))};
}

}  // namespace

std::string out_of(Score points, int most) {
    return decimal_text(points) + " / " + std::to_string(most);
}

Message mark_of(const judge::Judgement& judgement) {
    return judgement.status == Status::judged ? Message(decimal_text(judgement.points()))
                                              : Message(name_of(judgement.status).phrase);
}

Table subtask_table(const judge::Judgement& judgement, Language language) {
    Table table{{}, "lrrrrl"};
    if (judgement.status == Status::judged) {
        table.header = cells(phrases::subtask, phrases::points, phrases::right_tests, phrases::time,
                             phrases::memory, phrases::first_loss);
        if (!judgement.samples.empty())
            table.rows.push_back(
                summary(Message(phrases::samples), "", judgement.samples, language));
        std::size_t number = 0;
        for (const judge::SubtaskResult& subtask : judgement.subtasks) {
            table.rows.push_back(summary(Message(++number),
                                         out_of(subtask.points, subtask.max_points), subtask.tests,
                                         language));
        }
    }
    table.rows.push_back(
        {cells(phrases::total, out_of(judgement.points(), judgement.max_points()))});
    return table;
}

Table test_table(const std::vector<TestResult>& tests) {
    Table table{cells(phrases::test, phrases::verdict_header, phrases::score, phrases::time,
                      phrases::memory, phrases::reason),
                "llrrrl"};
    for (const TestResult& test : tests) {
        const bool ran = test.outcome != TestOutcome::skipped;
        table.rows.push_back(
            {cells(test.name, name_of(test.outcome).phrase, ran ? decimal_text(test.score) : "",
                   ran ? fixed(cpu_seconds_of(test), 2, "s") : "",
                   ran ? fixed(peak_mib_of(test), 0, "MiB") : "", reason_of(test)),
             ran && test.outcome != TestOutcome::accepted});
    }
    return table;
}

document::Document class_summary(const classroom::Marks& marks) {
    Table table{cells(phrases::student, phrases::total),
                "l" + std::string(marks.tasks.size() + 1, 'r')};
    for (const task::Task* task : marks.tasks) table.header.emplace_back(task->facts.name);
    bool any_ungraded = false;
    for (const classroom::StudentMarks& student : marks.students) {
        const bool ungraded =
            std::ranges::count(student.by_task, Status::ungraded, &judge::Judgement::status) > 0;
        any_ungraded = any_ungraded || ungraded;
        table.rows.push_back({cells(text::printable(student.name),
                                    (ungraded ? "*" : "") + decimal_text(student.total()))});
        for (const judge::Judgement& judgement : student.by_task)
            table.rows.back().cells.push_back(mark_of(judgement));
    }
    document::Document document;
    document.add(std::move(table));
    if (any_ungraded) document.paragraph(phrases::incomplete);
    return document;
}

}  // namespace trojka::report
