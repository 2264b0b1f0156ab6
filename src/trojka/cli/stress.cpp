#include "trojka/stress/stress.hpp"

#include <nlohmann/json.hpp>

#include <iomanip>
#include <memory>
#include <sstream>

#include "trojka/cli/arguments.hpp"
#include "trojka/cli/judging.hpp"
#include "trojka/cli/optional_output.hpp"
#include "trojka/cli/phrases.hpp"
#include "trojka/cli/presenting.hpp"
#include "trojka/cli/printing.hpp"
#include "trojka/document/terminal.hpp"
#include "trojka/report/json.hpp"
#include "trojka/report/wording.hpp"
#include "trojka/stress/replay.hpp"
#include "trojka/text/format.hpp"

namespace trojka::cli {
namespace {

struct StressCall {
    ChosenTask task;
    std::string program;
    stress::Settings settings;
    std::optional<std::string> output;
    std::optional<std::string> replayed;
    JudgeArguments arguments;
};

/// Escapes every byte that printf or a shell's single quotes would not pass on as it is.
std::string printf_format(const std::string& text) {
    std::ostringstream format;
    for (const char byte : text) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '%' && byte != '\'' &&
                              byte != '\\' && (byte != '-' || format.tellp() > 0);
        if (is_plain) format << byte;
        if (byte == '\n') format << "\\n";
        if (!is_plain && byte != '\n')
            format << '\\' << std::oct << std::setfill('0') << std::setw(3)
                   << int{static_cast<unsigned char>(byte)};
    }
    return format.str();
}

/// Gives a command that shows the failure again. A short input goes into the command itself.
document::Document reproduction(const StressCall& call, const std::string& input,
                                Language language) {
    document::Document document;
    constexpr std::size_t longest_inline = 1500;
    const std::string command = stress_line(*call.task, call.program, call.arguments, language);
    document.heading(phrases::reproduce);
    if (call.output) {
        document.add(document::Verbatim{command + " --input " + shell_word(*call.output) + "\n"});
    } else if (input.size() <= longest_inline) {
        document.add(document::Verbatim{"printf '" + printf_format(input) + "' | " + command +
                                        " --input -\n"});
    } else {
        document.paragraph(phrases::save_it);
        document.add(document::Verbatim{command + " --seed " + std::to_string(call.settings.seed) +
                                        " --seconds " + text::decimal(call.settings.seconds) +
                                        " -o failing.txt\n"});
    }
    return document;
}

Message progress_line(const task::Task& task, const stress::Report& report) {
    if (!report.failing)
        return Message(task.generator ? phrases::trying : phrases::trying_tests, report.runs,
                       report.largest_size);
    const std::string& input = report.failing->input;
    return task.generator ? Message(phrases::shrinking, report.runs, task.generator->size_of(input))
                          : Message(phrases::shrinking_bytes, report.runs, input.size());
}

stress::Report search(const StressCall& call, Judging& judging, const languages::Program& program) {
    const Language language = judging.language;
    if (!program.error.empty()) {
        judging.status.end();
        const report::Diagnosed diagnosed = judging.diagnosed(*call.task, program, {});
        throw DoesNotCompile(
            program.error.text(language) + "\n" +
            document::plain_text(report::notes_document(diagnosed.notes, diagnosed.source),
                                 language));
    }
    if (call.replayed) {
        judging.status.end();  // someone may be typing the input
        stress::Report report;
        with_input_errors(*call.replayed, language, [&] {
            report = stress::replay({judging.sandbox, *call.task, program, judging.settings},
                                    *call.task, *call.replayed);
        });
        return report;
    }
    stress::Settings settings = call.settings;
    settings.judge = judging.settings;
    return stress::stress(judging.sandbox, *call.task, program, settings,
                          [&](const stress::Report& report) {
                              judging.status.show(progress_line(*call.task, report));
                          });
}

Exit stress_program(const StressCall& call, Language language) {
    constexpr double longest = 86'400;
    if (call.settings.seconds < 0.1 || call.settings.seconds > longest)
        throw UsageError("--seconds must be from 0.1 to 86400");
    require_separate({call.task.path(), call.program, call.replayed},
                     {call.output, call.arguments.html});
    call.arguments.open(call.task);
    OptionalOutput output(call.output);
    OptionalOutput html(call.arguments.html);
    Judging judging(call.arguments, language);
    const languages::Program program = judging.build(*call.task, call.program);
    const stress::Report report = search(call, judging, program);
    judging.status.end();

    diagnose::SmallestFailures failures;
    if (report.failing) failures.add(report.test, *report.failing);
    const document::Document document =
        stress_document(*call.task, report, call.replayed.has_value());
    const Findings findings{
        document,
        report.failing && !call.replayed ? reproduction(call, report.failing->input, language)
                                         : document::Document(),
        report::stress_json(report, language),
        [&] { return judging.diagnosed(*call.task, program, failures); },
        [&](portable::Sink& sink, const report::Diagnosed& diagnosed) {
            report::write_findings_html(sink, *call.task, diagnosed, document, language);
        }};
    try_each({[&] {
                  if (report.failing) output.write(report.failing->input);
              },
              [&] {
                  present(findings, call.output != "-" && call.arguments.html != "-",
                          call.arguments.json, html, language);
              }});
    return report.failing ? Exit::rejected : Exit::done;
}

}  // namespace

Command stress_command(const tasks::TaskList& tasks) {
    const auto call = std::make_shared<StressCall>();
    return {"stress", "Find a small input on which a program fails, and explain it",
            "trojka stress TASK solution.cpp -o failing.txt",
            call->arguments.append_to(
                {task_parameter(tasks, call->task),
                 program_parameter(call->program),
                 {"--seconds", "S", "How long to search and shrink (default: 20)",
                  [call](const std::string& text) {
                      call->settings.seconds = parse_seconds("--seconds", text);
                  }},
                 seed_parameter(call->settings.seed),
                 path_parameter("-o,--output", "Also write the failing input here", call->output),
                 path_parameter("--input", "Try just this input, or - for standard input",
                                call->replayed),
                 call->arguments.no_diagnosis_parameter()}),
            [call](Language language) { return stress_program(*call, language); }};
}

}  // namespace trojka::cli
