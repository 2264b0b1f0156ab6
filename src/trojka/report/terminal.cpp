#include "trojka/report/terminal.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "trojka/judge/text.hpp"
#include "trojka/report/names.hpp"
#include "trojka/report/table.hpp"
#include "trojka/report/words.hpp"

namespace trojka::report {
namespace {

using judge::decimal;
using judge::Status;
using judge::TestResult;

Row worded(std::initializer_list<Phrase> phrases, Language language) {
    Row row;
    for (const Phrase& phrase : phrases) row.emplace_back(phrase.in(language));
    return row;
}

std::string fixed(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string out_of(Score points, int most) {
    return decimal(points.value()) + " / " + std::to_string(most);
}

/// The first of the tests that score lowest, since that one sets a subtask's points.
std::string first_loss(const std::vector<TestResult>& tests, Language language) {
    const auto lowest = std::ranges::min_element(tests, std::less(), &TestResult::score);
    if (lowest->score == Score(1, 1)) return "";
    return lowest->name + ", " + std::string(name_of(lowest->outcome).phrase.in(language)) + ": " +
           lowest->message;
}

Row summary(std::string name, std::string points, const std::vector<TestResult>& tests,
            Language language) {
    const auto right =
        std::ranges::count(tests, judge::TestOutcome::accepted, &TestResult::outcome);
    return {std::move(name),
            std::move(points),
            std::to_string(right) + " / " + std::to_string(tests.size()),
            fixed(std::ranges::max(tests, {}, &TestResult::cpu_seconds).cpu_seconds, 2) + " s",
            fixed(std::ranges::max(tests, {}, &TestResult::peak_mib).peak_mib, 0) + " MiB",
            first_loss(tests, language)};
}

}  // namespace

std::string judgement_text(const judge::Judgement& judgement, Language language) {
    std::vector<Row> rows;
    if (judgement.status == Status::judged) {
        rows.push_back(worded({words::subtask, words::points, words::right_tests, words::time,
                               words::memory, words::first_loss},
                              language));
        rows.push_back(
            summary(std::string(words::samples.in(language)), "", judgement.samples, language));
        std::size_t number = 0;
        for (const judge::SubtaskResult& subtask : judgement.subtasks) {
            rows.push_back(summary(std::to_string(++number),
                                   out_of(subtask.points, subtask.most_points), subtask.tests,
                                   language));
        }
    }
    rows.push_back({std::string(words::total.in(language)),
                    out_of(judgement.points(), judgement.most_points())});
    return judgement.message + "\n\n" + aligned(rows, "lrrrrl");
}

std::string marks_text(const judge::Marks& marks, Language language) {
    std::vector<Row> rows{worded({words::student, words::total}, language)};
    for (const detail::Task* task : marks.tasks) rows[0].emplace_back(task->facts().name);
    std::string footnote;
    for (const judge::StudentMarks& student : marks.students) {
        Row row{judge::printable(student.name), decimal(student.total().value())};
        for (const judge::Judgement& judgement : student.by_task) {
            row.push_back(judgement.status == Status::judged
                              ? decimal(judgement.points().value())
                              : std::string(name_of(judgement.status).phrase.in(language)));
        }
        if (std::ranges::count(student.by_task, Status::ungraded, &judge::Judgement::status) > 0) {
            row[1].insert(0, "*");
            footnote = "\n" + std::string(words::incomplete.in(language)) + "\n";
        }
        rows.push_back(std::move(row));
    }
    return aligned(rows, "l" + std::string(marks.tasks.size() + 1, 'r')) + footnote;
}

}  // namespace trojka::report
