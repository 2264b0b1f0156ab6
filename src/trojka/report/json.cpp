#include "trojka/report/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "trojka/report/similar.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/text/utf8.hpp"

namespace trojka::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t longest_text = std::size_t{2} << 20;

Json test_json(const judge::TestResult& test, Language language) {
    return {{"name", test.name},
            {"verdict", submission::key_of(test.outcome)},
            {"score", score_json(test.score.value())},
            {"cpu_seconds", cpu_seconds_of(test)},
            {"peak_mib", peak_mib_of(test)},
            {"message", reason_of(test).text(language)}};
}

Json notes_json(const diagnose::Notes& notes, Language language) {
    Json list = Json::array();
    for (const diagnose::Note& note : notes) {
        list.push_back({{"kind", submission::key_of(note.kind)},
                        {"message", note.message.text(language)},
                        {"line", note.line == 0 ? Json() : Json(note.line)}});
    }
    return list;
}

Json tests_json(const std::vector<judge::TestResult>& tests, Language language) {
    Json list = Json::array();
    for (const judge::TestResult& test : tests) list.push_back(test_json(test, language));
    return list;
}

/// Scripts read "reason", so it is always English. "message" has the same words in the language.
Json unused_json(const std::vector<classroom::Unused>& files, Language language) {
    Json list = Json::array();
    for (const auto& [path, reason] : files) {
        list.push_back({{"path", text::escaped_utf8(path)},
                        {"reason", reason.text()},
                        {"message", reason.text(language)}});
    }
    return list;
}

Json similar_json(const classroom::Gradebook& marks, Language language) {
    Json list = Json::array();
    for (const classroom::SimilarWork& work : marks.similar) {
        list.push_back({{"task", marks.tasks[work.task]->facts.name},
                        {"students", Json::array({marks.students[work.pair.first].name,
                                                  marks.students[work.pair.second].name})},
                        {"message", similar_message(marks, work).text(language)}});
    }
    return list;
}

}  // namespace

Json score_json(double score) {
    if (score == std::floor(score)) return std::llround(score);
    return score;
}

Json result_json(const submission::Result& result, Language language) {
    const judge::Judgement& judgement = result.judgement;
    const bool has_score = judgement.status == judge::Status::judged ||
                           judgement.status == judge::Status::compile_error;
    const auto score = [&](double points) { return has_score ? score_json(points) : Json(); };
    Json subtasks = Json::array();
    for (const judge::SubtaskResult& subtask : judgement.subtasks) {
        subtasks.push_back({{"score", score(subtask.points)},
                            {"max_score", score_json(subtask.max_points)},
                            {"tests", tests_json(subtask.tests, language)}});
    }
    return {{"status", submission::key_of(judgement.status)},
            {"message", summary_of(judgement).text(language)},
            {"score", score(judgement.points)},
            {"max_score", score_json(judgement.max_points)},
            {"samples", tests_json(judgement.samples, language)},
            {"subtasks", subtasks},
            {"notes", notes_json(result.notes, language)}};
}

Json runs_json(const judge::RunnableTask& task, const submission::Result& result,
               const std::vector<submission::PlacedTest>& tests,
               const std::vector<judge::TestRun>& runs, Language language) {
    Json object = result_json(result, language);
    object["score"] = nullptr;
    for (Json& subtask : object["subtasks"]) subtask["score"] = nullptr;
    std::vector<std::size_t> places(task.subtasks.size() + 1);
    for (auto run = runs.begin(); const auto& [test, subtask] : tests) {
        Json& entry = (subtask == 0 ? object["samples"]
                                    : object["subtasks"][subtask - 1]["tests"])[places[subtask]++];
        for (const auto& [key, text] : {std::pair{"input", run->input},
                                        {"output", run->output},
                                        {"answer", task.answer(*test)},
                                        {"errors", run->errors}})
            entry[key] = text::valid_utf8(text.substr(0, longest_text));
        ++run;
    }
    return object;
}

void write_marks_json(portable::Sink& sink, const classroom::Gradebook& marks, Language language) {
    sink.write(R"({"students":[)");
    for (const classroom::StudentMarks& student : marks.students) {
        Json object{{"name", student.name},
                    {"id", student.id.empty() ? Json() : Json(student.id)},
                    {"total", score_json(student.total())},
                    {"incomplete", student.is_incomplete}};
        if (marks.out_of) {
            const std::optional<double> grade = marks.grade_of(student, *marks.out_of);
            object["grade"] = grade ? score_json(*grade) : Json();
        }
        for (std::size_t task = 0; task < marks.tasks.size(); ++task) {
            const submission::Result result = student.by_task[task].result();
            Json& entry = object["tasks"][marks.tasks[task]->facts.name];
            entry = result_json(result, language);
            entry["path"] =
                result.source.path.empty() ? Json() : Json(text::escaped_utf8(result.source.path));
        }
        object["unused"] = unused_json(student.unused, language);
        sink.write((&student == marks.students.data() ? "" : ",") + object.dump());
    }
    sink.write(R"(],"unused":)" + unused_json(marks.strays, language).dump());
    sink.write(R"(,"similar":)" + similar_json(marks, language).dump() + "}\n");
}

Json stress_json(const stress::Report& report, const diagnose::Notes& notes, Language language) {
    Json object{{"found", report.failing.has_value()},
                {"runs", report.runs},
                {"notes", notes_json(notes, language)}};
    if (!report.failing) return object;
    const auto& [result, input, output, errors, dialogue] = *report.failing;
    object["input"] = text::valid_utf8(input);
    if (!report.origin.empty()) object["test"] = report.origin;
    object["output"] = text::valid_utf8(output.substr(0, longest_text));
    object["verdict"] = submission::key_of(result.outcome);
    object["message"] = reason_of(result).text(language);
    return object;
}

}  // namespace trojka::report
