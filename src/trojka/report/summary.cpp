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
using document::Tone;
using judge::Status;
using judge::TestOutcome;
using judge::TestResult;
using portable::decimal_text;

std::string fixed(double value, int decimals, const char* unit) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value << ' ' << unit;
    return text.str();
}

Tone tone_of(bool is_full, bool is_zero) {
    if (is_full) return Tone::good;
    return is_zero ? Tone::bad : Tone::middling;
}

/// Describes the first of the tests that score lowest, since that test sets a subtask's points.
void add_loss(document::Document& document, std::size_t subtask,
              const std::vector<TestResult>& tests) {
    constexpr std::size_t most_lines = 8;
    const auto lowest = std::ranges::min_element(tests, {}, [](const TestResult& test) {
        return std::pair(test.outcome == TestOutcome::skipped, test.score);
    });
    if (lowest == tests.end() || lowest->outcome == TestOutcome::accepted ||
        document.parts.size() > most_lines)
        return;
    if (document.parts.empty()) document.heading(phrases::losses);
    document.paragraph(subtask == 0 ? phrases::sample_loss : phrases::subtask_loss, lowest->name,
                       name_of(lowest->outcome).phrase, reason_of(*lowest), subtask);
}

Table::Row summary(const Message& name, const std::string& points, bool is_zero,
                   const std::vector<TestResult>& tests) {
    const auto count = [&](TestOutcome outcome) {
        return static_cast<std::size_t>(std::ranges::count(tests, outcome, &TestResult::outcome));
    };
    const std::size_t right = count(TestOutcome::accepted);
    const std::size_t skipped = count(TestOutcome::skipped);
    return {
        cells(name, points, std::to_string(right) + " / " + std::to_string(tests.size() - skipped),
              fixed(cpu_seconds_of(std::ranges::max(tests, {}, cpu_seconds_of)), 2, "s"),
              fixed(peak_mib_of(std::ranges::max(tests, {}, peak_mib_of)), 0, "MiB"),
              skipped == 0 ? "" : std::to_string(skipped)),
        false, tone_of(right == tests.size(), is_zero)};
}

}  // namespace

std::string out_of(double points, double most) {
    return task::points_text(points) + " / " + task::points_text(most);
}

Message mark_of(Status status, double points) {
    return status == Status::judged ? Message(task::points_text(points))
                                    : Message(name_of(status).phrase);
}

document::Document score_document(const judge::Judgement& judgement) {
    Table table{{}, "lrrrrr"};
    document::Document losses;
    if (judgement.status == Status::judged) {
        if (!judgement.samples.empty())
            table.rows.push_back(summary(Message(phrases::samples), "", true, judgement.samples));
        add_loss(losses, 0, judgement.samples);
        std::size_t number = 0;
        for (const auto& [points, max_points, tests] : judgement.subtasks) {
            table.rows.push_back(
                summary(Message(++number), out_of(points, max_points), points == 0, tests));
            add_loss(losses, number, tests);
        }
        table.header = cells(phrases::subtask, phrases::points, phrases::right_tests, phrases::time,
                             phrases::memory);
        if (std::ranges::all_of(table.rows,
                                [](const Table::Row& row) { return row.cells.back().empty(); })) {
            for (Table::Row& row : table.rows) row.cells.pop_back();
        } else {
            table.header.emplace_back(phrases::skipped_tests);
        }
    }
    table.rows.push_back({cells(phrases::total, out_of(judgement.points, judgement.max_points)),
                          false, Tone::strong});
    document::Document document{{std::move(table)}};
    document.add(losses);
    return document;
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

}  // namespace trojka::report
