#include "trojka/report/feedback.hpp"

#include <set>

#include "trojka/report/class_summary.hpp"
#include "trojka/report/page_parts.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/summary.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

classroom::Result for_a_student(classroom::Result result) {
    for (judge::TestResult& test : result.judgement.samples) test.drop_reason_for_judges();
    for (judge::SubtaskResult& subtask : result.judgement.subtasks) {
        for (judge::TestResult& test : subtask.tests) test.drop_reason_for_judges();
    }
    if (auto& failure = result.help.smallest_failure) failure->result.drop_reason_for_judges();
    return result;
}

/// The tables of tests are left out, since a checker's reasons can add up to all the answers.
std::string page_of(const classroom::Marks& marks, const classroom::StudentMarks& student,
                    Language language) {
    portable::StringSink sink;
    document::Page page(sink, Message(student.label), language);
    const std::string total =
        (student.is_incomplete ? "*" : "") + out_of(student.total(), marks.max_points());
    const std::optional<double> grade =
        marks.out_of ? marks.grade_of(student, *marks.out_of) : std::nullopt;
    page.element("p",
                 grade ? Message(phrases::total_and_grade, total, out_of(*grade, *marks.out_of))
                       : Message(phrases::total_line, total),
                 {{"class", "strong"}});
    if (student.is_incomplete) page.element("p", Message(phrases::incomplete));
    if (!student.unused.empty()) page.element("h4", Message(phrases::unused_files));
    for (const Message& line : unused_lines(student.unused)) page.element("p", line);
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        const classroom::Result result = for_a_student(student.by_task[task].result());
        page.element("h2", title_of(*marks.tasks[task], result.judgement));
        add_result(page, result);
    }
    add_credits(page, marks.tasks);
    page.finish();
    return sink.text();
}

std::string file_stem_of(const std::string& label) {
    constexpr std::size_t longest = 200;
    std::string stem = text::valid_utf8(label.substr(0, longest));
    const std::string_view forbidden = R"(<>:"/\|?*)";
    std::ranges::replace_if(
        stem, [&](char byte) { return forbidden.find(byte) != std::string::npos; }, '_');
    return stem.empty() || stem.starts_with('.') ? "_" + stem : stem;
}

}  // namespace

void write_feedback(const classroom::Marks& marks, Language language,
                    const std::function<void(const std::string&, const std::string&)>& write) {
    std::set<std::string> taken;
    for (const classroom::StudentMarks& student : marks.students) {
        std::string stem = student.moodle_folder.empty() ? file_stem_of(student.label)
                                                         : student.moodle_folder + "/feedback";
        // Windows takes names that differ only in letter case for one name.
        while (!taken.insert(text::folded(stem)).second) stem += "-" + std::to_string(taken.size());
        write(stem + ".html", page_of(marks, student, language));
    }
}

}  // namespace trojka::report
