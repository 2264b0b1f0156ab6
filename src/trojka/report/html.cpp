#include "trojka/report/html.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "trojka/files/paths.hpp"
#include "trojka/report/class_summary.hpp"
#include "trojka/report/phrases.hpp"
#include "trojka/report/similar.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using classroom::Gradebook;
using document::Document;
using judge::Status;

/// Gives the task's title with the points, or with the status if no test ran.
Message title_of(const task::Task& task, const judge::Judgement& judgement) {
    return Message(phrases::named, task.facts.title,
                   judgement.status == Status::judged
                       ? out_of(judgement.points, judgement.max_points)
                       : mark_of(judgement.status, 0));
}

View score_view(const judge::Judgement& judgement) {
    return {
        {"message", summary_of(judgement)},
        {"is_compile_error", judgement.status == Status::compile_error},
        {"subtasks", judgement.status == Status::judged ? score_document(judgement) : Document()}};
}

/// Gives a titled table of tests for the samples and for each subtask.
Views test_views(const task::Task& task, const judge::Judgement& judgement) {
    Views views;
    const auto add = [&](const Message& title, const std::vector<judge::TestResult>& tests) {
        if (!tests.empty())
            views.push_back({{"title", title}, {"table", Document{{test_table(tests)}}}});
    };
    add(Message(phrases::sample_tests), judgement.samples);
    for (std::size_t index = 0; index < judgement.subtasks.size(); ++index) {
        const Message& constraint = task.subtasks[index].constraint;
        add(Message(constraint.empty() ? phrases::plain_subtask_tests : phrases::subtask_tests,
                    index + 1, constraint),
            judgement.subtasks[index].tests);
    }
    return views;
}

View work_view(const task::Task& task, const submission::Result& result) {
    const auto& [judgement, source, notes, failure, runs, secret, pattern] = result;
    return {
        {"title", title_of(task, result.judgement)},
        {"file", source.path.empty() ? Message()
                                     : Message(phrases::file_line, text::printable(source.path))},
        {"score", score_view(result.judgement)},
        {"notes", notes_document(notes, source.text)},
        {"source", source_lines(source.text, notes)},
        {"failure", failure ? titled_failure(*failure) : Document()}};
}

std::string program_name(const submission::Result& result) {
    return text::printable(files::name_of(result.source.path));
}

Views unused_views(const classroom::StudentMarks& student) {
    Views views;
    for (const Message& line : unused_lines(student.unused)) views.push_back({{"text", line}});
    return views;
}

const char* style_of(const classroom::Work& work, const task::Task& task) {
    const double most = task.max_points();
    if (work.status == Status::missing) return "r absent";
    if (work.status == Status::ungraded) return "r doubtful";
    if (work.points >= task::rounded(most)) return "r full";
    if (work.points == 0) return "r none";
    return 2 * work.points >= most ? "r most" : "r some";
}

Views grid_row(const Gradebook& marks, std::size_t row, const std::vector<Message>& texts,
               const WorkLinks& links) {
    const classroom::StudentMarks& student = marks.students[row];
    Views cells;
    const auto add = [&](const char* style, const std::string& link) {
        cells.push_back({{"text", texts[cells.size()]}, {"style", style}, {"link", link}});
    };
    add("name", links(row, {}));
    add(student.is_incomplete ? "r strong doubtful" : "r strong", "");
    for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
        const classroom::Work& work = student.by_task[task];
        add(style_of(work, *marks.tasks[task]), links(row, task));
        if (!work.remark.empty()) cells.back().push_back({"remark", work.remark});
    }
    if (marks.out_of) add("r strong", "");
    return cells;
}

/// Groups the students by task and cause, and puts the largest group first.
Views cause_views(const Gradebook& marks, const WorkLinks& links) {
    std::map<std::pair<std::size_t, submission::Cause>, Views> groups;
    for (std::size_t student = 0; student < marks.students.size(); ++student) {
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const classroom::Work& work = marks.students[student].by_task[task];
            if (!work.cause) continue;
            groups[{task, *work.cause}].push_back(
                {{"name", marks.students[student].label}, {"link", links(student, task)}});
        }
    }
    std::multimap<std::size_t, View, std::greater<>> by_count;
    for (const auto& [key, students] : groups) {
        by_count.emplace(students.size(), View{{"count", Message(students.size())},
                                               {"task", marks.tasks[key.first]->facts.name},
                                               {"cause", words_for(key.second)},
                                               {"students", students}});
    }
    Views views;
    for (auto& [count, view] : by_count) views.push_back(std::move(view));
    return views;
}

/// An anchor is made of numbers alone, since a student's name may hold any character.
std::string anchor(std::size_t student, std::optional<std::size_t> task = {}) {
    return "student-" + std::to_string(student + 1) + (task ? "-" + std::to_string(*task + 1) : "");
}

View feedback_view(const Gradebook& marks, const classroom::StudentMarks& student) {
    const Message total =
        starred_if_incomplete(student, out_of(student.total(), marks.max_points()));
    const std::optional<double> grade =
        marks.out_of ? marks.grade_of(student, *marks.out_of) : std::nullopt;
    Views tasks;
    for (std::size_t task = 0; task < marks.tasks.size(); ++task)
        tasks.push_back(work_view(*marks.tasks[task], for_student(student.by_task[task].result(),
                                                                  submission::Tests::open)));
    return {
        {"title", student.label},
        {"total", grade ? Message(phrases::total_and_grade, total, out_of(*grade, *marks.out_of))
                        : Message(phrases::total_line, total)},
        {"is_incomplete", student.is_incomplete},
        {"has_unused", !student.unused.empty()},
        {"unused", unused_views(student)},
        {"tasks", tasks},
        {"credits", credit_views(marks.tasks)}};
}

}  // namespace

