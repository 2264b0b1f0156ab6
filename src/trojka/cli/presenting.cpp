#include "trojka/cli/presenting.hpp"

#include "trojka/cli/phrases.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/judge/failure.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"

namespace trojka::cli {

std::vector<ChosenTest> samples_of(const task::Task& task) {
    std::vector<ChosenTest> tests;
    for (const task::Test& test : task.suite().samples) tests.emplace_back(&test, 0);
    return tests;
}

document::Document run_tests(
    const judge::TestRunner& runner, const task::Task& task, const std::vector<ChosenTest>& tests,
    diagnose::SmallestFailures& failures,
    const std::function<void(const ChosenTest&, judge::TestRun&)>& observe) {
    document::Document document;
    for (const auto& [test, subtask] : tests) {
        judge::TestRun run = runner.run(*test);
        failures.add(*test, run);
        observe({test, subtask}, run);
        judge::Failure shown = judge::failure_of(task, *test, run);
        shown.explanation = {};
        document.add(report::test_document(
            Message(subtask == 0 ? phrases::sample : phrases::test, test->name, subtask), shown));
    }
    return document;
}

document::Document stress_document(const task::Task& task, const stress::Report& report,
                                   bool is_replay) {
    document::Document document;
    if (!report.failing) {
        const Phrase& none = task.generator ? phrases::none_found : phrases::passes_every_test;
        document.paragraph(is_replay ? phrases::passes : none, report.runs, report.largest_size);
        return document;
    }
    const std::string& input = report.failing->input;
    if (task.generator) {
        document.paragraph(phrases::found, task.generator->size_of(input), report.runs);
    } else if (is_replay) {
        document.paragraph(phrases::fails_here);
    } else {
        document.paragraph(
            input.size() < report.origin_bytes ? phrases::shrunk_from : phrases::smallest_test,
            report.origin, report.origin_bytes);
        if (!task.validate || !task.solve) document.paragraph(phrases::needs_a_validator);
    }
    if (report.cut_short) document.paragraph(phrases::cut_short);
    document.add(report::failure_document(judge::failure_of(task, report.test, *report.failing)));
    return document;
}

void present(Findings findings, bool prints, bool as_json, OptionalOutput& html,
             Language language) {
    report::Diagnosed program;
    const auto print_findings = [&] {
        if (prints && !as_json) print(findings.document, language);
    };
    const auto write_page = [&] {
        html.write([&](portable::Sink& sink) { findings.write_page(sink, program); });
    };
    const auto print_notes = [&] {
        if (!prints) return;
        findings.json["notes"] = report::notes_json(program.notes, language);
        if (as_json) return print_json(findings.json);
        document::Document rest = report::notes_document(program.notes, program.source);
        rest.add(findings.next_step);
        if (!rest.parts.empty()) print("\n");
        print(rest, language);
    };
    try_each({print_findings, [&] { program = findings.diagnose(); }, write_page, print_notes});
}

}  // namespace trojka::cli
