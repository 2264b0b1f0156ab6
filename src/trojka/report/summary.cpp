#include "trojka/report/summary.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "trojka/report/names.hpp"
#include "trojka/report/phrases.hpp"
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

/// The first of the tests that score lowest, since that one sets a subtask's points.
Message first_loss(const std::vector<TestResult>& tests) {
    const auto lowest = std::ranges::min_element(tests, std::less(), &TestResult::score);
    if (lowest->score == Score(1, 1)) return {};
    constexpr std::size_t longest = 200;
    const std::vector<std::string> lines = text::wrapped(lowest->message, longest);
    return Message(phrases::loss, lowest->name, name_of(lowest->outcome).phrase,
                   lines.size() > 1 ? lines[0] + " ..." : lowest->message);
}

Table::Row summary(const Message& name, const std::string& points,
                   const std::vector<TestResult>& tests) {
    const auto right = std::ranges::count(tests, TestOutcome::accepted, &TestResult::outcome);
    return {cells(name, points, std::to_string(right) + " / " + std::to_string(tests.size()),
                  fixed(std::ranges::max(tests, {}, &TestResult::cpu_seconds).cpu_seconds, 2, "s"),
                  fixed(std::ranges::max(tests, {}, &TestResult::peak_mib).peak_mib, 0, "MiB"),
                  first_loss(tests))};
}

}  // namespace

std::string out_of(Score points, int most) {
    return decimal_text(points) + " / " + std::to_string(most);
}

Message mark_of(const judge::Judgement& judgement) {
    return judgement.status == Status::judged ? Message(decimal_text(judgement.points()))
                                              : Message(name_of(judgement.status).phrase);
}

Table subtask_table(const judge::Judgement& judgement) {
    Table table{{}, "lrrrrl"};
    if (judgement.status == Status::judged) {
        table.header = cells(phrases::subtask, phrases::points, phrases::right_tests, phrases::time,
                             phrases::memory, phrases::first_loss);
        table.rows.push_back(summary(Message(phrases::samples), "", judgement.samples));
        for (const judge::SubtaskResult& subtask : judgement.subtasks) {
            table.rows.push_back(summary(Message(table.rows.size()),
                                         out_of(subtask.points, subtask.max_points),
                                         subtask.tests));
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
                   ran ? fixed(test.cpu_seconds, 2, "s") : "",
                   ran ? fixed(test.peak_mib, 0, "MiB") : "", test.message),
             ran && test.outcome != TestOutcome::accepted});
    }
    return table;
}

document::Document class_summary(const classroom::Marks& marks) {
    Table table{cells(phrases::student, phrases::total),
                "l" + std::string(marks.tasks.size() + 1, 'r')};
    for (const task::Task* task : marks.tasks)
        table.header.emplace_back(std::string(task->facts().name));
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