std::string file_stem_of(const std::string& label) {
    constexpr std::size_t longest = 200;
    std::string stem = text::valid_utf8(label.substr(0, longest));
    const std::string_view forbidden = R"(<>:"/\|?*)";
    std::ranges::replace_if(
        stem, [&](char byte) { return forbidden.find(byte) != std::string::npos; }, '_');
    return stem.empty() || stem.starts_with('.') ? "_" + stem : stem;
}

void write_result_page(portable::Sink& sink, const task::Task& task,
                       const submission::Result& result, Language language) {
    if (!result.runs.empty())
        return write_findings_page(sink, task, result, score_document(result, language), language);
    View view = work_view(task, result);
    view.push_back({"program", program_name(result)});
    view.push_back({"tests", test_views(task, result.judgement)});
    view.push_back({"credits", credit_views({&task})});
    sink.write(render("judgement.html", view, language).markup);
}

void write_findings_page(portable::Sink& sink, const task::Task& task,
                         const submission::Result& result, const Document& findings,
                         Language language) {
    const View view{{"title", Message(phrases::named, task.facts.title, program_name(result))},
                    {"findings", findings},
                    {"notes", notes_document(result.notes, result.source.text)},
                    {"source", source_lines(result.source.text, result.notes)},
                    {"credits", credit_views({&task})}};
    sink.write(render("findings.html", view, language).markup);
}

void write_class_page(portable::Sink& sink, const Gradebook& marks, Language language) {
    const auto write = [&](const char* name, const View& view) {
        sink.write(render(name, view, language).markup);
    };
    const auto links = [](std::size_t student, std::optional<std::size_t> task) {
        return "#" + anchor(student, task);
    };
    write("class.html", {{"title", Message(phrases::class_title)},
                         {"overview", overview_view(marks, links)},
                         {"similar", similar_view(marks, language)},
                         {"credits", credit_views(marks.tasks)}});
    for (std::size_t index = 0; index < marks.students.size(); ++index) {
        const classroom::StudentMarks& student = marks.students[index];
        Views tasks;
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const submission::Result result = student.by_task[task].result();
            View& view = tasks.emplace_back(work_view(*marks.tasks[task], result));
            view.push_back({"anchor", anchor(index, task)});
            view.push_back({"tests", test_views(*marks.tasks[task], result.judgement)});
        }
        write("class_student.html", {{"anchor", anchor(index)},
                                     {"name", student.label},
                                     {"unused", unused_views(student)},
                                     {"tasks", tasks}});
    }
    write("bottom.html", {});
}

void write_feedback(const Gradebook& marks, Language language,
                    const std::function<void(const std::string&, const std::string&)>& write) {
    std::set<std::string> taken;
    for (const classroom::StudentMarks& student : marks.students) {
        std::string stem = student.moodle_folder.empty() ? file_stem_of(student.label)
                                                         : student.moodle_folder + "/feedback";
        // Windows ignores letter case in names.
        while (!taken.insert(text::folded(stem)).second) stem += "-" + std::to_string(taken.size());
        write(stem + ".html",
              render("feedback.html", feedback_view(marks, student), language).markup);
    }
}

Html result_fragment(const submission::Result& result, const Document& failing_input,
                     Language language) {
    const View view{{"notes", notes_document(result.notes, result.source.text)},
                    {"score", result.runs.empty() ? score_view(result.judgement) : View()},
                    {"sample_runs", runs_document(result.runs)},
                    {"failure", failing_input}};
    return render("result.html", view, language);
}

View overview_view(const Gradebook& marks, const WorkLinks& links) {
    const document::Table table = class_table(marks);
    Views header;
    for (const Message& title : table.header)
        header.push_back({{"text", title}, {"style", header.empty() ? "" : "r"}});
    Views rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        rows.push_back({{"cells", grid_row(marks, row, table.rows[row].cells, links)}});
    const Views causes = cause_views(marks, links);
    return {{"header", header},
            {"rows", std::move(rows)},
            {"footnotes", class_footnotes(marks)},
            {"has_causes", !causes.empty()},
            {"causes", causes}};
}

Html marked_lines(const std::string& source, const std::function<bool(std::size_t)>& is_marked) {
    // A source may have very many lines, and one view of them all would take much more memory.
    Html lines;
    for (std::size_t number = 0; const std::string& line : lines_of(source)) {
        const View view{{"text", line}, {"is_marked", is_marked(++number)}};
        lines.markup += render("source_line.html", view, Language::english).markup;
        // The template's final line break would show as an empty line.
        lines.markup.pop_back();
    }
    return lines;
}

Html source_lines(const std::string& source, const diagnose::Notes& notes) {
    if (source.find('\0') != std::string::npos) return {};
    return marked_lines(source, [&](std::size_t line) {
        return std::ranges::count(notes, line, &diagnose::Note::line) > 0;
    });
}

Views credit_views(const classroom::Tasks& tasks) {
    std::set<std::string> listed{""};
    Views views;
    for (const task::Task* task : tasks) {
        if (listed.insert(task->facts.credit.text()).second)
            views.push_back({{"text", task->facts.credit}});
    }
    return views;
}

}  // namespace trojka::report
